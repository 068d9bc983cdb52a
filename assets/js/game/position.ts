// What the rules say of a position. They run on the page's own thread, and need no search.

import { type Annotation, annotate, type Foul, type Snapshot } from "../../wasm/gomoku_ai.js";
import { descriptionOf, type Game, keyOf, type Point } from "./game.ts";

export type Position = Snapshot & Omit<Annotation, "snapshot">;

/** Every part of a screen asks about the same few positions. */
const REMEMBERED = 16;
const recent = new Map<string, Position>();

/** The position after `ply` moves. Throws if one of them is illegal. */
export function positionOf(game: Game, ply = game.moves.length): Position {
  const key = keyOf(game, ply);
  let position = recent.get(key);
  if (!position) {
    const { snapshot, ...notes } = annotate(descriptionOf(game, ply));
    position = { ...snapshot, ...notes };
    if (recent.size >= REMEMBERED) recent.clear();
    recent.set(key, position);
  }
  const hasEnded = game.ending && ply === game.moves.length;
  return hasEnded ? { ...position, result: game.ending?.winner ?? null } : position;
}

export function isLegal(game: Game): boolean {
  try {
    positionOf(game);
    return true;
  } catch {
    return false;
  }
}

export function foulAt({ forbidden }: Position, point: Point | null): Foul | null {
  return forbidden.find((foul) => foul.point === point) ?? null;
}

/** Whether the page lets the side to move play on `point`. */
export function isPlayable(position: Position, point: Point): boolean {
  const { cells, result, toMove, forbidden } = position;
  if (result !== null || cells[point] !== 0) return false;
  if (toMove === "white" || !foulAt(position, point)) return true;
  // With nothing but forbidden points left, Black has to play one, and loses.
  return cells.filter((cell) => cell === 0).length === forbidden.length;
}
