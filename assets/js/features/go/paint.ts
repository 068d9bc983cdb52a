// Paints Go's board, from the bottom layer up.

import type { Description } from "../../../wasm/go_ai.js";
import type { Brush } from "../../board/brush.ts";
import type { Tile } from "../../board/heatmap.ts";
import type { Stone } from "../../board/scene.ts";
import type { Point } from "../../game/game.ts";
import { paintCursor, paintGhost, paintGrid, paintStones, paintTiles } from "../more-games/kit.ts";

export interface Scene {
  position: Description;
  hasNumbers: boolean;
  dead: string[];
  /** For each point, from 1 for Black to -1 for White. */
  ownership: number[];
  tiles: Tile[];
  choice: Point | null;
  ghost: Stone | null;
  guides: Point | null;
  cursor: Point | null;
}

/** A point with less than this is still anybody's. */
const LEAST_OWNED = 0.3;
const STAR = "#5f4723";
const KO = "#5f4723";

export function paintScene(brush: Brush, scene: Scene): void {
  const { position, dead, tiles } = scene;
  const { points, size, forbidden } = position;
  paintGrid(brush, scene.guides, (col) => points[col][0]);
  if (size === 19) {
    for (const name of ["D10", "K4", "K16", "Q10"]) {
      brush.fill(brush.circle(points.indexOf(name), 0.1), STAR);
    }
  }
  paintTiles(brush, tiles, scene.choice);
  const stones = stonesOf(scene);
  const isDead = ({ point }: Stone) => dead.includes(points[point]);
  paintStones(
    brush,
    stones.filter((stone) => !isDead(stone)),
  );
  for (const stone of stones.filter(isDead)) paintGhost(brush, stone);
  for (const { point } of forbidden.filter(({ reason }) => reason === "ko")) {
    brush.stroke(brush.square(points.indexOf(point), 0.5), KO, 0.05);
  }
  paintOwnership(brush, scene);
  if (scene.ghost) paintGhost(brush, scene.ghost);
  paintCursor(brush, scene.cursor);
}

/** A point that has been played twice has the number of its later stone. */
function stonesOf({ position: { board, points, moves }, hasNumbers }: Scene): Stone[] {
  const numbers = new Map(moves.map(({ move }, index) => [move, index + 1]));
  return board.flatMap((side, point) => {
    const number = numbers.get(points[point]);
    const label = hasNumbers && number ? String(number) : undefined;
    return side ? [{ point, side, label, isLast: number === moves.length }] : [];
  });
}

/** The surer the owner, the larger the square. A stone has one only if it belongs to the other side. */
function paintOwnership(brush: Brush, { ownership, position, tiles }: Scene): void {
  for (const [point, share] of ownership.entries()) {
    const owner = share > 0 ? "black" : "white";
    const isHidden = position.board[point] === owner || tiles.some((tile) => tile.point === point);
    if (Math.abs(share) < LEAST_OWNED || isHidden) continue;
    const square = brush.square(point, 0.34 * Math.abs(share));
    brush.fill(square, owner === "black" ? "#24262a" : "#ffffff");
    if (owner === "white") brush.stroke(square, "rgb(95 71 35 / 0.5)", 0);
  }
}
