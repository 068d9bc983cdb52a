// Points as rows, columns and names.

import type { Point } from "./game.ts";
import { PASS } from "./schema.ts";

const FIRST_LETTER = "A".charCodeAt(0);

export function rowAndCol(point: Point, size: number): { row: number; col: number } {
  return { row: Math.floor(point / size), col: point % size };
}

export function centre(size: number): Point {
  const middle = Math.floor(size / 2);
  return middle * size + middle;
}

export function colName(col: number): string {
  return String.fromCharCode(FIRST_LETTER + col);
}

export function rowName(row: number, size: number): string {
  return String(size - row);
}

/** A name such as "H8": letters from the left, I included, and numbers from the bottom. */
export function pointName(point: Point, size: number): string {
  if (point === PASS) return "PASS";
  const { row, col } = rowAndCol(point, size);
  return colName(col) + rowName(row, size);
}

/** The points of move text such as "h8i9", which must be well formed. */
export function pointsNamed(text: string, size: number): Point[] {
  return [...text.toUpperCase().matchAll(/([A-Z])(\d+)/g)].map(
    ([, letter, number]) => (size - Number(number)) * size + letter.charCodeAt(0) - FIRST_LETTER,
  );
}

/** Moves in order: "H8 I9 J10". */
export function lineName(line: Point[], size: number): string {
  return line.map((point) => pointName(point, size)).join(" ");
}

/** A straight line by its ends, from the left or else from the bottom: "H8–L8". */
export function spanName(line: Point[], size: number): string {
  const ends = [line[0], line[line.length - 1]].sort((a, b) => (a % size) - (b % size) || b - a);
  return ends.map((point) => pointName(point, size)).join("–");
}
