// The buttons of a game. Each mode has a fixed bar, and what comes and goes stands by the status.

import { FULL_STRENGTH, type Shown } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { coachLevel } from "../../shell/player.ts";
import { hurry } from "../../shell/runner.ts";
import type { Action } from "../../ui/button.tsx";
import { analyseAction } from "../analysis/index.ts";
import { hintAction, solveAction } from "../coach/index.ts";
import { reviewAction } from "../review/index.ts";
import { playerToMove } from "./ai.ts";
import { t } from "./messages/index.ts";
import * as model from "./model.ts";
import { openingTurn } from "./opening.ts";
import { openingActions } from "./opening-screen.ts";
import { playbackActions } from "./playback.ts";
import { nextInSeries } from "./series.ts";
import { act } from "./timer.ts";
import { chooseGame } from "./views/new-game.tsx";

export function actionsOf(table: model.Table, shown: Shown): { actions: Action[]; menu: Action[] } {
  const { game, undone, pastPly, series } = table;
  const undo: Action = {
    id: "undo",
    label: t("undo"),
    icon: "undo",
    repeats: true,
    enabled: model.canUndo(game),
    run: () => act(model.undo),
  };
  const redo = {
    id: "redo",
    label: gameT("redo"),
    enabled: undone.length > 0,
    run: () => act(model.redo),
  };
  const newGame: Action = {
    id: "new-game",
    label: t("newGame"),
    icon: "plus",
    run: () => chooseGame(),
  };
  const isWatched = game.mode === "aiVsAi";
  const canSolve = !openingTurn(game) && (isWatched || !model.isAiTurn(game));
  const analyse = analyseAction(shown);
  const menu = [
    redo,
    solveAction(shown, canSolve, () =>
      act((now) => model.markHelped(model.setPlayback(now, "paused"))),
    ),
    {
      ...analyse,
      run() {
        act(model.markHelped);
        analyse.run();
      },
    },
  ];
  if (isWatched) {
    const review = model.isOver(game) ? [reviewAction(game, "play")] : [];
    const hasMore = model.isAiTurn(game) || Boolean(series && nextInSeries(series, game));
    const playback = playbackActions(table.playback, hasMore, (to) =>
      act((now) => model.setPlayback(now, to)),
    );
    return { actions: [...playback, newGame], menu: [undo, ...menu, ...review] };
  }
  const turn = model.isHumanTurn(game) && openingTurn(game);
  const choices = turn && openingActions(turn);
  if (choices) return { actions: choices, menu: [newGame, undo, ...menu] };
  const canHint = pastPly === null && model.isHumanTurn(game) && !openingTurn(game);
  const resign = {
    id: "resign",
    label: t("resign"),
    enabled: model.canResign(game),
    run: () => act(model.resign),
  };
  const hint = hintAction(shown, canHint, () => act(model.markHelped), { level: coachLevel(game) });
  return { actions: [undo, hint, newGame], menu: [...menu, resign] };
}

/** The one thing to do next, if there is one. */
export function statusAction(table: model.Table): Action | undefined {
  const { game, pastPly, series } = table;
  if (pastPly !== null) {
    const run = () => act((now) => model.showPly(now, Infinity));
    return { id: "back", label: t("backToGame"), primary: model.isHumanTurn(game), run };
  }
  if (model.isOver(game)) {
    const goesOn = series && nextInSeries(series, game);
    return goesOn ? undefined : { ...reviewAction(game, "play"), primary: true };
  }
  const isSearching =
    game.mode === "humanVsAi" &&
    model.isAiTurn(game) &&
    !openingTurn(game) &&
    playerToMove(game).level === FULL_STRENGTH;
  return isSearching ? { id: "stop", label: t("stop"), run: hurry } : undefined;
}
