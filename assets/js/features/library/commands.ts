// What the library's buttons do.

import * as v from "valibot";
import { isOther, isOtherRule } from "../../game/other-game.ts";
import { count } from "../../game/schema.ts";
import { activity } from "../../shell/navigation.ts";
import {
  backUp,
  type Entry,
  load,
  loadOther,
  remove,
  removeCollection,
  rename,
} from "../../storage/library/index.ts";
import { sharedValue } from "../../storage/stored.ts";
import { askFirst } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { notify, withdrawNotice } from "../../ui/notices.tsx";
import { openStudy } from "../analysis/index.ts";
import { openIfFriendGame } from "../friend/index.ts";
import { openOtherGame } from "../more-games/index.ts";
import { openGame } from "../play/index.ts";
import { t } from "./messages/index.ts";
import { changeEntries, inOrder } from "./model.ts";
import { describeEntry } from "./words.ts";

export const lastBackup = sharedValue<{ madeAt: number | null }>(
  { key: "gomoku.backup", version: 1, schema: v.object({ madeAt: v.nullable(count) }) },
  { madeAt: null },
);

/** The deletions that Undo can take back. The latest is last. */
const removals: { entry: Entry; undo(): Promise<void> }[] = [];

export async function openEntry({ id, facts }: Entry): Promise<void> {
  if (facts?.isLarge) say(() => t("openingStudy"));
  const isOthers = facts && isOtherRule(facts.rule);
  const game = await (isOthers ? loadOther(id) : load(id, facts?.isLarge));
  if (activity.peek()?.id !== "library") return;
  if (!game) say(() => t("unreadableGame"));
  else if (isOther(game)) {
    if (!(await openOtherGame(game))) say(() => t("unreadableGame"));
  } else if (game.tree) openStudy({ ...game, tree: game.tree });
  else if (!openIfFriendGame(game)) openGame(game);
}

export function renameEntry({ id }: Entry, name: string): Promise<void> {
  return attempt(async () => {
    await rename(id, name);
    changeEntries((old) => old.map((entry) => (entry.id === id ? { ...entry, name } : entry)));
  });
}

export function removeEntry(entry: Entry): Promise<void> {
  return attempt(async () => {
    removals.push({ entry, undo: await remove(entry.id) });
    changeEntries((old) => old.filter(({ id }) => id !== entry.id));
    offerUndo();
  });
}

/** A collection is too large to keep for Undo, so this asks first. */
export function removeAll(ids: string[]): void {
  const gone = new Set(ids);
  askFirst(t("removeAllQuestion", { count: ids.length }), t("remove"), () =>
    attempt(async () => {
      say(() => t("removing"));
      await removeCollection(ids);
      withdrawNotice("library");
      changeEntries((old) => old.filter(({ id }) => !gone.has(id)));
    }),
  );
}

export async function downloadBackup(): Promise<void> {
  const madeAt = Date.now();
  try {
    const day = new Date(madeAt - new Date().getTimezoneOffset() * 60_000)
      .toISOString()
      .slice(0, 10);
    download(`gomoku-library-${day}.json`, await backUp());
    lastBackup.update(() => ({ madeAt }));
  } catch (error) {
    say(() => t("backUpFailed", { reason: error instanceof Error ? error.message : "" }));
  }
}

/** The library's notices make no sense beside a board. */
export function clearNotices(): void {
  removals.length = 0;
  withdrawNotice("removed");
  withdrawNotice("library");
}

export function say(text: () => string): void {
  notify({ id: "library", text });
}

function offerUndo(): void {
  const last = removals.at(-1);
  withdrawNotice("removed");
  if (!last) return;
  const run = () =>
    attempt(async () => {
      withdrawNotice("removed");
      await last.undo();
      removals.splice(removals.indexOf(last), 1);
      changeEntries((old) =>
        [...old.filter(({ id }) => id !== last.entry.id), last.entry].sort(inOrder),
      );
    }).then(offerUndo);
  notify({
    id: "removed",
    text: () => t("removed", { name: describeEntry(last.entry).title }),
    action: { label: () => t("undoRemove"), run },
  });
}

function attempt(change: () => Promise<void>): Promise<void> {
  return change().catch(() => say(() => t("changeFailed")));
}
