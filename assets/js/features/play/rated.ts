// Which games count towards the player's rating, and the opponent that follows it.

import { FULL_STRENGTH, type Game, opponent, type Player } from "../../game/game.ts";
import { nearestLevel, ratingOf } from "../../game/levels.ts";
import { positionOf } from "../../game/position.ts";

/** The levels' ratings do not hold on a small board, where most games are drawn. */
const SMALLEST_SIZE = 13;

/** An opponent of any strength. Its level decides how much of the book it knows. */
export function matchedPlayer(rating: number, style: Player["style"]): Player {
  const level = Math.min(nearestLevel(rating), FULL_STRENGTH - 1);
  return { level, style, rating };
}

/** What a finished game does to the rating, or null if it does nothing. A helped win is a draw. */
export function ratedResult(game: Game): { opponent: number; score: 0 | 0.5 | 1 } | null {
  const { mode, humanSide, players, size, isUnrated, isHelped } = game;
  const { result } = positionOf(game);
  if (!result || mode !== "humanVsAi" || isUnrated || size < SMALLEST_SIZE) return null;
  const score = result === opponent(humanSide) ? 0 : result === humanSide && !isHelped ? 1 : 0.5;
  return { opponent: ratingOf(players[opponent(humanSide)]), score };
}
