import { symmetries } from "../../wasm/gomoku_ai.js";
import type { Description, Point } from "./game.ts";

/** Keeps the first of the moves that are mirror images in this position, with the others' points. */
export function groupBySymmetry<Move extends { point: Point }>(
  position: Description,
  moves: Move[],
): { move: Move; images: Point[] }[] {
  const maps = symmetries(position);
  const seen = new Set<Point>();
  return moves.flatMap((move) => {
    if (seen.has(move.point)) return [];
    const images = new Set(maps.map((map) => map[move.point]));
    for (const image of images) seen.add(image);
    return [{ move, images: [...images].filter((image) => image !== move.point) }];
  });
}
