// A game as the page records it. Legality and outcome are the engine's: see Position.

/** @import { Analysis } from "./analysis.js" */

/** @typedef {number} Point `row * size + col`, with row 0 at the top. */
/** @typedef {"black" | "white"} Side */
/** @typedef {typeof RULES[number]} Rule */
/** @typedef {typeof MODES[number]} Mode */

/**
 * @typedef {object} Setup
 * @property {Mode} mode
 * @property {Side} humanSide Matters only against the AI.
 * @property {Rule} rule
 * @property {number} size
 */

/** @typedef {{ point: Point, analysis?: Analysis }} Move With the search that chose it, if any. */
/** @typedef {Setup & { moves: Move[] }} Game */

/**
 * @typedef {object} Foul
 * @property {Point} point
 * @property {"overline" | "doubleFour" | "doubleThree"} kind
 * @property {Point[][]} lines Each in order, with the point among its stones.
 */

/**
 * What the rules say after some moves.
 * @typedef {object} Position
 * @property {Int8Array} cells
 * @property {Side} toMove
 * @property {Side | "draw" | null} result
 * @property {Point[]} winningLine
 * @property {Foul | null} foul The foul that ended the game.
 * @property {Foul[]} forbidden Black's forbidden points.
 */

/** @typedef {(game: Game) => Position} Referee Throws if a move is illegal. */

export const MODES = /** @type {const} */ (["humanVsAi", "twoPlayers", "aiVsAi"]);
export const SIDES = /** @type {const} */ (["black", "white"]);
export const RULES = /** @type {const} */ (["freestyle", "standard", "renju"]);
export const SIZES = Array.from({ length: 18 }, (_, index) => 5 + index);

/** @type {Game} */
export const FIRST_GAME = {
  mode: "humanVsAi",
  humanSide: "black",
  rule: "freestyle",
  size: 15,
  moves: [],
};

/**
 * The side that moves when `ply` stones are on the board.
 * @param {number} ply
 * @returns {Side}
 */
export function sideAt(ply) {
  return ply % 2 === 0 ? "black" : "white";
}

/**
 * @param {Side} side
 * @returns {Side}
 */
export function opponent(side) {
  return side === "black" ? "white" : "black";
}

/**
 * @param {Setup} setup
 * @param {Side} side
 */
export function isHuman({ mode, humanSide }, side) {
  return mode === "twoPlayers" || (mode === "humanVsAi" && side === humanSide);
}

/**
 * The game as it stood after `ply` moves.
 * @param {Game} game
 * @param {number} ply
 * @returns {Game}
 */
export function gameAt(game, ply) {
  return { ...game, moves: game.moves.slice(0, ply) };
}

/**
 * How many moves Undo leaves, or null if there is nothing to undo. Against the AI it goes back
 * to the human's last turn.
 * @param {Game} game
 */
export function undoPly(game) {
  let ply = game.moves.length - 1;
  if (game.mode === "humanVsAi" && !isHuman(game, sideAt(ply))) ply -= 1;
  return ply >= 0 ? ply : null;
}
