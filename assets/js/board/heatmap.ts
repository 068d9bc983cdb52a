// Turns a search's candidates into tiles.

import type { Candidate, Outlook, Point } from "../game/game.ts";
import { formatShortOutlook } from "../game/outlook.ts";

/** The candidates for the move after `ply` others. */
export interface Heatmap {
  ply: number;
  /** Best first, from the view of the side that moves. */
  candidates: Candidate[];
  choice?: Point;
  /** How many of the best have labels, if not the usual number. */
  labels?: number;
  /** True labels them by rank, where their chances mean little, as those of a very short search do. */
  isRough?: boolean;
}

export interface Tile {
  point: Point;
  grade: "strong" | "fair" | "weak";
  /** From 1 for the best down to 0. It sets the size and the opacity. */
  strength: number;
  label: string;
  /** True once the move has been played, when the tiles must not compete with the stones. */
  isQuiet: boolean;
}

const USUAL_LABELS = 4;
/** How far a move may fall behind the best, in logits. Near even, 0.16 is 4 points of win chance. */
const GAP = { strong: 0.16, fair: 0.62, faded: 2 };
/** The farther from even, the less a logit matters: the gaps double at this distance. */
const LOPSIDED = 3;
/** A move with less chance than this is not called strong, even if no other is better. */
const HOPELESS = 0.01;
/** A move that keeps this much chance is not called weak, unless it gives up a proven win. */
const WELL_AHEAD = 0.75;
/** What each further ply to a proven result costs the winner, or gains the loser, in logits. */
const PROVEN_PLY = 0.1;

export function toTiles(heatmap: Heatmap, isQuiet: boolean): Tile[] {
  const { candidates, labels, isRough } = heatmap;
  return candidates.map((candidate, rank) => {
    const gap = gapBetween(candidates[0], candidate);
    const grade = gradeOf(candidate, candidates[0], gap);
    const isLabelled = rank < (labels ?? USUAL_LABELS);
    const label = isRough ? String(rank + 1) : formatShortOutlook(candidate);
    const strength = 1 - Math.min(gap / GAP.faded, 1);
    return { point: candidate.point, grade, strength, label: isLabelled ? label : "", isQuiet };
  });
}

function gradeOf({ winChance, winIn = 0 }: Outlook, best: Outlook, gap: number): Tile["grade"] {
  const staysAhead = winIn > 0 || (winChance >= WELL_AHEAD && best.winIn === undefined);
  if (winIn < 0 || (gap > GAP.fair && !staysAhead)) return "weak";
  return gap <= GAP.strong && winChance >= HOPELESS ? "strong" : "fair";
}

/** Near 0% and 100% chances hardly differ, so moves are compared by their logits. */
function gapBetween(best: Outlook, other: Outlook): number {
  if (Math.sign(best.winIn ?? 0) !== Math.sign(other.winIn ?? 0)) {
    return (other.winIn ?? 0) > 0 ? 0 : GAP.faded;
  }
  if (best.winIn && other.winIn) return Math.max(other.winIn - best.winIn, 0) * PROVEN_PLY;
  const top = logit(best.winChance);
  return Math.max(top - logit(other.winChance), 0) / (1 + Math.abs(top) / LOPSIDED);
}

function logit(chance: number): number {
  const within = Math.min(Math.max(chance, Number.EPSILON), 1 - Number.EPSILON);
  return Math.log(within / (1 - within));
}
