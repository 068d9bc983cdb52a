// The changes of state that belong to a game between players: its start, Swap2 and its endings.

import { switchTo } from "./activities.js";
import { descriptionOf, gameFrom, opponent } from "./game.js";
import { canResign, isClockRunning, isHumanTurn, leftMs, shownPly } from "./state.js";
import { decide, swap2Stage } from "./swap2.js";
import { dismiss, replaceGame } from "./transitions.js";

/** @import { Point, Setup, Side } from "./game.js" */
/** @import { State } from "./state.js" */

/**
 * @param {State} state
 * @param {boolean} choosingGame
 * @returns {State}
 */
export function setChoosingGame(state, choosingGame) {
  const progress = choosingGame ? null : state.progress;
  return { ...dismiss(state), choosingGame, continuing: null, progress };
}

/**
 * Opens the New game dialog for the position on show.
 * @param {State} state
 * @returns {State}
 */
export function playFromHere(state) {
  if (state.shown?.result !== null) return state;
  return {
    ...setChoosingGame(state, true),
    continuing: descriptionOf(state.game, shownPly(state)),
  };
}

/**
 * @param {State} state
 * @param {Setup} setup
 * @returns {State}
 */
export function startGame(state, setup) {
  const { continuing } = state;
  const { rule, size, start, moves } = gameFrom(continuing ?? { ...setup, moves: [] }, setup.mode);
  const opening = continuing || setup.mode === "aiVsAi" ? "free" : setup.opening;
  const swap2 = opening === "free" ? undefined : { addsTwo: false, chosen: null };
  const started = switchTo(state, { ...setup, rule, size, start, moves, opening, swap2 });
  return { ...started, playback: "playing", choosingGame: false, continuing: null };
}

/**
 * @param {State} state
 * @param {Side | "addTwo"} choice
 * @returns {State}
 */
export function chooseInSwap2(state, choice) {
  const stage = swap2Stage(state.game);
  const isAllowed = stage === "choose" || (stage === "chooseLast" && choice !== "addTwo");
  return isAllowed && isHumanTurn(state) ? replaceGame(state, decide(state.game, choice)) : state;
}

/**
 * The AI's part of Swap2: it takes a colour, or places stones.
 * @param {State} state
 * @param {{ takes: Side | null, points: Point[] }} decision
 * @returns {State}
 */
export function applySwap2(state, { takes, points }) {
  const isOpening = swap2Stage(state.game) === "placeThree";
  const game = isOpening ? state.game : decide(state.game, takes ?? "addTwo");
  return replaceGame(state, {
    ...game,
    moves: [...game.moves, ...points.map((point) => ({ point }))],
  });
}

/**
 * Against the AI the human resigns; between two people, the one to move.
 * @param {State} state
 * @returns {State}
 */
export function resign(state) {
  const { game, latest } = state;
  if (!latest || !canResign(state)) return state;
  const winner = opponent(game.mode === "humanVsAi" ? game.humanSide : latest.toMove);
  return {
    ...replaceGame(state, { ...game, ending: { winner, by: "resignation" } }),
    spentMs: state.spentMs,
  };
}

/**
 * Runs the clock of the side to move, which loses when it has no time left.
 * @param {State} state
 * @param {number} elapsedMs
 * @returns {State}
 */
export function passTime(state, elapsedMs) {
  const { game, latest } = state;
  if (!latest || !isClockRunning(state)) return state;
  if (elapsedMs < leftMs(state, latest.toMove))
    return { ...state, spentMs: state.spentMs + elapsedMs };
  return replaceGame(state, { ...game, ending: { winner: opponent(latest.toMove), by: "time" } });
}
