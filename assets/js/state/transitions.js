// Every change of state, as a pure function. One that does not apply returns the state it was given.

import { gameAt, undoPly } from "./game.js";
import { canPlay, canSolve, foulAt, isAiTurn } from "./state.js";

/** @import { Analysis, Solution } from "./analysis.js" */
/** @import { Game, Move, Point, Referee, Setup } from "./game.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Notice, State } from "./state.js" */

/** Drops all that belonged to the position on show. */
const NOTHING_SHOWN = { shown: null, selected: null, solver: null };

/**
 * Fills in the positions that a transition has left null.
 * @param {State} state
 * @param {Referee} referee
 * @returns {State}
 */
export function judge(state, referee) {
  if (state.latest && state.shown) return state;
  const { game, pastPly } = state;
  const latest = state.latest ?? referee(game);
  return { ...state, latest, shown: pastPly === null ? latest : referee(gameAt(game, pastPly)) };
}

/**
 * @param {State} state
 * @param {Game} game
 * @returns {State}
 */
export function replaceGame(state, game) {
  return { ...state, ...NOTHING_SHOWN, game, pastPly: null, latest: null, progress: null };
}

/**
 * @param {State} state
 * @param {boolean} choosingGame
 * @returns {State}
 */
export function setChoosingGame(state, choosingGame) {
  return { ...dismiss(state), choosingGame, progress: choosingGame ? null : state.progress };
}

/**
 * @param {State} state
 * @param {Setup} setup
 * @returns {State}
 */
export function startGame(state, setup) {
  const started = replaceGame(state, { ...setup, moves: [] });
  return { ...started, playback: "playing", choosingGame: false };
}

/**
 * Adds a move. Someone who is looking at an earlier position stays there.
 * @param {State} state
 * @param {Move} move
 * @returns {State}
 */
export function addMove(state, move) {
  const { game, pastPly, playback } = state;
  return {
    ...replaceGame(state, { ...game, moves: [...game.moves, move] }),
    pastPly,
    playback: playback === "stepping" ? "paused" : playback,
  };
}

/**
 * A click, a tap or Enter on a point. It plays there if it can, and explains a forbidden point.
 * @param {State} state
 * @param {Point} point
 * @param {boolean} needsConfirming Whether it takes a second tap on the same point to play.
 * @returns {State}
 */
export function choosePoint(state, point, needsConfirming) {
  if (canPlay(state, point)) {
    const confirmed = !needsConfirming || state.selected === point;
    return confirmed ? addMove(state, { point }) : { ...dismiss(state), selected: point };
  }
  if (foulAt(state, point)) return { ...dismiss(state), selected: point };
  return showPly(dismiss(state), state.game.moves.length);
}

/**
 * @param {State} state
 * @returns {State}
 */
export function undo(state) {
  const ply = undoPly(state.game);
  if (ply === null) return state;
  return { ...replaceGame(state, gameAt(state.game, ply)), playback: "paused" };
}

/**
 * Shows the position after `ply` moves, or the nearest there is.
 * @param {State} state
 * @param {number} ply
 * @returns {State}
 */
export function showPly(state, ply) {
  const wanted = Math.max(ply, 0);
  const pastPly = wanted < state.game.moves.length ? wanted : null;
  return pastPly === state.pastPly ? state : { ...state, ...NOTHING_SHOWN, pastPly };
}

/**
 * @param {State} state
 * @param {State["playback"]} playback
 * @returns {State}
 */
export function setPlayback(state, playback) {
  if (playback === "paused") return { ...state, playback, progress: null };
  if (!isAiTurn(state)) return state;
  return { ...showPly(dismiss(state), state.game.moves.length), playback };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function startSolving(state) {
  if (!canSolve(state)) return state;
  return { ...setPlayback(state, "paused"), selected: null, solver: "running" };
}

/**
 * @param {State} state
 * @param {Solution} solution
 * @returns {State}
 */
export function showSolution(state, solution) {
  return { ...state, solver: solution };
}

/**
 * Clears the selected point and the forced win, found or still sought.
 * @param {State} state
 * @returns {State}
 */
export function dismiss(state) {
  return { ...state, selected: null, solver: null };
}

/**
 * @param {State} state
 * @param {Analysis} progress
 * @returns {State}
 */
export function showProgress(state, progress) {
  return { ...state, progress };
}

/**
 * @param {State} state
 * @param {Partial<Settings>} changes
 * @returns {State}
 */
export function changeSettings(state, changes) {
  return { ...state, settings: { ...state.settings, ...changes } };
}

/**
 * @param {State} state
 * @param {string | null} engineError
 * @returns {State}
 */
export function setEngineError(state, engineError) {
  return { ...state, engineError, progress: null, solver: null };
}

/**
 * @param {State} state
 * @param {Notice} notice
 * @returns {State}
 */
export function addNotice(state, notice) {
  if (state.notices.includes(notice)) return state;
  return { ...state, notices: [...state.notices, notice] };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function clearNotices(state) {
  return { ...state, notices: [] };
}
