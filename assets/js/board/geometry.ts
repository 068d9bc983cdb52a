import type { Point } from "../game/game.ts";
import { rowAndCol } from "../game/points.ts";

/** Below this width, in CSS pixels, only the two sides with coordinates get a margin. */
const NARROW_WIDTH = 500;

/** Where the points lie on a square canvas. Lengths are device pixels, and lines fall on whole ones. */
export class Geometry {
  readonly lineWidth: number;
  readonly cell: number;
  readonly stoneRadius: number;
  readonly labelSize: number;
  /** From the first line to the last. */
  readonly span: number;
  readonly left: number;
  readonly top: number;

  constructor(
    readonly size: number,
    readonly width: number,
    readonly pixelRatio: number,
  ) {
    const narrow = width < NARROW_WIDTH * pixelRatio;
    const labelMargin = (narrow ? 14 : 22) * pixelRatio;
    const farMargin = narrow ? 2 * pixelRatio : labelMargin;

    this.lineWidth = Math.max(Math.floor(pixelRatio), 1);
    this.cell = Math.max(Math.floor((width - labelMargin - farMargin) / size), 1);
    this.stoneRadius = this.cell * 0.46;
    this.labelSize = (narrow ? 9.5 : 12) * pixelRatio;
    this.span = this.cell * (size - 1);

    const slack = (width - labelMargin - farMargin - this.span) / 2;
    // A line of odd width is sharp when it is centred on the middle of a pixel.
    const offset = (this.lineWidth % 2) / 2;
    this.left = Math.round(labelMargin + slack) + offset;
    this.top = Math.round(farMargin + slack) + offset;
  }

  centreOf(point: Point): { x: number; y: number } {
    const { row, col } = rowAndCol(point, this.size);
    return { x: this.left + col * this.cell, y: this.top + row * this.cell };
  }

  /** The point nearest to a place on the canvas, or null out in the margin. */
  pointAt(x: number, y: number): Point | null {
    const col = Math.round((x - this.left) / this.cell);
    const row = Math.round((y - this.top) / this.cell);
    const inside = Math.min(row, col) >= 0 && Math.max(row, col) < this.size;
    return inside ? row * this.size + col : null;
  }
}

export function starPoints(size: number): Point[] {
  const inset = size >= 12 ? 3 : 2;
  const lines = size >= 8 ? [inset, size - 1 - inset] : [];
  const corners = lines.flatMap((row) => lines.map((col) => row * size + col));
  return size % 2 === 1 ? [...corners, (size * size - 1) / 2] : corners;
}
