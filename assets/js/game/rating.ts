// A player's strength by Glicko-2, on the scale of the AI's levels.

import glicko2 from "glicko2-lite";
import * as v from "valibot";

/** A visitor may be a novice or a master, so the first results move the rating far. */
const FIRST_DEVIATION = 400;
/** People improve, and a rating that has become certain would no longer follow them. */
const LEAST_DEVIATION = 70;
/** An opponent's or a puzzle's rating is itself an estimate. */
const OPPONENT_DEVIATION = 60;
const SETTLED_DEVIATION = 130;
/** What the latest result adds to an opponent, and the share of that which is left a game later. */
const [FORM_POINTS, FORM_MEMORY] = [70, 0.88];

export const ratingSchema = v.object({
  rating: v.number(),
  deviation: v.number(),
  volatility: v.number(),
});

export type Rating = v.InferOutput<typeof ratingSchema>;

export const FIRST_RATING: Rating = { rating: 900, deviation: FIRST_DEVIATION, volatility: 0.06 };

/** The rating after one more result, where `score` is 1 for a win and 0.5 for a draw. */
export function rate(old: Rating, opponent: number, score: number): Rating {
  const result: [number, number, number] = [opponent, OPPONENT_DEVIATION, score];
  const { rating, rd, vol } = glicko2(old.rating, old.deviation, old.volatility, [result]);
  return { rating, deviation: Math.max(rd, LEAST_DEVIATION), volatility: vol };
}

/** "1240", or "1240?" while there are too few results to trust it. */
export function formatRating({ rating, deviation }: Rating): string {
  return `${Math.round(rating)}${deviation > SETTLED_DEVIATION ? "?" : ""}`;
}

/**
 * The strength of a fair opponent after games with `scores`, the latest last. A rating catches up
 * slowly with someone far from it, so a run of wins or of losses moves the opponent ahead of it.
 */
export function fairOpponent({ rating }: Rating, scores: number[]): number {
  const form = scores.reduce((sum, score) => FORM_MEMORY * sum + 2 * score - 1, 0);
  return Math.max(Math.round(rating + FORM_POINTS * form), 0);
}
