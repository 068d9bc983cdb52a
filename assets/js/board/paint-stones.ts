import type { Brush } from "./brush.ts";
import type { Stone } from "./scene.ts";

const RADIUS = 0.46;
const SHADES = {
  black: { light: "#62656b", body: "#24262a", rim: "#0c0d0f", ink: "#f4f4f2" },
  white: { light: "#ffffff", body: "#f3f2ee", rim: "#cbc9c1", ink: "#1d1e21" },
};
const LAST_MOVE = "#e2492f";
const SHADOW = "rgb(50 30 5 / 0.14)";
const PLAN_RIM = "#1e62b8";

/** The stones played. The last has a dot, or a ring if it carries its number or a mark. */
export function paintStones(brush: Brush, stones: Stone[]): void {
  for (const stone of stones) paintShadow(brush, stone);
  for (const stone of stones) {
    paintBody(brush, stone);
    if (!stone.isMarked) paintNumber(brush, stone);
  }
  const last = stones.find((stone) => stone.isLast);
  if (last?.label || last?.isMarked)
    brush.stroke(brush.circle(last.point, RADIUS - 0.03), LAST_MOVE, 0.07);
  else if (last) brush.fill(brush.circle(last.point, 0.12), LAST_MOVE);
}

/** A stone that a click or a second tap would play. */
export function paintGhost(brush: Brush, stone: Stone): void {
  brush.faded(stone.side === "black" ? 0.45 : 0.7, () => paintBody(brush, stone));
}

/** Stones not yet played: flat, numbered and rimmed, so that they are not taken for real ones. */
export function paintPlan(brush: Brush, stones: Stone[]): void {
  for (const stone of stones) {
    const disc = brush.circle(stone.point, RADIUS - 0.05);
    brush.fill(disc, stone.side === "black" ? "#4a4a4c" : "#faf5ea");
    brush.stroke(disc, PLAN_RIM, 0.06);
    paintNumber(brush, stone);
  }
}

/** Two soft discs, which cost far less than a blur. */
function paintShadow(brush: Brush, { point }: Stone): void {
  const { context, geometry } = brush;
  context.translate(geometry.cell * 0.02, geometry.cell * 0.045);
  for (const radius of [RADIUS + 0.025, RADIUS]) brush.fill(brush.circle(point, radius), SHADOW);
  context.resetTransform();
}

function paintBody(brush: Brush, { point, side }: Stone): void {
  const { x, y } = brush.geometry.centreOf(point);
  const radius = brush.geometry.stoneRadius;
  const [lightX, lightY] = [x - radius * 0.35, y - radius * 0.4];
  const shading = brush.context.createRadialGradient(lightX, lightY, 0, x, y, radius * 1.05);
  shading.addColorStop(0, SHADES[side].light);
  shading.addColorStop(0.55, SHADES[side].body);
  shading.addColorStop(1, SHADES[side].rim);
  brush.fill(brush.circle(point, RADIUS), shading);
}

function paintNumber(brush: Brush, { point, side, label }: Stone): void {
  if (label) brush.label(point, label, SHADES[side].ink, label.length > 2 ? 0.35 : 0.43);
}
