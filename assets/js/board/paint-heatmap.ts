import type { Brush } from "./brush.ts";
import type { Tile } from "./heatmap.ts";

/** The grades differ in size and lightness as well as in hue. The legend's CSS matches them. */
export const GRADES = {
  strong: { tint: "#17774f", ink: "#ffffff", side: 0.86 },
  fair: { tint: "#ffd521", ink: "#3a2d00", side: 0.76 },
  weak: { tint: "#d4452f", ink: "#ffffff", side: 0.42 },
};
const SMALLEST_LABELLED = 0.66;
const QUIET = { opacity: 0.45, ink: "#24211a" };

export function paintTile(brush: Brush, { point, grade, strength, label, isQuiet }: Tile): void {
  const { tint, ink, side } = GRADES[grade];
  const opacity = isQuiet ? QUIET.opacity : 1;
  if (label) {
    const roomy = Math.max(side, SMALLEST_LABELLED);
    brush.faded(opacity, () => brush.fill(brush.square(point, roomy), tint));
    brush.label(point, label, isQuiet ? QUIET.ink : ink, roomy * 0.39);
  } else {
    const square = brush.square(point, side * (0.55 + 0.25 * strength));
    brush.faded(Math.min(0.35 + 0.45 * strength, opacity), () => brush.fill(square, tint));
  }
}
