// The changes of state of a game's review.

import { descriptionOf, hasPass, isHuman, sideAt } from "./game.js";
import { mergeProgress, startExercise } from "./puzzles.js";
import { judgementAt, keyOf, shownPly, shownReview } from "./state.js";
import { dismiss, showPly } from "./transitions.js";

/** @import { Summary } from "./analysis.js" */
/** @import { Game } from "./game.js" */
/** @import { Puzzle } from "./puzzles.js" */
/** @import { State } from "./state.js" */

/** @param {State} state */
export function canReview({ game, latest, engineError }) {
  const isFree = game.mode === "analysis" || Boolean(latest?.result);
  return isFree && game.moves.length > 0 && !hasPass(game) && engineError === null;
}

/**
 * Starts a review, or goes on with one that was cancelled.
 * @param {State} state
 * @returns {State}
 */
export function startReview(state) {
  if (!canReview(state)) return state;
  const { game } = state;
  const findings = Array.from({ length: game.moves.length + 1 }, () => null);
  const review = shownReview(state) ?? { key: keyOf(game), findings, summary: null };
  return { ...dismiss(state), review: { ...review, running: review.findings.includes(null) } };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function cancelReview(state) {
  return { ...state, review: state.review && { ...state.review, running: false } };
}

/**
 * Once the review is complete, its missed wins become puzzles, and it shows the losing move to a
 * player who is not looking at another.
 * @param {State} state
 * @param {{ findings: unknown[], summary: Summary }} progress
 * @returns {State}
 */
export function showFindings(state, { findings, summary }) {
  const { game, pastPly } = state;
  const running = findings.includes(null);
  const next = { ...state, review: { key: keyOf(game), findings, summary, running } };
  if (running) return next;
  const own = summary.moves.flatMap((judgement, ply) =>
    judgement?.missedWin && isHuman(game, sideAt(game, ply)) ? [puzzleAt(game, ply)] : [],
  );
  const done = {
    ...next,
    puzzleProgress: mergeProgress(state.puzzleProgress, { solved: {}, own }),
  };
  return summary.losingMove && pastPly === null
    ? showVerdict(done, summary.losingMove, "refutation")
    : done;
}

/**
 * Shows a move with its refutation, or the position before it with the better line.
 * @param {State} state
 * @param {number} number The move's, from 1.
 * @param {"refutation" | "better" | null} preview
 * @returns {State}
 */
export function showVerdict(state, number, preview) {
  return { ...dismiss(showPly(state, preview === "better" ? number - 1 : number)), preview };
}

/**
 * The number of the move that the review is speaking of.
 * @param {State} state
 */
export function reviewedMove(state) {
  return shownPly(state) + Number(state.preview === "better");
}

/**
 * Lets the player look for a better move. It need make up only two thirds of what was lost.
 * @param {State} state
 * @returns {State}
 */
export function tryAgain(state) {
  const { game } = state;
  const ply = reviewedMove(state) - 1;
  const judgement = judgementAt(state, ply);
  if (!judgement) return state;
  const { bestChance, winChance, bestLine, missedWin } = judgement;
  const goal = {
    chance: (2 * bestChance + winChance) / 3,
    best: bestLine[0],
    played: game.moves[ply].point,
  };
  return startExercise(state, {
    puzzle: puzzleAt(game, ply),
    goal: missedWin ? undefined : goal,
    review: { activity: game.mode === "analysis" ? "analysis" : "play", ply: ply + 1 },
  });
}

/**
 * @param {Game} game
 * @param {number} ply
 * @returns {Puzzle}
 */
function puzzleAt(game, ply) {
  const position = descriptionOf(game, ply);
  return { id: JSON.stringify(position), grade: "own", position };
}
