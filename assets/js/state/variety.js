// Two ways to keep a deterministic engine from playing the same game every time.

import { centre, reflect, rowAndCol } from "./points.js";

/** @import { Game, Point } from "./game.js" */

const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];
const OPENING_PLIES = 3;

/**
 * AI vs AI starts from one of the 26 standard openings: the centre, a stone in the 3×3 square
 * around it, and one in the 5×5. Returns its next move, or null where the engine should search.
 * @param {Game} game
 * @param {number} roll In [0, 1).
 * @returns {Point | null}
 */
export function openingMove({ mode, size, moves }, roll) {
  if (mode !== "aiVsAi" || moves.length >= OPENING_PLIES) return null;
  const middle = rowAndCol(centre(size), size);
  const points = Array.from({ length: size * size }, (_, point) => point).filter((point) => {
    const { row, col } = rowAndCol(point, size);
    const distance = Math.max(Math.abs(row - middle.row), Math.abs(col - middle.col));
    return distance <= moves.length && !moves.some((move) => move.point === point);
  });
  return pick(points, roll);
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
 * @param {number[]} choices
 * @param {number} roll
 */
function pick(choices, roll) {
  return choices[Math.floor(roll * choices.length)];
}
