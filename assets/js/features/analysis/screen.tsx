import { positionOf } from "../../game/position.ts";
import { isMainLine } from "../../game/tree.ts";
import { describePosition, describeStatedResult } from "../../game/words.ts";
import type { Screen, Status } from "../../shell/feature.ts";
import { solveAction } from "../coach/index.ts";
import { linesParts } from "../lines/index.ts";
import { reviewAction } from "../review/index.ts";
import { studyMarks } from "./board-marks.ts";
import { deskParts } from "./desk-screen.tsx";
import { drawScreen } from "./draw-screen.tsx";
import { isDrawing } from "./drawing.ts";
import { t } from "./messages/index.ts";
import { type Place, turnBoard } from "./model.ts";
import type { DeskStore } from "./store.ts";
import { TreeTab } from "./views/tree-tab.tsx";

export function analysisScreen(store: DeskStore): Screen {
  const shown = store.desk.value.present;
  if (store.isLoading.value) {
    const game = { ...shown.game, start: undefined, moves: [], tree: undefined };
    const status = { headline: t("opening"), isBusy: true };
    return { game, ply: 0, status, actions: [], menu: [], tabs: [] };
  }
  if (isDrawing.value) return drawScreen(store);
  const { board, steps, undo, redo, edits, movesTab } = deskParts(store);
  const lines = linesParts(shown, board.play);
  const turns = (["rotate", "mirror"] as const).map((how) => ({
    id: how,
    label: t(how),
    run: () => store.update((desk) => turnBoard(desk, how)),
  }));
  const draw = { id: "draw", label: t("draw"), run: () => (isDrawing.value = true) };
  return {
    ...board,
    status: describe(shown),
    ...lines.screen,
    marks: { ...studyMarks(shown), ...lines.marks },
    actions: [...steps, undo, redo],
    menu: [
      reviewAction(shown.game, "analysis"),
      solveAction(shown, true),
      draw,
      ...edits,
      ...turns,
    ],
    tabs: [lines.tab, movesTab, { id: "tree", title: t("tree"), view: <TreeTab store={store} /> }],
  };
}

/** A game that was resigned ends with its result, though the board shows none. */
function describe(shown: Place): Status {
  const { game, ply } = shown;
  const isUndecidedEnd = ply === game.moves.length && !positionOf(game).result && isMainLine(game);
  return (isUndecidedEnd && ply > 0 && describeStatedResult(game)) || describePosition(shown);
}
