// Tells which lines reach a position, in any order of moves and in any orientation. It needs no
// index, because nearly every line fails within a move or two.

import { symmetries } from "../../wasm/gomoku_ai.js";
import type { Description, Point } from "./game.ts";
import { PASS } from "./schema.ts";

/** A set of the board's symmetries, with a bit for each. The lowest is the identity. */
export type Orientations = number;

export class PositionMatcher {
  /** Those under which a line with no moves yet may still reach the position. */
  readonly all: Orientations;
  readonly ply: number;
  /** A line with other passes than the position's has other stones. */
  readonly passes: number;
  readonly #images: Point[][];
  /** For the even plies and the odd, by point plus one: those that take it to a stone of its side. */
  readonly #fits: Uint8Array[];

  constructor({ rule, size, start, moves }: Description) {
    this.#images = symmetries({ rule, size, start, moves: [] });
    this.all = 2 ** this.#images.length - 1;
    this.ply = moves.length;
    this.passes = moves.filter((point) => point === PASS).length;
    this.#fits = [0, 1].map((side) => {
      const own = new Set(moves.filter((_, ply) => ply % 2 === side));
      return Uint8Array.from({ length: size ** 2 + 1 }, (_, at) =>
        this.#images.reduce((bits, map, bit) => bits | (+own.has(map[at - 1] ?? PASS) << bit), 0),
      );
    });
  }

  /** Those that are left once `point` follows `ply` moves. With none, the line has gone elsewhere. */
  after(orientations: Orientations, ply: number, point: Point): Orientations {
    return orientations & this.#fits[ply % 2][point + 1];
  }

  /** Where a point of a matching line lies in the position, by the first of its orientations. */
  image(orientations: Orientations, point: Point): Point {
    return this.#images[31 - Math.clz32(orientations & -orientations)][point] ?? PASS;
  }
}
