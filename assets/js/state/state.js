// Everything the page shows, as one immutable value, and the questions asked of it.

import { recordedOutlook } from "./analysis.js";
import { isHuman, sideAt, undoPly } from "./game.js";

/** @import { Analysis, Outlook, Solution } from "./analysis.js" */
/** @import { Foul, Game, Point, Position, Side } from "./game.js" */
/** @import { Settings } from "./settings.js" */

/** @typedef {"storageFailed" | "dataKept"} Notice */

/**
 * @typedef {object} State
 * @property {Settings} settings
 * @property {Game} game
 * @property {number | null} pastPly The earlier position on show, or null for the latest.
 * @property {Position | null} latest Null until the rules have loaded.
 * @property {Position | null} shown The position at `shownPly`.
 * @property {Point | null} selected The point of a first tap, or of a foul being explained.
 * @property {"playing" | "stepping" | "paused"} playback Matters only in AI vs AI.
 * @property {boolean} choosingGame Whether the New game dialog is open. The engine rests meanwhile.
 * @property {Analysis | null} progress The running search of the latest position, so far.
 * @property {"running" | Solution | null} solver The forced-win search of the shown position.
 * @property {string | null} engineError
 * @property {Notice[]} notices
 */

/**
 * @param {Game} game
 * @param {Settings} settings
 * @returns {State}
 */
export function initialState(game, settings) {
  return {
    settings,
    game,
    pastPly: null,
    latest: null,
    shown: null,
    selected: null,
    playback: "paused",
    choosingGame: false,
    progress: null,
    solver: null,
    engineError: null,
    notices: [],
  };
}

/** @param {State} state */
export function shownPly({ game, pastPly }) {
  return pastPly ?? game.moves.length;
}

/** @param {State} state */
export function isHumanTurn({ game, latest }) {
  return latest?.result === null && isHuman(game, latest.toMove);
}

/** @param {State} state */
export function isAiTurn({ game, latest }) {
  return latest?.result === null && !isHuman(game, latest.toMove);
}

/**
 * What the engine should be working on. The controller keeps the pool in step with this.
 * @param {State} state
 * @returns {"move" | "solve" | null}
 */
export function wantedJob(state) {
  if (state.engineError !== null || state.choosingGame) return null;
  if (state.solver === "running") return "solve";
  const paused = state.game.mode === "aiVsAi" && state.playback === "paused";
  return isAiTurn(state) && !paused ? "move" : null;
}

/** @param {State} state */
export function thinkTimeMs({ game, settings }) {
  return Math.round(settings.thinkTimeMs / (game.mode === "aiVsAi" ? settings.speed : 1));
}

/** @param {State} state */
export function canUndo({ game, latest }) {
  return latest !== null && undoPly(game) !== null;
}

/** @param {State} state */
export function canSolve(state) {
  const owesReply = state.game.mode === "humanVsAi" && isAiTurn(state);
  return state.shown?.result === null && state.engineError === null && !owesReply;
}

/**
 * Whether a human may put a stone on `point` now.
 * @param {State} state
 * @param {Point} point
 */
export function canPlay(state, point) {
  const { shown, pastPly } = state;
  if (pastPly !== null || !isHumanTurn(state) || shown?.cells[point] !== 0) return false;
  if (shown.toMove === "white" || foulAt(state, point) === null) return true;
  // With nothing but forbidden points left, Black has to play one, and loses.
  return shown.cells.filter((cell) => cell === 0).length === shown.forbidden.length;
}

/**
 * @param {State} state
 * @param {Point | null} point
 * @returns {Foul | null}
 */
export function foulAt({ shown }, point) {
  return shown?.forbidden.find((foul) => foul.point === point) ?? null;
}

/**
 * The search of the position on show, running or past.
 * @param {State} state
 * @returns {Analysis | null}
 */
export function shownAnalysis({ game, pastPly, progress }) {
  return pastPly === null ? progress : (game.moves[pastPly].analysis ?? null);
}

/**
 * The prospects in the position on show, with the side whose view they take.
 * @param {State} state
 * @returns {{ side: Side, outlook: Outlook } | null}
 */
export function shownOutlook(state) {
  const ply = shownPly(state);
  const outlook = shownAnalysis(state) ?? recordedOutlook(state.game, ply);
  return outlook && { side: sideAt(ply), outlook };
}

/**
 * The line of a forced win on show, or no points.
 * @param {State} state
 * @returns {Point[]}
 */
export function forcedLine({ solver }) {
  return solver === null || solver === "running" ? [] : solver.line;
}
