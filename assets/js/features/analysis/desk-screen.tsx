// What every board with variations has: its moves and comments, stepping, Undo and Redo.

import * as history from "../../game/history.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { isMainLine, studyOf } from "../../game/tree.ts";
import type { Screen, Tab } from "../../shell/feature.ts";
import type { Action } from "../../ui/button.tsx";
import { drawnMarks } from "./board-marks.ts";
import { t } from "./messages/index.ts";
import { deleteVariation, follow, isBlank, promoteVariation, showPly } from "./model.ts";
import type { DeskStore } from "./store.ts";
import { MovesTab } from "./views/moves-tab.tsx";

export interface DeskParts {
  board: Pick<Screen, "game" | "ply" | "play" | "showPly" | "marks">;
  steps: Action[];
  undo: Action;
  redo: Action;
  edits: Action[];
  movesTab: Tab;
}

export function deskParts(store: DeskStore): DeskParts {
  const { past, present, future } = store.desk.value;
  const { game, ply } = present;
  const show = (ply: number) => store.update((desk) => showPly(desk, ply));
  return {
    board: {
      ...present,
      play: (point) => store.update((desk) => follow(desk, desk.present.ply, [point])),
      showPly: show,
      marks: drawnMarks(present),
    },
    steps: [
      {
        id: "previous",
        label: gameT("previous"),
        icon: "left",
        enabled: ply > 0,
        repeats: true,
        run: () => show(ply - 1),
      },
      {
        id: "next",
        label: gameT("next"),
        icon: "right",
        enabled: ply < game.moves.length,
        repeats: true,
        run: () => show(ply + 1),
      },
    ],
    undo: {
      id: "undo",
      label: gameT("undo"),
      icon: "undo",
      repeats: true,
      enabled: past.length > 0,
      run: () => store.update(history.undo),
    },
    redo: {
      id: "redo",
      label: gameT("redo"),
      icon: "redo",
      repeats: true,
      enabled: future.length > 0,
      run: () => store.update(history.redo),
    },
    edits: [
      {
        id: "promote",
        label: t("promote"),
        enabled: !isMainLine(game),
        run: () => store.update(promoteVariation),
      },
      {
        id: "delete-move",
        label: t("deleteMove"),
        enabled: ply > 0,
        run: () => store.update(deleteVariation),
      },
      {
        id: "new-board",
        label: t("newBoard"),
        enabled: !isBlank(game),
        run: () => store.open(studyOf({ rule: game.rule, size: game.size, moves: [] })),
      },
    ],
    movesTab: { id: "moves", title: gameT("moves"), view: <MovesTab store={store} /> },
  };
}
