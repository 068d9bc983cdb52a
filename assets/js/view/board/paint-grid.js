// The lines, star points and coordinates. The wood under them is the canvas's CSS background.

import { colName, rowAndCol, rowName } from "../../state/points.js";
import { starPoints } from "./geometry.js";

/** @import { Point } from "../../state/game.js" */
/** @import { Brush } from "./brush.js" */

const LINE = "#9b7d4e";
const EDGE = "#5f4723";
const LABEL = "#5f4723";
const GUIDE_BAND = "rgb(255 255 255 / 0.4)";
const GUIDE = "#124a94";

/**
 * @param {Brush} brush
 * @param {Point | null} guides
 */
export function paintGrid(brush, guides) {
  const { context, geometry } = brush;
  const { size, cell, left, top, span, lineWidth, pixelRatio } = geometry;

  context.fillStyle = LINE;
  for (let index = 1; index < size - 1; index++) {
    context.fillRect(left + index * cell - lineWidth / 2, top, lineWidth, span);
    context.fillRect(left, top + index * cell - lineWidth / 2, span, lineWidth);
  }
  // The edge is twice as heavy, and grows outwards to stay on whole pixels.
  context.strokeStyle = EDGE;
  context.lineWidth = 2 * lineWidth;
  context.strokeRect(left - lineWidth / 2, top - lineWidth / 2, span + lineWidth, span + lineWidth);

  const starRadius = Math.min(0.1, (3.5 * pixelRatio) / cell);
  for (const point of starPoints(size)) brush.fill(brush.circle(point, starRadius), EDGE);

  if (guides !== null) paintGuides(brush, guides);
  paintCoordinates(brush, guides);
}

/**
 * Lights the row and the column, which a finger does not hide as it hides the point.
 * @param {Brush} brush
 * @param {Point} point
 */
function paintGuides({ context, geometry }, point) {
  const { cell, left, top, span, width, lineWidth } = geometry;
  const { x, y } = geometry.centreOf(point);
  context.fillStyle = GUIDE_BAND;
  context.fillRect(0, y - cell / 2, width, cell);
  context.fillRect(x - cell / 2, 0, cell, width);
  context.fillStyle = GUIDE;
  context.fillRect(left, y - lineWidth / 2, span, lineWidth);
  context.fillRect(x - lineWidth / 2, top, lineWidth, span);
}

/**
 * @param {Brush} brush
 * @param {Point | null} guides
 */
function paintCoordinates(brush, guides) {
  const { size, cell, left, top, span, width, labelSize, stoneRadius } = brush.geometry;
  const guided = guides === null ? null : rowAndCol(guides, size);
  // Midway between a stone on the edge and the frame.
  const numbersX = (left - stoneRadius) / 2;
  const lettersY = (top + span + stoneRadius + width) / 2;

  /** @type {(text: string, x: number, y: number, marked: boolean) => void} */
  const write = (text, x, y, marked) =>
    brush.write(text, x, y, marked ? GUIDE : LABEL, labelSize, marked ? 700 : 400);
  for (let index = 0; index < size; index++) {
    write(colName(index), left + index * cell, lettersY, index === guided?.col);
    write(rowName(index, size), numbersX, top + index * cell, index === guided?.row);
  }
}
