// Game clocks. Each move records what its player had left, so Undo turns the clocks back too.

import { sideAt } from "./game.js";

/** @import { Game, Setup, Side } from "./game.js" */

/** @type {NonNullable<Setup["clock"]>[]} */
export const CLOCKS = [
  [1, 0],
  [3, 2],
  [5, 3],
  [10, 5],
  [30, 20],
].map(([minutes, seconds]) => ({
  initialMs: minutes * 60_000,
  incrementMs: seconds * 1000,
}));

/** The AI spreads its time as if this many of its moves were always still to come. */
const MOVES_TO_GO = 20;

/**
 * What `side` had on its clock when the position after `ply` moves arose.
 * @param {Game} game
 * @param {Side} side
 */
export function bankedMs(game, side, ply = game.moves.length) {
  const last = sideAt(game, ply) === side ? ply - 2 : ply - 1;
  return game.moves[last]?.leftMs ?? game.clock?.initialMs ?? Infinity;
}

/**
 * The time that the AI may plan for its next move.
 * @param {Game} game
 */
export function moveShareMs(game) {
  const leftMs = bankedMs(game, sideAt(game, game.moves.length));
  return Math.min(leftMs / MOVES_TO_GO + (game.clock?.incrementMs ?? 0) / 2, leftMs / 2);
}
