// Paints a scene, from the bottom layer up.

import { paintHintArea, paintHintMove, paintThreat } from "./paint-coach.js";
import { paintGrid } from "./paint-grid.js";
import { paintGhost, paintPlan, paintStones } from "./paint-stones.js";

/** @import { Point } from "../../state/game.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Scene } from "./scene.js" */

/** The grades differ in size and lightness as well as in hue. The legend's CSS matches them. */
const TILES = {
  strong: { tint: "#17774f", ink: "#ffffff", side: 0.86 },
  fair: { tint: "#ffd521", ink: "#3a2d00", side: 0.76 },
  weak: { tint: "#d4452f", ink: "#ffffff", side: 0.42 },
};
const SMALLEST_LABELLED = 0.66;
const FOUL = "#c3261a";
const WIN = "#e2492f";
const HALO = "rgb(255 255 255 / 0.85)";
const MARKER = "#124a94";

/**
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintScene(brush, scene) {
  const { width } = brush.geometry;
  brush.context.clearRect(0, 0, width, width);
  paintGrid(brush, scene.guides);
  paintHintArea(brush, scene.hint);
  for (const tile of scene.tiles) paintTile(brush, tile);
  if (scene.choice !== null) brush.stroke(brush.square(scene.choice, 0.98), MARKER, 0.06);
  const foulLines = scene.foulLines.map((line) => brush.line(line));
  for (const line of foulLines) brush.faded(0.3, () => brush.stroke(line, FOUL, 1.2));
  paintStones(brush, scene.stones);

  for (const line of foulLines) brush.stroke(line, FOUL, 0.08);
  for (const threat of scene.threats) paintThreat(brush, threat);
  paintHintMove(brush, scene.hint);
  for (const point of scene.forbidden) paintForbidden(brush, point);
  paintPlan(brush, scene.plan);
  paintWinningLine(brush, scene);

  if (scene.ghost) paintGhost(brush, scene.ghost);
  if (scene.cursor !== null) brush.stroke(brush.square(scene.cursor, 1), MARKER, 0.07);
}

/**
 * @param {Brush} brush
 * @param {Scene["tiles"][number]} tile
 */
function paintTile(brush, { candidate: { point }, grade, strength, label }) {
  const { tint, ink, side } = TILES[grade];
  if (label) {
    const roomy = Math.max(side, SMALLEST_LABELLED);
    brush.fill(brush.square(point, roomy), tint);
    brush.label(point, label, ink, roomy * 0.39);
  } else {
    const square = brush.square(point, side * (0.55 + 0.25 * strength));
    brush.faded(0.35 + 0.45 * strength, () => brush.fill(square, tint));
  }
}

/**
 * @param {Brush} brush
 * @param {Scene} scene
 */
function paintWinningLine(brush, { winningLine, stones }) {
  if (winningLine.length === 0) return;
  const line = brush.line(winningLine);
  const numbers = stones.some(({ label }) => label)
    ? winningLine.map((point) => brush.circle(point, 0.3))
    : [];
  brush.around(numbers, () => brush.stroke(line, WIN, 0.1));
}

/**
 * @param {Brush} brush
 * @param {Point} point
 */
function paintForbidden(brush, point) {
  const cross = brush.cross(point, 0.18);
  brush.stroke(cross, HALO, 0.2);
  brush.stroke(cross, FOUL, 0.1);
}
