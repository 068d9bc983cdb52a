// A series of games between two AIs, who change colours after each.

import * as v from "valibot";
import type { Game, Move, Setup, Side } from "../../game/game.ts";
import { positionOf } from "../../game/position.ts";
import { count, setupSchema } from "../../game/schema.ts";
import { seatOf } from "./opening.ts";

export const SERIES_LENGTHS = [1, 2, 10, 20, 100];

export const seriesSchema = v.object({
  length: count,
  /** That of the first game, in which AI 1 has Black. */
  setup: setupSchema,
  /** The winner of each game before the one on the board, with 0 for a draw. */
  winners: v.array(v.picklist([0, 1, 2])),
});

export type Series = v.InferOutput<typeof seriesSchema>;

/** Which AI, 1 or 2, has `side` in the game on the board. */
export function contestantOf({ winners }: Series, game: Game, side: Side): 1 | 2 {
  return (seatOf(game, side) === 1) === (winners.length % 2 === 0) ? 1 : 2;
}

/** The winners so far, with that of the game on the board once it is over. */
export function winnersOf(series: Series, game: Game): Series["winners"] {
  const { result } = positionOf(game);
  if (!result) return series.winners;
  return [...series.winners, result === "draw" ? 0 : contestantOf(series, game, result)];
}

/** The points of AI 1 and of AI 2. A draw is half a point each. */
export function scoreOf(series: Series, game: Game): number[] {
  const winners = winnersOf(series, game);
  const total = (winner: number) => winners.filter((each) => each === winner).length;
  return [1, 2].map((contestant) => total(contestant) + total(0) / 2);
}

/** What follows `game`, or null unless it is over and another is due. */
export function nextInSeries(
  series: Series,
  game: Game,
): { series: Series; setup: Setup; moves: Move[] } | null {
  const winners = winnersOf(series, game);
  if (winners === series.winners || winners.length >= series.length) return null;
  const { black, white } = series.setup.players;
  const isReturn = winners.length % 2 === 1;
  const players = isReturn ? { black: white, white: black } : { black, white };
  // Each drawn opening is played from both sides, and a position that was given is kept throughout.
  const keepsOpening = game.opening === "free" || (game.opening === "even" && isReturn);
  const given = game.moves.findIndex(({ analysis }) => analysis);
  const moves = keepsOpening ? game.moves.slice(0, Math.max(given, 0)) : [];
  return { series: { ...series, winners }, setup: { ...series.setup, players }, moves };
}
