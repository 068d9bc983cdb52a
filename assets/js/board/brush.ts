import type { Point } from "../game/game.ts";
import type { Geometry } from "./geometry.ts";

const FONT = "system-ui, sans-serif";

/** Simple shapes on the board's canvas, placed by point and measured in cells. */
export class Brush {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly geometry: Geometry,
  ) {}

  circle(point: Point, radius: number): Path2D {
    const { x, y } = this.geometry.centreOf(point);
    const path = new Path2D();
    path.arc(x, y, radius * this.geometry.cell, 0, 2 * Math.PI);
    return path;
  }

  square(point: Point, side: number): Path2D {
    const { x, y } = this.geometry.centreOf(point);
    const length = side * this.geometry.cell;
    const path = new Path2D();
    path.roundRect(x - length / 2, y - length / 2, length, length, length * 0.16);
    return path;
  }

  cross(point: Point, reach: number): Path2D {
    const { x, y } = this.geometry.centreOf(point);
    const arm = reach * this.geometry.cell;
    const path = new Path2D();
    for (const slope of [arm, -arm]) {
      path.moveTo(x - arm, y - slope);
      path.lineTo(x + arm, y + slope);
    }
    return path;
  }

  diamond(point: Point, reach: number): Path2D {
    const { x, y } = this.geometry.centreOf(point);
    const arm = reach * this.geometry.cell;
    return new Path2D(`M${x - arm},${y}L${x},${y - arm}L${x + arm},${y}L${x},${y + arm}z`);
  }

  /** The cells from one corner to the other. */
  area(topLeft: Point, bottomRight: Point): Path2D {
    const { cell } = this.geometry;
    const [from, to] = [topLeft, bottomRight].map((point) => this.geometry.centreOf(point));
    const path = new Path2D();
    path.roundRect(
      from.x - cell / 2,
      from.y - cell / 2,
      to.x - from.x + cell,
      to.y - from.y + cell,
      cell / 4,
    );
    return path;
  }

  line(points: Point[]): Path2D {
    const path = new Path2D();
    for (const point of points) {
      const { x, y } = this.geometry.centreOf(point);
      path.lineTo(x, y);
    }
    return path;
  }

  fill(path: Path2D, colour: string | CanvasGradient): void {
    this.context.fillStyle = colour;
    this.context.fill(path);
  }

  stroke(path: Path2D, colour: string, width: number, dashes: number[] = []): void {
    this.context.setLineDash(dashes.map((length) => length * this.geometry.cell));
    this.context.strokeStyle = colour;
    this.context.lineWidth = Math.max(width * this.geometry.cell, this.geometry.lineWidth);
    this.context.lineCap = "round";
    this.context.stroke(path);
    this.context.setLineDash([]);
  }

  label(point: Point, text: string, colour: string, height: number): void {
    const { x, y } = this.geometry.centreOf(point);
    this.write(text, x, y, colour, height * this.geometry.cell, 600);
  }

  /** Centres text on a place given in pixels. */
  write(text: string, x: number, y: number, colour: string, pixels: number, weight: number): void {
    const { context } = this;
    context.font = `${weight} ${pixels}px ${FONT}`;
    context.fillStyle = colour;
    context.textAlign = "center";
    // Digits and capitals are about 0.72 em high in every system font.
    context.fillText(text, x, y + pixels * 0.36, this.geometry.cell * 0.82);
  }

  /** Paints everywhere but in the holes, which must not overlap. */
  around(holes: Path2D[], paint: () => void): void {
    const { context, geometry } = this;
    const rest = new Path2D();
    rest.rect(0, 0, geometry.width, geometry.width);
    for (const hole of holes) rest.addPath(hole);
    context.save();
    context.clip(rest, "evenodd");
    paint();
    context.restore();
  }

  faded(opacity: number, paint: () => void): void {
    this.context.globalAlpha = opacity;
    paint();
    this.context.globalAlpha = 1;
  }
}
