// Which problem of which set is open. The address names it as `ID.NUMBER`.

import { computed, signal } from "@preact/signals";
import { FIRST_GAME } from "../../game/game.ts";
import type { Screen } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import type { Action } from "../../ui/button.tsx";
import { t } from "./messages/index.ts";
import { setWithId } from "./store.ts";

export const item = signal("");

/** Null if the set is gone. `problem` is absent if the set is empty. */
export const place = computed(() => {
  const [id, number] = item.value.split(".");
  const set = setWithId(id);
  if (!set) return null;
  const index = Math.max(Math.min(Number.parseInt(number, 10) || 1, set.problems.length) - 1, 0);
  return { id, set, index, problem: set.problems.at(index) };
});

export function allSetsAction(): Action {
  return { id: "sets", label: t("title"), run: () => go("sets") };
}

export function emptyScreen(): Screen {
  const status = { headline: t("empty"), detail: t("intro") };
  const menu = [allSetsAction()];
  return { game: FIRST_GAME, ply: 0, status, isSealed: true, actions: [], menu, tabs: [] };
}
