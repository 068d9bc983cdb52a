// A search's request and its result, between the page's terms and the engine's.

import type { Cell, SearchResult, Variation } from "../../wasm/gomoku_ai.js";
import type { Analysis, Candidate, Outlook, Point } from "./game.ts";
import type { Position } from "./position.ts";

export type Line = Outlook & { score: number; line: Point[] };
export type Search = Analysis & { lines: Line[] };

const MOST_CANDIDATES = 16;

export function requestFor({ cells, toMove, rule }: Position, timeMs: number) {
  return { cells, isBlackTurn: toMove === "black", rule, timeMs };
}

export function pointOf({ r, c }: Cell, size: number): Point {
  return r * size + c;
}

export function toSearch(report: SearchResult, toPoint: (cell: Cell) => Point): Search {
  const { depth, nodes, nps, timeMs } = report;
  const toLine = ({ winChance, winIn, score, pv }: Variation): Line => ({
    winChance,
    winIn,
    score,
    line: pv.map(toPoint),
  });
  const candidates = report.heatmap
    .slice(0, MOST_CANDIDATES)
    .map((entry) => ({ point: toPoint(entry), winChance: entry.winChance, winIn: entry.winIn }));
  const lines = (report.lines ?? [report]).map(toLine);
  return { ...toLine(report), depth, nodes, nps, timeMs, candidates, lines };
}

/**
 * The candidates of a full search. Its own lines come first. The others have only a shallow score,
 * which must not outshine the deep ones or contradict a proof.
 */
export function credibleCandidates(shallow: Candidate[], lines: Line[]): Candidate[] {
  const deep = lines.map(({ line, winChance, winIn }) => ({ point: line[0], winChance, winIn }));
  const worst = deep[deep.length - 1];
  const isLost = (worst.winIn ?? 0) < 0;
  // The shallow scores keep their distances, counted down from the worst deep one.
  const anchor = shallow.find(({ point }) => point === worst.point) ?? shallow[0];
  const others = shallow
    .filter(({ point }) => deep.every((line) => line.point !== point))
    .map((other) => {
      if (isLost) return { ...other, winChance: 0, winIn: other.winIn ?? worst.winIn };
      if (other.winIn !== undefined || worst.winIn !== undefined) return other;
      return { ...other, winChance: below(worst.winChance, anchor.winChance, other.winChance) };
    });
  return [...deep, ...others];
}

/** The chance whose odds are to those of `top` as the odds of `other` are to those of `anchor`. */
function below(top: number, anchor: number, other: number): number {
  if (other >= anchor) return top;
  const [ours, theirs] = [top * other * (1 - anchor), (1 - top) * (1 - other) * anchor];
  return ours > 0 ? ours / (ours + theirs) : Math.min(top, other);
}
