// Turns written positions into the engine's arguments. It checks no rule: the engine does.
/** @import { Rule } from "../../assets/wasm/gomoku_ai.js" */
import { readFileSync } from "node:fs";

/**
 * Either `moves`, or each side's stones and the side to move.
 * @typedef {object} Written
 * @property {Rule} [rule]
 * @property {number} [size]
 * @property {string} [moves]
 * @property {string[]} [black]
 * @property {string[]} [white]
 * @property {string} [to_move]
 *
 * @typedef {{ cells: Int8Array, isBlackTurn: boolean, rule: Rule }} Position
 */

/**
 * The index of a point such as "h8".
 * @param {string} name
 */
export function pointIndex(name, size = 15) {
  const col = name.charCodeAt(0) - "a".charCodeAt(0);
  const row = size - Number(name.slice(1));
  if (![row, col].every((at) => Number.isInteger(at) && at >= 0 && at < size)) {
    throw new Error(`"${name}" is not a point of the ${size}x${size} board`);
  }
  return row * size + col;
}

/**
 * @param {Written} written
 * @returns {Position}
 */
export function position({ rule = "freestyle", size = 15, moves, black, white, to_move }) {
  const played = moves ? moves.split(/(?=[a-z])/) : [];
  const cells = new Int8Array(size * size);
  for (const [ply, name] of played.entries()) cells[pointIndex(name, size)] = ply % 2 ? -1 : 1;
  for (const name of black ?? []) cells[pointIndex(name, size)] = 1;
  for (const name of white ?? []) cells[pointIndex(name, size)] = -1;
  return { cells, isBlackTurn: to_move ? to_move === "black" : played.length % 2 === 0, rule };
}

/**
 * Reads a file of one position a line: JSON in a .jsonl file, and otherwise moves.
 * @param {string} path
 * @returns {Written[]}
 */
export function readPositions(path) {
  const lines = readFileSync(path, "utf8").split("\n");
  const written = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => (path.endsWith(".jsonl") ? JSON.parse(line) : { moves: line }));
  if (written.length === 0) throw new Error(`${path} holds no position`);
  return written;
}
