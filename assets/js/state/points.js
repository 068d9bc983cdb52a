// Points as rows, columns and names.

import { PASS } from "./game.js";

/** @import { Point } from "./game.js" */

/**
 * @param {Point} point
 * @param {number} size
 */
export function rowAndCol(point, size) {
  return { row: Math.floor(point / size), col: point % size };
}

/** @param {number} size */
export function centre(size) {
  const middle = Math.floor(size / 2);
  return middle * size + middle;
}

/** @param {number} col */
export function colName(col) {
  return String.fromCharCode("A".charCodeAt(0) + col);
}

/**
 * @param {number} row
 * @param {number} size
 */
export function rowName(row, size) {
  return String(size - row);
}

/**
 * A name such as "H8": letters from the left, I included, and numbers from the bottom.
 * @param {Point} point
 * @param {number} size
 */
export function pointName(point, size) {
  if (point === PASS) return "PASS";
  const { row, col } = rowAndCol(point, size);
  return colName(col) + rowName(row, size);
}

/**
 * The points of move text such as "h8i9", which must be well formed.
 * @param {string} text
 * @param {number} size
 */
export function pointsNamed(text, size) {
  return [...text.toUpperCase().matchAll(/([A-Z])(\d+)/g)].map(
    ([, letter, number]) =>
      (size - Number(number)) * size + letter.charCodeAt(0) - "A".charCodeAt(0),
  );
}

/**
 * The image of a point under one of the board's eight symmetries. Symmetry 0 changes nothing.
 * @param {Point} point
 * @param {number} size
 * @param {number} symmetry
 */
export function reflect(point, size, symmetry) {
  if (point === PASS) return PASS;
  let { row, col } = rowAndCol(point, size);
  if (symmetry & 1) row = size - 1 - row;
  if (symmetry & 2) col = size - 1 - col;
  return symmetry & 4 ? col * size + row : row * size + col;
}
