// Paints a scene, from the bottom layer up.

import type { Point } from "../game/game.ts";
import type { Picture } from "./board.tsx";
import type { Brush } from "./brush.ts";
import type { Tile } from "./heatmap.ts";
import { paintGrid } from "./paint-grid.ts";
import { paintTile } from "./paint-heatmap.ts";
import { paintHintArea, paintHintMove, paintRing, paintThreat } from "./paint-marks.ts";
import { paintGhost, paintPlan, paintStones } from "./paint-stones.ts";
import { paintStudy } from "./paint-study.ts";
import type { Scene } from "./scene.ts";

const FOUL = "#c3261a";
const WIN = "#e2492f";
const HALO = "rgb(255 255 255 / 0.85)";
const MARKER = "#124a94";

export function pictureOf(scene: Scene): Picture {
  return { paint: (brush) => paintScene(brush, scene), isPlayable: scene.ghost !== null };
}

/** The keyboard's place on the board. */
export function paintCursor(brush: Brush, cursor: Point | null): void {
  if (cursor !== null) brush.stroke(brush.square(cursor, 1), MARKER, 0.07);
}

/** The heatmap's tiles, with a frame around the move that the search prefers. */
export function paintTiles(brush: Brush, tiles: Tile[], choice: Point | null): void {
  for (const tile of tiles) paintTile(brush, tile);
  if (choice !== null) brush.stroke(brush.square(choice, 0.98), MARKER, 0.06);
}

function paintScene(brush: Brush, scene: Scene): void {
  paintGrid(brush, scene.guides);
  paintHintArea(brush, scene.hint);
  paintTiles(brush, scene.tiles, scene.choice);
  const foulLines = scene.foulLines.map((line) => brush.line(line));
  for (const line of foulLines) brush.faded(0.3, () => brush.stroke(line, FOUL, 1.2));
  paintStones(brush, scene.stones);

  for (const line of foulLines) brush.stroke(line, FOUL, 0.08);
  for (const threat of scene.threats) paintThreat(brush, threat);
  paintStudy(brush, scene);
  paintHintMove(brush, scene.hint);
  for (const point of scene.rings) paintRing(brush, point);
  for (const point of scene.forbidden) paintForbidden(brush, point);
  paintPlan(brush, scene.plan);
  paintWinningLine(brush, scene);

  if (scene.ghost) paintGhost(brush, scene.ghost);
  paintCursor(brush, scene.cursor);
}

function paintWinningLine(brush: Brush, { winningLine, stones }: Scene): void {
  if (winningLine.length === 0) return;
  const line = brush.line(winningLine);
  const numbers = stones.some(({ label }) => label)
    ? winningLine.map((point) => brush.circle(point, 0.3))
    : [];
  brush.around(numbers, () => brush.stroke(line, WIN, 0.1));
}

function paintForbidden(brush: Brush, point: Point): void {
  const cross = brush.cross(point, 0.18);
  brush.stroke(cross, HALO, 0.2);
  brush.stroke(cross, FOUL, 0.1);
}
