import type { Heatmap } from "../../board/heatmap.ts";
import { type Analysis, FULL_STRENGTH, type Shown, sideAt } from "../../game/game.ts";
import { credibleCandidates } from "../../game/search.ts";

export interface PlacedSearch {
  /** The search was for the move after this many others. */
  ply: number;
  analysis: Analysis;
}

/** The search that is running in the position on show, or else the one that chose its last move. */
export function shownSearch({ game, ply }: Shown, live: Analysis | null): PlacedSearch | null {
  if (live && ply === game.moves.length) return { ply, analysis: live };
  const analysis = game.moves[ply - 1]?.analysis;
  return analysis ? { ply: ply - 1, analysis } : null;
}

export function heatmapOf({ game }: Shown, { ply, analysis }: PlacedSearch): Heatmap {
  const choice = analysis.line[0];
  if (analysis.book || analysis.proof)
    return { ply, choice, candidates: analysis.candidates, isRough: analysis.ranked };
  if (game.players[sideAt(game, ply)].level === FULL_STRENGTH) {
    return { ply, choice, candidates: credibleCandidates(analysis.candidates, [analysis]) };
  }
  // A level does not always play the move that it thinks best, so its choice keeps its own rank.
  const { candidates, winChance } = analysis;
  const weighed = candidates.length > 0 ? candidates : [{ point: choice, winChance }];
  return { ply, choice, candidates: weighed, isRough: true };
}
