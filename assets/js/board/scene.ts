import type { DrawnThreat } from "../../wasm/gomoku_ai.js";
import type { Point, Side } from "../game/game.ts";
import type { Mark } from "../game/marks.ts";
import type { Tile } from "./heatmap.ts";

export interface Stone {
  point: Point;
  side: Side;
  label?: string;
  isLast?: boolean;
  /** A mark takes the place of its number and its dot. */
  isMarked?: boolean;
}

/** A move that a study has in this position: on the line on show, off it, or after a transposition. */
export interface NextMove {
  point: Point;
  side: Side;
  kind: "shown" | "other" | "elsewhere";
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
  next: NextMove[];
  /** A study's marks, labels and arrows. */
  drawn: Mark[];
  /** The sign that a study gives the last move, such as "!?". */
  flag: { point: Point; text: string } | null;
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
    next: [],
    drawn: [],
    flag: null,
    forbidden: [],
    foulLines: [],
    winningLine: [],
    guides: null,
    cursor: null,
  };
}
