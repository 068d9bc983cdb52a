/** @import { Point } from "../../state/game.js" */
/** @import { Geometry } from "./geometry.js" */

const FONT = "system-ui, sans-serif";

/** Simple shapes on the board's canvas, placed by point and measured in cells. */
export class Brush {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Geometry} geometry
   */
  constructor(context, geometry) {
    this.context = context;
    this.geometry = geometry;
  }

  /**
   * @param {Point} point
   * @param {number} radius
   */
  circle(point, radius) {
    const { x, y } = this.geometry.centreOf(point);
    const path = new Path2D();
    path.arc(x, y, radius * this.geometry.cell, 0, 2 * Math.PI);
    return path;
  }

  /**
   * @param {Point} point
   * @param {number} side
   */
  square(point, side) {
    const { x, y } = this.geometry.centreOf(point);
    const length = side * this.geometry.cell;
    const path = new Path2D();
    path.roundRect(x - length / 2, y - length / 2, length, length, length * 0.16);
    return path;
  }

  /**
   * @param {Point} point
   * @param {number} reach
   */
  cross(point, reach) {
    const { x, y } = this.geometry.centreOf(point);
    const arm = reach * this.geometry.cell;
    const path = new Path2D();
    for (const slope of [arm, -arm]) {
      path.moveTo(x - arm, y - slope);
      path.lineTo(x + arm, y + slope);
    }
    return path;
  }

  /**
   * @param {Point} point
   * @param {number} reach
   */
  diamond(point, reach) {
    const { x, y } = this.geometry.centreOf(point);
    const arm = reach * this.geometry.cell;
    return new Path2D(`M${x - arm},${y}L${x},${y - arm}L${x + arm},${y}L${x},${y + arm}z`);
  }

  /**
   * The cells from one corner to the other.
   * @param {Point} topLeft
   * @param {Point} bottomRight
   */
  area(topLeft, bottomRight) {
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

  /** @param {Point[]} points */
  line(points) {
    const path = new Path2D();
    for (const point of points) {
      const { x, y } = this.geometry.centreOf(point);
      path.lineTo(x, y);
    }
    return path;
  }

  /**
   * @param {Path2D} path
   * @param {string | CanvasGradient} colour
   */
  fill(path, colour) {
    this.context.fillStyle = colour;
    this.context.fill(path);
  }

  /**
   * @param {Path2D} path
   * @param {string} colour
   * @param {number} width
   * @param {number[]} [dashes]
   */
  stroke(path, colour, width, dashes = []) {
    this.context.setLineDash(dashes.map((length) => length * this.geometry.cell));
    this.context.strokeStyle = colour;
    this.context.lineWidth = Math.max(width * this.geometry.cell, this.geometry.lineWidth);
    this.context.lineCap = "round";
    this.context.stroke(path);
    this.context.setLineDash([]);
  }

  /**
   * @param {Point} point
   * @param {string} text
   * @param {string} colour
   * @param {number} height
   */
  label(point, text, colour, height) {
    const { x, y } = this.geometry.centreOf(point);
    this.write(text, x, y, colour, height * this.geometry.cell, 600);
  }

  /**
   * Centres text on a place given in pixels.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {string} colour
   * @param {number} pixels
   * @param {number} weight
   */
  write(text, x, y, colour, pixels, weight) {
    const { context } = this;
    context.font = `${weight} ${pixels}px ${FONT}`;
    context.fillStyle = colour;
    context.textAlign = "center";
    // Digits and capitals are about 0.72 em high in every system font.
    context.fillText(text, x, y + pixels * 0.36, this.geometry.cell * 0.82);
  }

  /**
   * @param {Path2D[]} holes Left as they are. They must not overlap.
   * @param {() => void} paint
   */
  around(holes, paint) {
    const { context, geometry } = this;
    const rest = new Path2D();
    rest.rect(0, 0, geometry.width, geometry.width);
    for (const hole of holes) rest.addPath(hole);
    context.save();
    context.clip(rest, "evenodd");
    paint();
    context.restore();
  }

  /**
   * @param {number} opacity
   * @param {() => void} paint
   */
  faded(opacity, paint) {
    this.context.globalAlpha = opacity;
    paint();
    this.context.globalAlpha = 1;
  }
}
