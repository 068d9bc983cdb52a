// What the engine thinks of a position.

/** @import { Game, Point } from "./game.js" */

/**
 * Prospects from the view of the side to move.
 * @typedef {object} Outlook
 * @property {number} winChance From 0 to 1.
 * @property {number} [winIn] Plies to a proven win, negative for a proven loss.
 */

/** @typedef {Outlook & { point: Point }} Candidate */

/**
 * @typedef {object} Effort
 * @property {number} depth
 * @property {number} nodes
 * @property {number} nps
 * @property {number} timeMs
 */

/**
 * One search: its raw score, its best line, and its candidates, best first.
 * @typedef {Outlook & Effort & { score: number, line: Point[], candidates: Candidate[] }} Analysis
 */

/**
 * @typedef {object} Solution
 * @property {"win" | "none" | "unknown"} result
 * @property {Point[]} line
 */

/**
 * The same prospects one ply later, so from the other side's view.
 * @param {Outlook} outlook
 * @returns {Outlook}
 */
export function afterMove({ winChance, winIn }) {
  if (winIn === undefined) return { winChance: 1 - winChance };
  return { winChance: 1 - winChance, winIn: Math.sign(winIn) - winIn };
}

/**
 * What the game's past searches say about the position after `ply` moves.
 * @param {Game} game
 * @param {number} ply
 * @returns {Outlook | null}
 */
export function recordedOutlook({ moves }, ply) {
  const [next, last, earlier] = [0, 1, 2].map((back) => moves[ply - back]?.analysis);
  if (next) return next;
  if (last) return afterMove(last);
  // A human has moved since this search, so its proof may no longer hold.
  return earlier ? { winChance: earlier.winChance } : null;
}
