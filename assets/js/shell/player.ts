// The person at the board: their rating, their names in files, and the level at which to coach them.

import { computed } from "@preact/signals";
import * as v from "valibot";
import { FIRST_GAME, type Game, opponent, type Side } from "../game/game.ts";
import { nearestLevel } from "../game/levels.ts";
import { FIRST_RATING, fairOpponent, type Rating, rate } from "../game/rating.ts";
import { count, SIDES } from "../game/schema.ts";
import { progressValue } from "../storage/progress.ts";
import { settings } from "./settings.ts";

/** With fewer rated games, the opponent that someone chooses says more about them than their rating. */
const TELLING_GAMES = 3;

const resultSchema = v.object({
  /** The game's. */
  id: v.string(),
  at: count,
  opponent: v.pipe(count, v.maxValue(5000)),
  score: v.picklist([0, 0.5, 1]),
});
export type Result = v.InferOutput<typeof resultSchema>;

/** The rating is worked out from these, so that two devices' results can be joined. */
const results = progressValue(
  { key: "gomoku.rating", version: 1, schema: v.array(resultSchema) },
  [],
  joinResults,
);

export const names = progressValue(
  { key: "gomoku.names", version: 1, schema: v.array(v.string()) },
  [],
  (present, restored) => [...new Set([...present, ...restored])],
);

/** Each rated game, with the rating after it. */
export const ratedGames = computed(() => {
  let rating = FIRST_RATING;
  return results.current.value.map((result) => {
    rating = rate(rating, result.opponent, result.score);
    return { ...result, rating };
  });
});

export const rating = computed<Rating>(() => ratedGames.value.at(-1)?.rating ?? FIRST_RATING);

/** The rating of the opponent that follows the player. */
export const matchedRating = computed(() =>
  fairOpponent(
    rating.value,
    ratedGames.value.map(({ score }) => score),
  ),
);

/** Only a game's first result counts. */
export function addResult(result: Result): void {
  results.update((old) => joinResults(old, [result]));
}

function joinResults(present: Result[], more: Result[]): Result[] {
  const ids = new Set(present.map(({ id }) => id));
  return [...present, ...more.filter(({ id }) => !ids.has(id))].sort((a, b) => a.at - b.at);
}

export function coachLevel(game: Game = FIRST_GAME): number {
  if (settings.value.coachLevel > 0) return settings.value.coachLevel;
  if (ratedGames.value.length >= TELLING_GAMES) return nearestLevel(rating.value.rating);
  const { players, humanSide } = game.mode === "humanVsAi" ? game : FIRST_GAME;
  return players[opponent(humanSide)].level;
}

/** Files differ in case, width and spacing. */
export function isOwnName(name = ""): boolean {
  const fold = (text: string) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
  return fold(name) !== "" && names.current.value.some((own) => fold(own) === fold(name));
}

/** The side that the player had in a game, if that can be told. */
export function ownSide({ mode, humanSide, info }: Game): Side | null {
  if (mode === "humanVsAi") return humanSide;
  const sides = SIDES.filter((side) => isOwnName(info?.[side]));
  return sides.length === 1 ? sides[0] : null;
}
