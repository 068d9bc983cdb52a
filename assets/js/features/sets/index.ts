// Problem sets: a teacher makes them from positions and shares them, and a pupil solves them.

import "./style.css";
import { positionOf } from "../../game/position.ts";
import type { Feature } from "../../shell/feature.ts";
import { withdrawNotice } from "../../ui/notices.tsx";
import { showAdd } from "./dialogs.tsx";
import { editJob, editScreen } from "./edit-screen.ts";
import { isMarked } from "./formats.ts";
import { t } from "./messages/index.ts";
import { openFile, openLink } from "./opening.ts";
import { SetsPage } from "./page.tsx";
import { allSetsAction, item, place } from "./place.ts";
import { attempts, nextUnsolved, solveJob, solveScreen } from "./solve-screen.ts";
import { NOTICE, refuse } from "./words.ts";

const unlisted = { title: () => t("title"), isUnlisted: true };

export const feature: Feature = {
  activities: [
    {
      ...unlisted,
      id: "sets",
      enter: (_, link) => void (link && openLink(link)),
      Page: SetsPage,
    },
    {
      ...unlisted,
      id: "edit-set",
      enter: (_, named) => (enterSet(named) ? undefined : "sets"),
      screen: editScreen,
      job: editJob,
    },
    {
      ...unlisted,
      id: "solve",
      enter(_, named) {
        const found = enterSet(named);
        if (!found) return "sets";
        attempts.restore();
        attempts.pastPly.value = null;
        if (named !== found.id) return undefined;
        return `solve/${found.id}.${Math.max(nextUnsolved(found.set, 0), 0) + 1}`;
      },
      screen: solveScreen,
      job: solveJob,
    },
  ],
  menu({ game, ply }, activity) {
    if (activity === "puzzles") return [allSetsAction()];
    if (activity !== "analysis") return [];
    const enabled = positionOf(game, ply).result === null;
    const run = () => showAdd({ game, ply });
    return [{ id: "add-to-set", label: t("addToSet"), enabled, run }, allSetsAction()];
  },
};

/** Opens a file as a set if the page wrote it as one, and tells whether that is so. */
export async function openIfSet(file: File): Promise<boolean> {
  const isSet = await isMarked(file).catch(() => false);
  if (isSet) await openFile(file);
  return isSet;
}

function enterSet(named: string): typeof place.value {
  item.value = named;
  withdrawNotice(NOTICE);
  if (!place.peek()) refuse({ fault: "missing" });
  return place.peek();
}
