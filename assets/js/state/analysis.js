// What the engine thinks of a position.

/** @import { Game, Point, Tactic } from "./game.js" */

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

/** @typedef {Outlook & { score: number, line: Point[] }} Line */

/**
 * One search: its best line, and its candidates, best first. On the analysis board it has several
 * `lines`. A move from the book has one too, which took no nodes or time.
 * @typedef {Line & Effort & { candidates: Candidate[], lines?: Line[], book?: true }} Analysis
 */

/**
 * The book's moves, best first. The AI picks among the playable ones.
 * @typedef {{ depth: number, moves: (Candidate & { score: number, playable: boolean })[] }} BookAdvice
 */

/**
 * @typedef {object} Hint
 * @property {"canWin" | "facesFour" | "facesThree" | "facesVcf" | "facesVct" | "calm"} warning
 * @property {[Point, Point]} area Its top left and bottom right corners.
 * @property {Point[]} line
 * @property {Tactic} tactic
 * @property {"makesFive" | "winsByForce" | "blocksFour" | "lastsLongest" | "counterattacks" | "blocksThree"
 *   | "stopsAttack" | "attacks" | "builds" | "hinders"} reason
 * @property {number} winChance
 * @property {number} [winIn]
 */

/**
 * The verdict on one move, from its player's view.
 * @typedef {object} Judgement
 * @property {"forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder"} grade
 * @property {Tactic} tactic
 * @property {number} winChance
 * @property {number} [winIn]
 * @property {number} bestChance
 * @property {number} [bestWinIn]
 * @property {Point[]} bestLine
 * @property {Point[]} refutation
 * @property {boolean} missedWin
 */

/**
 * A review so far. It grows from the last move back, and has its totals once it is complete.
 * @typedef {{ moves: (Judgement | null)[], accuracy: (number | null)[], losingMove: number | null }} Summary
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
