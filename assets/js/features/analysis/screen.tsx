import { t as gameT } from "../../game/messages/index.ts";
import { positionOf } from "../../game/position.ts";
import { credibleCandidates } from "../../game/search.ts";
import { isMainLine } from "../../game/tree.ts";
import { describePosition, describeStatedResult } from "../../game/words.ts";
import type { Screen, Status } from "../../shell/feature.ts";
import { settings } from "../../shell/settings.ts";
import { solveAction } from "../coach/index.ts";
import { reviewAction } from "../review/index.ts";
import { deskParts } from "./desk-screen.tsx";
import { previewedLine, previewLine, searchOf } from "./engine.ts";
import { t } from "./messages/index.ts";
import { type Place, turnBoard } from "./model.ts";
import type { DeskStore } from "./store.ts";
import { EngineTab } from "./views/engine-tab.tsx";

export function analysisScreen(store: DeskStore): Screen {
  const shown = store.desk.value.present;
  if (store.isLoading.value) {
    const game = { ...shown.game, start: undefined, moves: [], tree: undefined };
    const status = { headline: t("opening"), isBusy: true };
    return { game, ply: 0, status, actions: [], menu: [], tabs: [] };
  }
  const { board, steps, undo, redo, edits, movesTab } = deskParts(store);
  const search = searchOf(shown);
  const heatmap = search && {
    ply: shown.ply,
    candidates: credibleCandidates(search, search.lines),
    choice: search.line[0],
    labels: search.lines.length > 1 ? search.lines.length : undefined,
  };
  const turns = (["rotate", "mirror"] as const).map((how) => ({
    id: how,
    label: t(how),
    run: () => store.update((desk) => turnBoard(desk, how)),
  }));
  return {
    ...board,
    status: describe(shown),
    outlook: search,
    ...(settings.value.heatmap && { heatmap }),
    marks: { line: previewedLine(shown) },
    dismiss: () => previewLine(null),
    actions: [...steps, undo, redo],
    menu: [reviewAction(shown.game, "analysis"), solveAction(shown, true), ...edits, ...turns],
    tabs: [
      { id: "engine", title: gameT("engine"), view: <EngineTab shown={shown} play={board.play} /> },
      movesTab,
    ],
  };
}

/** A game that was resigned ends with its result, though the board shows none. */
function describe(shown: Place): Status {
  const { game, ply } = shown;
  const isUndecidedEnd = ply === game.moves.length && !positionOf(game).result && isMainLine(game);
  return (isUndecidedEnd && ply > 0 && describeStatedResult(game)) || describePosition(shown);
}
