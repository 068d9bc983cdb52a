// A study's next moves, marks, labels, arrows and flag.

import type { Point, Side } from "../game/game.ts";
import type { Mark, Shape } from "../game/marks.ts";
import type { Brush } from "./brush.ts";
import type { NextMove, Scene } from "./scene.ts";

const SIDE_COLOURS = { black: "#24262a", white: "#ffffff" };
const INK = "#8f1d5c";
const INK_ON_BLACK = "#ffd1ea";
const PAPER = "#f7e9c8";
const HALO = "rgb(255 255 255 / 0.85)";
const RING_EDGE = "rgb(60 40 10 / 0.45)";
/** More would be too narrow to read. */
const LONGEST_LABEL = 5;

export function paintStudy(brush: Brush, { next, drawn, flag, stones }: Scene): void {
  for (const move of next) paintNextMove(brush, move);
  const sides = new Map(stones.map(({ point, side }) => [point, side]));
  for (const mark of drawn) if ("to" in mark) paintArrow(brush, mark.point, mark.to, mark.kind);
  for (const mark of drawn) paintOnPoint(brush, mark, sides.get(mark.point));
  if (flag) paintFlag(brush, flag.point, flag.text);
}

/** A ring in its side's colour, which leaves a tile of the heatmap in view. */
function paintNextMove(brush: Brush, { point, side, kind }: NextMove): void {
  const ring = brush.circle(point, 0.44);
  const [width, dashes] = [
    kind === "shown" ? 0.08 : 0.045,
    kind === "elsewhere" ? [0.1, 0.18] : [],
  ];
  if (side === "white") brush.stroke(ring, RING_EDGE, width + 0.04, dashes);
  brush.stroke(ring, SIDE_COLOURS[side], width, dashes);
}

function paintOnPoint(brush: Brush, mark: Mark, stone: Side | undefined): void {
  if ("to" in mark) return;
  const ink = stone === "black" ? INK_ON_BLACK : INK;
  if (!stone) brush.fill(brush.circle(mark.point, 0.36), PAPER);
  if (mark.kind !== "label") {
    brush.stroke(outline(brush, mark.kind, mark.point), ink, 0.07);
    return;
  }
  const letters = [...mark.text.slice(0, 4 * LONGEST_LABEL).trim()];
  const isCut = letters.length > LONGEST_LABEL;
  const shown = isCut ? [...letters.slice(0, LONGEST_LABEL - 1), "…"] : letters;
  brush.label(mark.point, shown.join(""), ink, shown.length > 2 ? 0.34 : 0.52);
}

function outline(brush: Brush, shape: Shape, point: Point): Path2D {
  if (shape === "circle") return brush.circle(point, 0.22);
  if (shape === "square") return brush.square(point, 0.4);
  if (shape === "cross") return brush.cross(point, 0.18);
  const { x, y } = brush.geometry.centreOf(point);
  const unit = brush.geometry.cell * 0.13;
  return new Path2D(`M${x},${y - 2 * unit}l${1.75 * unit},${3 * unit}h${-3.5 * unit}z`);
}

function paintArrow(brush: Brush, from: Point, to: Point, kind: "arrow" | "line"): void {
  const [tail, tip] = [from, to].map((point) => brush.geometry.centreOf(point));
  const path = brush.line([from, to]);
  const [back, barb] = [Math.atan2(tail.y - tip.y, tail.x - tip.x), brush.geometry.cell * 0.38];
  for (const turn of kind === "arrow" ? [0.45, -0.45] : []) {
    path.moveTo(tip.x, tip.y);
    path.lineTo(tip.x + barb * Math.cos(back + turn), tip.y + barb * Math.sin(back + turn));
  }
  brush.stroke(path, HALO, 0.15);
  brush.stroke(path, INK, 0.09);
}

/** A badge at the top right of the stone. */
function paintFlag(brush: Brush, point: Point, text: string): void {
  const { context, geometry } = brush;
  context.translate(geometry.cell * 0.3, geometry.cell * -0.3);
  brush.fill(brush.circle(point, 0.24), INK);
  brush.label(point, text, "#ffffff", 0.32);
  context.resetTransform();
}
