// Paints the chess board, from the bottom layer up.

import type { Description } from "../../../wasm/chess_ai.js";
import type { Pointer } from "../../board/board.tsx";
import type { Brush } from "../../board/brush.ts";
import type { Tile } from "../../board/heatmap.ts";
import { GRADES, paintCoordinates, paintCursor } from "../more-games/kit.ts";
import { COLOURS, DRAWINGS, LINE_WIDTH, UNITS } from "./pieces.ts";
import { type Piece, pieceAt, squaresOf } from "./position.ts";

export interface Scene extends Pick<Pointer, "cursor" | "drag"> {
  position: Description;
  /** The square at each point of the canvas. */
  squares: string[];
  lastMove?: string;
  selected: string | null;
  /** Where the selected piece may go. */
  targets: string[];
  /** Best first. A tile lies where its move ends. */
  tiles: (Tile & { move: string; name: string })[];
}

const DARK = "rgb(122 74 28 / 0.52)";
const LAST_MOVE = "rgb(120 185 255 / 0.6)";
const SELECTED = "rgb(40 120 225 / 0.75)";
const TARGET = "rgb(18 74 148 / 0.6)";
const CHECK = "rgb(226 73 47 / 0.85)";
const ARROWS = 3;

export function paintScene(brush: Brush, scene: Scene): void {
  const { position, squares, selected, drag, tiles } = scene;
  const at = (square: string) => squares.indexOf(square);
  for (const point of squares.keys()) {
    if ((point + (point >> 3)) % 2 === 1) fillSquare(brush, point, DARK);
  }
  paintCoordinates(
    brush,
    null,
    (col) => squares[col][0],
    (row) => squares[8 * row][1],
  );
  for (const square of scene.lastMove ? squaresOf(scene.lastMove) : []) {
    fillSquare(brush, at(square), LAST_MOVE);
  }
  for (const { point, grade, strength } of tiles.filter(({ isQuiet }) => !isQuiet)) {
    brush.faded(0.25 + 0.3 * strength, () => fillSquare(brush, point, GRADES[grade].tint));
  }
  if (selected) fillSquare(brush, at(selected), SELECTED);
  if (position.check) brush.fill(brush.circle(at(position.check), 0.48), CHECK);

  for (const [point, square] of squares.entries()) {
    const opacity = drag && square === selected ? 0.3 : 1;
    const place = brush.geometry.centreOf(point);
    brush.faded(opacity, () => paintPiece(brush, pieceAt(position, square), place));
  }
  for (const { move, point, grade, isQuiet } of tiles.slice(0, ARROWS).reverse()) {
    if (!isQuiet) paintArrow(brush, at(squaresOf(move)[0]), point, GRADES[grade].tint);
  }
  for (const tile of tiles) paintBadge(brush, tile);
  for (const square of scene.targets) {
    if (pieceAt(position, square)) brush.stroke(brush.circle(at(square), 0.45), TARGET, 0.07);
    else brush.fill(brush.circle(at(square), 0.14), TARGET);
  }
  if (drag && selected) paintPiece(brush, pieceAt(position, selected), drag);
  paintCursor(brush, scene.cursor);
}

function fillSquare({ context, geometry }: Brush, point: number, colour: string): void {
  const [{ x, y }, { cell }] = [geometry.centreOf(point), geometry];
  context.fillStyle = colour;
  context.fillRect(Math.round(x - cell / 2), Math.round(y - cell / 2), cell, cell);
}

function paintPiece(brush: Brush, piece: Piece | null, { x, y }: { x: number; y: number }): void {
  if (!piece) return;
  const { context, geometry } = brush;
  const [{ shapes, lines }, colours] = [DRAWINGS[piece.role], COLOURS[piece.side]];
  context.save();
  context.translate(x - geometry.cell / 2, y - geometry.cell / 2);
  context.scale(geometry.cell / UNITS, geometry.cell / UNITS);
  context.lineWidth = LINE_WIDTH;
  context.lineJoin = context.lineCap = "round";
  context.strokeStyle = colours.outline;
  for (const shape of shapes) {
    const path = new Path2D(shape);
    brush.fill(path, colours.fill);
    context.stroke(path);
  }
  context.strokeStyle = colours.lines;
  context.stroke(new Path2D(lines));
  context.restore();
}

function paintArrow(brush: Brush, from: number, to: number, colour: string): void {
  const { context, geometry } = brush;
  const [start, end] = [geometry.centreOf(from), geometry.centreOf(to)];
  const neck = Math.hypot(end.x - start.x, end.y - start.y) / geometry.cell - 0.3;
  context.save();
  context.translate(start.x, start.y);
  context.rotate(Math.atan2(end.y - start.y, end.x - start.x));
  context.scale(geometry.cell, geometry.cell);
  const arrow = new Path2D(`M.3 -.05H${neck}v-.12l.3 .17-.3 .17v-.12H.3z`);
  brush.faded(0.8, () => brush.fill(arrow, colour));
  context.restore();
}

/** The move's name, in the corner of its square. */
function paintBadge(brush: Brush, { point, grade, name, isQuiet }: Scene["tiles"][number]): void {
  const { cell, pixelRatio } = brush.geometry;
  const { x, y } = brush.geometry.centreOf(point);
  const height = Math.max(0.2 * cell, 11 * pixelRatio);
  const width = Math.min(height * (0.45 * name.length + 0.5), 0.9 * cell);
  const [left, top] = [x - 0.48 * cell, y - 0.48 * cell];
  const badge = new Path2D();
  badge.roundRect(left, top, width, height, height / 4);
  brush.faded(isQuiet ? 0.8 : 1, () => brush.fill(badge, GRADES[grade].tint));
  brush.write(name, left + width / 2, top + height / 2, GRADES[grade].ink, 0.75 * height, 600);
}
