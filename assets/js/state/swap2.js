// The Swap2 opening: one player places three stones; the other takes a colour, or adds two stones
// and leaves that choice to the first.

import { opponent } from "./game.js";

/** @import { Game, Side } from "./game.js" */

/** @typedef {{ addsTwo: boolean, chosen: Side | null }} Swap2 */
/** @typedef {"placeThree" | "choose" | "placeTwo" | "chooseLast"} Stage */

/**
 * What is due, or null once the colours are settled.
 * @param {Game} game
 * @returns {Stage | null}
 */
export function swap2Stage({ swap2, moves }) {
  if (!swap2 || swap2.chosen) return null;
  if (swap2.addsTwo) return moves.length < 5 ? "placeTwo" : "chooseLast";
  return moves.length < 3 ? "placeThree" : "choose";
}

/**
 * Whether the present stage is the AI's. After the last, whether the AI chose the colours.
 * @param {Game} game
 */
export function isAiStage(game) {
  const isOpeners =
    swap2Stage(game) === "placeThree" || (game.swap2?.addsTwo && game.moves.length >= 5);
  return game.mode === "humanVsAi" && Boolean(isOpeners) === (game.opening === "aiOpens");
}

/**
 * The moves that are settled, and that Undo leaves alone.
 * @param {Game} game
 */
export function settledPly(game) {
  if (!game.swap2) return 0;
  return { placeThree: 0, choose: 3, placeTwo: 3, chooseLast: 5, done: game.swap2.addsTwo ? 5 : 3 }[
    swap2Stage(game) ?? "done"
  ];
}

/**
 * The game after the player who is due takes a colour, or asks to add two stones.
 * @param {Game} game
 * @param {Side | "addTwo"} choice
 * @returns {Game}
 */
export function decide(game, choice) {
  if (choice === "addTwo") return { ...game, swap2: { addsTwo: true, chosen: null } };
  const humanSide = isAiStage(game) ? opponent(choice) : choice;
  return { ...game, humanSide, swap2: { addsTwo: Boolean(game.swap2?.addsTwo), chosen: choice } };
}
