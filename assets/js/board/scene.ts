import type { DrawnThreat } from "../../wasm/gomoku_ai.js";
import type { Point, Side } from "../game/game.ts";
import type { Tile } from "./heatmap.ts";

export interface Stone {
  point: Point;
  side: Side;
  label?: string;
  isLast?: boolean;
}

/** All that the board shows. Painting it is a matter of pixels alone. */
export interface Scene {
  size: number;
  stones: Stone[];
  /** Moves not yet played. */
  plan: Stone[];
  /** The stone that a click, or a second tap, would play. */
  ghost: Stone | null;
  tiles: Tile[];
  /** The move that a search prefers. */
  choice: Point | null;
  threats: DrawnThreat[];
  hint: { area?: [Point, Point]; point?: Point; isProven?: boolean } | null;
  /** Points or stones that the words beside the board speak of. */
  rings: Point[];
  forbidden: Point[];
  foulLines: Point[][];
  winningLine: Point[];
  /** The point whose row and column are marked. */
  guides: Point | null;
  /** The keyboard's place on the board. */
  cursor: Point | null;
}

export function emptyScene(size: number): Scene {
  return {
    size,
    stones: [],
    plan: [],
    ghost: null,
    tiles: [],
    choice: null,
    threats: [],
    hint: null,
    rings: [],
    forbidden: [],
    foulLines: [],
    winningLine: [],
    guides: null,
    cursor: null,
  };
}
