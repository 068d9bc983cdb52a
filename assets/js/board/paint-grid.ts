// The lines, star points and coordinates. The wood under them is the canvas's CSS background.

import type { Point } from "../game/game.ts";
import { colName, rowAndCol, rowName } from "../game/points.ts";
import type { Brush } from "./brush.ts";
import { starPoints } from "./geometry.ts";

const LINE = "#9b7d4e";
const EDGE = "#5f4723";
const LABEL = "#5f4723";
const GUIDE_BAND = "rgb(255 255 255 / 0.4)";
const GUIDE = "#124a94";

export function paintGrid(brush: Brush, guides: Point | null, letter = colName): void {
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
  paintCoordinates(brush, guides, letter, (row) => rowName(row, size));
}

/** Lights the row and the column, which a finger does not hide as it hides the point. */
function paintGuides({ context, geometry }: Brush, point: Point): void {
  const { cell, left, top, span, width, lineWidth } = geometry;
  const { x, y } = geometry.centreOf(point);
  context.fillStyle = GUIDE_BAND;
  context.fillRect(0, y - cell / 2, width, cell);
  context.fillRect(x - cell / 2, 0, cell, width);
  context.fillStyle = GUIDE;
  context.fillRect(left, y - lineWidth / 2, span, lineWidth);
  context.fillRect(x - lineWidth / 2, top, lineWidth, span);
}

export function paintCoordinates(
  brush: Brush,
  guides: Point | null,
  letter: (col: number) => string,
  number: (row: number) => string,
): void {
  const { size, cell, left, top, span, width, labelSize, stoneRadius } = brush.geometry;
  const guided = guides === null ? null : rowAndCol(guides, size);
  // Midway between a stone on the edge and the frame.
  const numbersX = (left - stoneRadius) / 2;
  const lettersY = (top + span + stoneRadius + width) / 2;

  const write = (text: string, x: number, y: number, marked: boolean) =>
    brush.write(text, x, y, marked ? GUIDE : LABEL, labelSize, marked ? 700 : 400);
  for (let index = 0; index < size; index++) {
    write(letter(index), left + index * cell, lettersY, index === guided?.col);
    write(number(index), numbersX, top + index * cell, index === guided?.row);
  }
}
