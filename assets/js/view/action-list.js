// Which buttons there are in each state, and what they do. The bar never has more than four.

import { activityOf } from "../state/game.js";
import { isAiWorking } from "../state/jobs.js";
import { canReview } from "../state/reviewing.js";
import {
  canHint,
  canResign,
  canSolve,
  canUndo,
  forcedLine,
  isAiTurn,
  isHumanTurn,
  shownPly,
  shownReview,
} from "../state/state.js";
import { swap2Stage } from "../state/swap2.js";

/** @import { TextKey } from "../i18n/locale.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { State } from "../state/state.js" */

/** @typedef {{ label: TextKey, icon?: string, run: () => void, enabled?: boolean, primary?: boolean }} Action */
/** @typedef {Record<string, (state: State, commands: Commands) => Action | false>} Actions By element id. */

/** @type {TextKey[]} */
const HINT_LABELS = ["hint", "hintArea", "hintMove", "hint"];

/** @type {Actions} */
export const BAR = {
  undo(state, { undo }) {
    const hasFailed =
      state.game.mode === "puzzle" && ["fails", "unproven"].includes(state.exercise?.status ?? "");
    return (
      !state.editor && {
        label: hasFailed ? "retry" : "undo",
        icon: "undo",
        run: undo,
        enabled: canUndo(state),
        primary: hasFailed,
      }
    );
  },

  "step-back": (state, { stepBy }) =>
    isStudying(state) && {
      label: "previous",
      icon: "left",
      run: () => stepBy(-1),
      enabled: shownPly(state) > 0,
    },

  "step-on": (state, { stepBy }) =>
    isStudying(state) && {
      label: "next",
      icon: "right",
      run: () => stepBy(1),
      enabled: state.pastPly !== null,
    },

  playback(state, { setPlayback }) {
    const isAnalysis = isAnalysing(state);
    if (state.game.mode !== "aiVsAi" && !isAnalysis) return false;
    const enabled = isAnalysis || canAdvance(state);
    return state.playback === "playing" && enabled
      ? { label: "pause", icon: "pause", run: () => setPlayback("paused") }
      : {
          label: isAnalysis ? "analyse" : "play",
          icon: "play",
          run: () => setPlayback("playing"),
          enabled,
        };
  },

  hint(state, { askHint }) {
    const step = state.hint?.advice ? state.hint.step : 0;
    const hasHints = ["humanVsAi", "twoPlayers", "puzzle"].includes(state.game.mode);
    return (
      hasHints && { label: HINT_LABELS[step], icon: "bulb", run: askHint, enabled: canHint(state) }
    );
  },

  stop(state, { stop, setPlayback }) {
    const { mode } = state.game;
    const enabled = isAiWorking(state) || state.solver === "running";
    if (mode === "aiVsAi" && !enabled) {
      return {
        label: "step",
        icon: "step",
        run: () => setPlayback("stepping"),
        enabled: canAdvance(state),
      };
    }
    return (
      (mode === "aiVsAi" || mode === "humanVsAi") && {
        label: "stop",
        icon: "stop",
        run: stop,
        enabled,
      }
    );
  },

  "new-game"(state, { setChoosingGame, studyLine, nextPuzzle, backToReview, openPuzzles }) {
    const { game, latest, exercise, puzzles } = state;
    const primary = exercise?.status === "solved";
    switch (activityOf(game)) {
      case "play":
        return {
          label: "newGame",
          icon: "plus",
          run: () => setChoosingGame(true),
          primary: Boolean(latest?.result),
        };
      case "explorer":
        return { label: "newBoard", icon: "plus", run: () => studyLine() };
      case "puzzle":
        if (exercise?.review)
          return { label: "backToReview", icon: "left", run: backToReview, primary };
        if (puzzles === "failed") return { label: "retry", icon: "undo", run: openPuzzles };
        return {
          label: "nextPuzzle",
          icon: "right",
          run: nextPuzzle,
          enabled: exercise !== null,
          primary,
        };
      default:
        return false;
    }
  },

  "cancel-editing": ({ editor }, { finishEditing }) =>
    editor !== null && { label: "cancel", icon: "cross", run: () => finishEditing(false) },

  "clear-board": ({ editor }, { changeEditor }) =>
    editor !== null && {
      label: "clear",
      icon: "bin",
      run: () => changeEditor({ black: [], white: [] }),
    },

  "finish-editing": ({ editor }, { finishEditing }) =>
    editor !== null && {
      label: "done",
      icon: "check",
      run: () => finishEditing(true),
      primary: true,
    },
};

/** @type {Actions} */
export const TOOLS = {
  "take-black": (state, { chooseInSwap2 }) =>
    isChoosing(state) && { label: "takeBlack", run: () => chooseInSwap2("black"), primary: true },

  "take-white": (state, { chooseInSwap2 }) =>
    isChoosing(state) && { label: "takeWhite", run: () => chooseInSwap2("white"), primary: true },

  "add-two": (state, { chooseInSwap2 }) =>
    isChoosing(state) &&
    swap2Stage(state.game) === "choose" && { label: "addTwo", run: () => chooseInSwap2("addTwo") },

  review: (state, { startReview }) =>
    activityOf(state.game) === "play" &&
    canReview(state) &&
    !shownReview(state) && { label: "reviewGame", icon: "chart", run: startReview },

  "play-from-here": (state, { playFromHere }) =>
    isStudying(state) && {
      label: "playFromHere",
      icon: "play",
      run: playFromHere,
      enabled: state.shown?.result === null,
    },

  "analyse-opening": ({ game }, { analyseGame }) =>
    game.mode === "explorer" && { label: "analyse", icon: "chart", run: analyseGame },

  solve(state, { dismiss, findForcedWin }) {
    const { game, editor, solver, exercise } = state;
    const isPuzzle = game.mode === "puzzle";
    if (editor || game.mode === "explorer" || swap2Stage(game) || (isPuzzle && exercise?.goal))
      return false;
    if (solver === "running") return { label: "cancelSearch", icon: "cross", run: dismiss };
    if (forcedLine(state).length > 0) return { label: "hideLine", icon: "cross", run: dismiss };
    const enabled = canSolve(state) && (!isPuzzle || exercise?.status === "solving");
    return {
      label: isPuzzle ? "showSolution" : "findForcedWin",
      icon: "target",
      run: findForcedWin,
      enabled,
    };
  },

  "new-board": (state, { studyLine }) =>
    isAnalysing(state) && { label: "newBoard", run: () => studyLine() },
  "set-up": (state, { startEditing }) =>
    isAnalysing(state) && { label: "setUp", run: startEditing },
  rotate: (state, { turnBoard }) =>
    isAnalysing(state) && { label: "rotate", run: () => turnBoard("rotate") },
  mirror: (state, { turnBoard }) =>
    isAnalysing(state) && { label: "mirror", run: () => turnBoard("mirror") },

  resign(state, { resign, showPly }) {
    if (state.game.tree) return false;
    if (state.pastPly !== null) return { label: "backToGame", run: () => showPly(Infinity) };
    return canResign(state) && { label: "resign", icon: "flag", run: resign };
  },
};

/** @param {State} state */
function canAdvance(state) {
  return isAiTurn(state) && state.engineError === null;
}

/** @param {State} state */
function isStudying({ game, editor }) {
  return Boolean(game.tree) && !editor;
}

/** @param {State} state */
function isAnalysing({ game, editor }) {
  return game.mode === "analysis" && !editor;
}

/** @param {State} state */
function isChoosing(state) {
  return Boolean(swap2Stage(state.game)?.startsWith("choose")) && isHumanTurn(state);
}
