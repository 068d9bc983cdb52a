// Ways to keep a deterministic engine from playing the same game every time.

import { FULL_STRENGTH } from "./game.js";
import { centre, reflect, rowAndCol } from "./points.js";

/** @import { Game, Move, Point, Position } from "./game.js" */

const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];
const OPENING_PLIES = 3;

/**
 * One of the book's near-equal moves, or null. A weaker level knows fewer moves of each opening.
 * @param {Game} game
 * @param {Position} position
 * @param {number} roll In [0, 1).
 * @returns {Move | null}
 */
export function bookMove(game, { book, toMove, cells }, roll) {
  const { level } = game.players[toMove];
  const knowsIt = level >= FULL_STRENGTH - 1 || cells.filter(Boolean).length < level + 2;
  const playable = book?.moves.filter((move) => move.playable) ?? [];
  if (!book || !knowsIt || playable.length === 0) return null;
  const { point, score, winChance, winIn } = pick(playable, roll);
  const effort = { depth: book.depth, nodes: 0, nps: 0, timeMs: 0 };
  const candidates = book.moves.map(({ point, winChance, winIn }) => ({ point, winChance, winIn }));
  return {
    point,
    analysis: { book: true, score, winChance, winIn, line: [point], candidates, ...effort },
  };
}

/**
 * With no book, AI vs AI starts from one of the 26 standard openings: the centre, a stone in the 3×3 square
 * around it, and one in the 5×5. Returns its next move, or null where the engine should search.
 * @param {Game} game
 * @param {number} roll In [0, 1).
 * @returns {Point | null}
 */
export function openingMove({ mode, size, start, moves }, roll) {
  if (mode !== "aiVsAi" || start || moves.length >= OPENING_PLIES) return null;
  const middle = rowAndCol(centre(size), size);
  const points = Array.from({ length: size * size }, (_, point) => point).filter((point) => {
    const { row, col } = rowAndCol(point, size);
    const distance = Math.max(Math.abs(row - middle.row), Math.abs(col - middle.col));
    return distance <= moves.length && !moves.some((move) => move.point === point);
  });
  const isStandard = moves.length === 0 || moves[0].point === centre(size);
  return isStandard ? pick(points, roll) : null;
}

/**
 * One of the symmetries that leave the position as it is. Under it, any move is exactly as good
 * as its image.
 * @param {Int8Array} cells
 * @param {number} size
 * @param {number} roll In [0, 1).
 */
export function someSymmetry(cells, size, roll) {
  const fitting = SYMMETRIES.filter((symmetry) =>
    cells.every((cell, point) => cell === cells[reflect(point, size, symmetry)]),
  );
  return pick(fitting, roll);
}

/**
 * @template T
 * @param {T[]} choices
 * @param {number} roll
 */
function pick(choices, roll) {
  return choices[Math.floor(roll * choices.length)];
}
