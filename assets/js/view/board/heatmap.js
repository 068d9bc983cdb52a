// Turns a search's candidates into tiles.

import { shownAnalysis } from "../../state/state.js";

/** @import { Analysis, Candidate } from "../../state/analysis.js" */
/** @import { State } from "../../state/state.js" */

/**
 * @typedef {object} Tile
 * @property {Candidate} candidate
 * @property {"strong" | "fair" | "weak"} grade
 * @property {number} strength From 1 for the best down to 0. It sets the size and the opacity.
 * @property {boolean} labelled
 */

const MOST_LABELS = 4;
/** Win chance given up against the best candidate. */
const GAP = { strong: 0.04, fair: 0.15, faded: 0.4 };

/**
 * @param {State} state
 * @returns {Tile[]}
 */
export function shownHeatmap(state) {
  const analysis = shownAnalysis(state);
  const boardIsFree = state.solver === null && state.selected === null;
  return analysis && state.settings.heatmap && boardIsFree ? toTiles(credible(analysis)) : [];
}

/**
 * The candidates come from a shallow search. Once the full one has a proof, their estimates would
 * contradict it, so only proofs remain.
 * @param {Analysis} analysis
 * @returns {Candidate[]}
 */
function credible({ candidates, line: [point], winChance, winIn }) {
  if (winIn === undefined) return candidates;
  const proven = candidates.filter((other) => other.point !== point && other.winIn !== undefined);
  return [{ point, winChance, winIn }, ...proven];
}

/**
 * @param {Candidate[]} candidates Best first.
 * @returns {Tile[]}
 */
export function toTiles(candidates) {
  return candidates.map((candidate, rank) => {
    const gap = gapBetween(candidates[0], candidate);
    const grade = gap <= GAP.strong ? "strong" : gap <= GAP.fair ? "fair" : "weak";
    const strength = 1 - Math.min(gap / GAP.faded, 1);
    return { candidate, grade, strength, labelled: rank < MOST_LABELS && grade !== "weak" };
  });
}

/**
 * @param {Candidate} best
 * @param {Candidate} candidate
 */
function gapBetween(best, candidate) {
  const gap = Math.max(best.winChance - candidate.winChance, 0);
  // Near 0% and 100% the chances hardly differ, but giving up a proven result always matters.
  const sameVerdict = Math.sign(best.winIn ?? 0) === Math.sign(candidate.winIn ?? 0);
  return sameVerdict ? gap : Math.max(gap, 2 * GAP.fair);
}
