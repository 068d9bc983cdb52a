// The changes of state that every activity shares, as pure functions. One that does not apply
// returns the state it was given.

import { gameAt } from "./game.js";
import {
  canHint,
  canPlay,
  canSolve,
  canUndo,
  foulAt,
  isAiTurn,
  leftMs,
  shownPly,
  undoPly,
} from "./state.js";
import { branch } from "./tree.js";

/** @import { Analysis, Hint, Solution } from "./analysis.js" */
/** @import { Game, Move, Point, Referee, Tactic } from "./game.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Notice, State } from "./state.js" */

const NO_MARKS = { selected: null, solver: null, hint: null, preview: null };
/** Drops all that belonged to the position on show. */
const NOTHING_SHOWN = { ...NO_MARKS, shown: null, study: null };
const MOST_UNDOS = 200;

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
  const blank = { pastPly: null, latest: null, progress: null, spentMs: 0 };
  return { ...state, ...NOTHING_SHOWN, ...blank, game };
}

/**
 * Changes a game that has variations, so that Undo can bring the old one back.
 * @param {State} state
 * @param {Game} game
 * @param {number} ply The position to show.
 * @returns {State}
 */
export function reviseGame(state, game, ply) {
  const isRevised = game.tree !== state.game.tree;
  const history = isRevised ? [...state.history.slice(1 - MOST_UNDOS), state.game] : state.history;
  return showPly(game === state.game ? state : { ...replaceGame(state, game), history }, ply);
}

/**
 * Adds a move. Someone who is looking at an earlier position stays there.
 * @param {State} state
 * @param {Move} move
 * @returns {State}
 */
export function addMove(state, move) {
  const { game, latest, pastPly, playback } = state;
  const timed = game.clock &&
    latest && { leftMs: Math.round(leftMs(state, latest.toMove) + game.clock.incrementMs) };
  return {
    ...replaceGame(state, { ...game, moves: [...game.moves, { ...move, ...timed }] }),
    pastPly,
    playback: playback === "stepping" ? "paused" : playback,
  };
}

/**
 * Shows the variation in which `point` follows `ply` moves, and adds it if it is new.
 * @param {State} state
 * @param {number} ply
 * @param {Point} point
 * @returns {State}
 */
export function followVariation(state, ply, point) {
  return reviseGame(state, branch(state.game, ply, point), ply + 1);
}

/**
 * A click, a tap or Enter on a point. It plays there if it can, and explains a forbidden point.
 * @param {State} state
 * @param {Point} point
 * @param {boolean} needsConfirming Whether it takes a second tap on the same point to play.
 * @returns {State}
 */
export function choosePoint(state, point, needsConfirming) {
  // A hint stays while its player aims.
  const aiming = { ...dismiss(state), hint: state.hint, selected: point };
  if (canPlay(state, point)) {
    if (needsConfirming && state.selected !== point) return aiming;
    return state.game.tree
      ? followVariation(state, shownPly(state), point)
      : addMove(state, { point });
  }
  if (foulAt(state, point)) return aiming;
  return state.game.tree ? dismiss(state) : showPly(dismiss(state), Infinity);
}

/**
 * @param {State} state
 * @returns {State}
 */
export function undo(state) {
  if (!canUndo(state)) return state;
  const { game, history, exercise } = state;
  if (game.tree) {
    const earlier = replaceGame(
      { ...state, history: history.slice(0, -1) },
      history[history.length - 1],
    );
    const isSameLine = (/** @type {Move} */ { point }, /** @type {number} */ ply) =>
      point === earlier.game.moves[ply]?.point;
    const parting = game.moves.findIndex((move, ply) => !isSameLine(move, ply));
    return showPly(earlier, parting > 0 ? parting : Infinity);
  }
  return {
    ...replaceGame(state, gameAt(game, /** @type {number} */ (undoPly(state)))),
    playback: "paused",
    exercise: game.mode === "puzzle" && exercise ? { ...exercise, status: "solving" } : exercise,
  };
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
  return pastPly === state.pastPly || state.editor
    ? state
    : { ...state, ...NOTHING_SHOWN, pastPly };
}

/**
 * @param {State} state
 * @param {number} plies
 */
export function stepBy(state, plies) {
  return showPly(state, shownPly(state) + plies);
}

/**
 * @param {State} state
 * @param {State["playback"]} playback
 * @returns {State}
 */
export function setPlayback(state, playback) {
  if (playback === "paused" || state.game.tree) return { ...state, playback, progress: null };
  if (!isAiTurn(state)) return state;
  return { ...showPly(dismiss(state), Infinity), playback };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function startSolving(state) {
  if (!canSolve(state)) return state;
  const resting = state.game.mode === "aiVsAi" ? setPlayback(state, "paused") : state;
  return { ...helped(dismiss(resting)), solver: "running" };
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
 * Asks for a hint, or for its next step.
 * @param {State} state
 * @returns {State}
 */
export function askHint(state) {
  if (!canHint(state)) return state;
  const { step, advice } = state.hint ?? { step: 0, advice: null };
  return { ...helped(dismiss(state)), hint: { step: step + 1, advice } };
}

/**
 * @param {State} state
 * @param {Hint} advice
 * @returns {State}
 */
export function showHint(state, advice) {
  return { ...state, hint: { step: 1, advice } };
}

/**
 * @param {State} state
 * @returns {State}
 */
function helped(state) {
  const { game, exercise } = state;
  return game.mode === "puzzle" && exercise
    ? { ...state, exercise: { ...exercise, isClean: false } }
    : state;
}

/**
 * Clears what is marked on the board: an aim, a hint, a line, or the search for one.
 * @param {State} state
 * @returns {State}
 */
export function dismiss(state) {
  return { ...state, ...NO_MARKS };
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
 * @param {Map<number, Tactic>} names By the move's number.
 * @returns {State}
 */
export function nameMoves(state, names) {
  const moves = state.game.moves.map((move, index) =>
    names.has(index + 1) ? { ...move, tactic: names.get(index + 1) } : move,
  );
  return { ...state, game: { ...state.game, moves } };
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
  return { ...dismiss(state), engineError, progress: null };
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
  return { ...state, notices: [], remarks: [] };
}
