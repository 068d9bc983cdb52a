// Turns a search's candidates into tiles.

import { plannedLine, shownAnalysis, shownReview } from "../../state/state.js";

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
  const { game, shown, settings, solver, selected, hint, editor } = state;
  if (solver || selected !== null || hint || editor || plannedLine(state).length > 0) return [];
  if (game.mode === "explorer") {
    return toTiles(shown?.book?.moves ?? []).map((tile) => ({ ...tile, labelled: true }));
  }
  // A review knows better than the searches that were made during the game.
  const analysis = shownReview(state) ? null : shownAnalysis(state);
  if (!analysis || !settings.heatmap) return [];
  const tiles = toTiles(credible(analysis));
  const deep = analysis.lines?.length ?? 0;
  return deep > 1 ? tiles.map((tile, rank) => ({ ...tile, labelled: rank < deep })) : tiles;
}

/**
 * The candidates come from a shallow search. Once the full one has a proof, their estimates would
 * contradict it, so only proofs remain. Where it has several lines, those come first.
 * @param {Analysis} analysis
 * @returns {Candidate[]}
 */
function credible(analysis) {
  const { candidates, lines = [], winIn } = analysis;
  if (winIn === undefined && lines.length < 2) return candidates;
  const deep = (lines.length > 0 ? lines : [analysis]).map(({ line, winChance, winIn }) => ({
    point: line[0],
    winChance,
    winIn,
  }));
  const ceiling = deep[deep.length - 1].winChance;
  const others = candidates
    .filter((other) => deep.every(({ point }) => point !== other.point))
    .filter((other) => winIn === undefined || other.winIn !== undefined)
    .map((other) => ({ ...other, winChance: Math.min(other.winChance, ceiling) }));
  return [...deep, ...others];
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
