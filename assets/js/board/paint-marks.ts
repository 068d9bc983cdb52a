// Threats and hints. Each kind has a shape of its own, and none rests on colour alone.

import type { DrawnThreat } from "../../wasm/gomoku_ai.js";
import type { Point } from "../game/game.ts";
import type { Brush } from "./brush.ts";
import type { Scene } from "./scene.ts";

const THREATS = { four: "#c3261a", openThree: "#7a3db8" };
const HINT = "#124a94";
const PROVEN = "#17774f";
const HALO = "rgb(255 255 255 / 0.85)";
const DASHES = [0.14, 0.2];

/**
 * A four is a solid line, with a diamond where it makes five. An open three is a dashed one, with
 * a ring where it makes an open four.
 */
export function paintThreat(brush: Brush, { kind, stones, points }: DrawnThreat): void {
  const line = brush.line(stones);
  brush.faded(0.6, () => brush.stroke(line, HALO, 0.16));
  brush.stroke(line, THREATS[kind], 0.09, kind === "four" ? [] : DASHES);
  for (const point of points) {
    if (kind === "four") brush.fill(brush.diamond(point, 0.26), THREATS[kind]);
    else brush.stroke(brush.circle(point, 0.17), THREATS[kind], 0.08);
  }
}

/** The area, under the stones. */
export function paintHintArea(brush: Brush, hint: Scene["hint"]): void {
  if (!hint?.area) return;
  const area = brush.area(...hint.area);
  brush.faded(0.16, () => brush.fill(area, HINT));
  brush.stroke(area, HINT, 0.05);
}

/** The move: a full green target if its result is proven, and a dashed blue ring if not. */
export function paintHintMove(brush: Brush, hint: Scene["hint"]): void {
  if (hint?.point === undefined) return;
  const ring = brush.circle(hint.point, 0.38);
  brush.stroke(ring, hint.isProven ? PROVEN : HINT, 0.1, hint.isProven ? [] : DASHES);
  if (hint.isProven) brush.fill(brush.circle(hint.point, 0.18), PROVEN);
}

/** It is wider than a stone, so that it shows around one too. */
export function paintRing(brush: Brush, point: Point): void {
  const ring = brush.circle(point, 0.5);
  brush.stroke(ring, HALO, 0.14);
  brush.stroke(ring, HINT, 0.08);
}
