// The analysis board. Other boards with variations are built from its parts.

import "./style.css";
import { descriptionOf, newId, type Shown } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { positionOf } from "../../game/position.ts";
import { toRecord, treeOf } from "../../game/record.ts";
import { namingJob } from "../../game/tactics.ts";
import { type Study, studyOf } from "../../game/tree.ts";
import type { Feature } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import { ANALYSIS_FORMAT } from "../../storage/game-formats.ts";
import type { Action } from "../../ui/button.tsx";
import { linesJob } from "../lines/index.ts";
import { isDrawing } from "./drawing.ts";
import { t } from "./messages/index.ts";
import { edit, isBlank } from "./model.ts";
import { analysisScreen } from "./screen.tsx";
import { DeskStore } from "./store.ts";

export { deskParts } from "./desk-screen.tsx";
export { edit, follow, isBlank } from "./model.ts";
export { DeskStore };

const store = new DeskStore(ANALYSIS_FORMAT.key, (study) => !isBlank(study));

export const feature: Feature = {
  activities: [
    {
      id: "analysis",
      title: () => t("title"),
      // With no work of its own yet, it takes the game that was on the board.
      enter(from) {
        isDrawing.value = false;
        if (store.isUnused() && from) copyToBoard(from);
        return undefined;
      },
      screen: () => analysisScreen(store),
      job() {
        const shown = store.desk.value.present;
        if (store.isLoading.value) return null;
        return namingJob(shown.game) ?? (isDrawing.value ? null : linesJob(shown));
      },
    },
  ],
};

export function shownStudy(): Study {
  store.restore();
  return store.desk.value.present.game;
}

/** Puts a study on the analysis board, and goes there. It is saved once it is edited. */
export function openStudy(study: Study, ply = Infinity): void {
  isDrawing.value = false;
  store.open(study, ply);
  go("analysis");
}

/** Makes one edit of the study on the board, which is saved and can be undone. */
export function reviseStudy(study: Study): void {
  store.update((desk) => edit(desk, study));
}

/** Copies what is on the board, with any variations and comments, to the analysis board. */
export function analyseAction(shown: Shown): Action {
  const run = () => {
    copyToBoard(shown);
    go("analysis");
  };
  return { id: "analyse", label: gameT("analyse"), icon: "chart", run };
}

function copyToBoard({ game, ply }: Shown): void {
  const { tree, ending } = game;
  const copy = tree
    ? { ...game, tree, id: newId() }
    : { ...studyOf(descriptionOf(game)), tree: treeOf(game) };
  // A study's board shows no resignation or loss on time, so that goes into its information.
  const info = ending && { result: toRecord(game, positionOf(game).result).info.result ?? "" };
  store.open(info ? { ...copy, info } : copy, ply);
}
