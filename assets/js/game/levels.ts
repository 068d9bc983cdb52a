// The AI's levels, which are also the scale on which people are rated and coached.

import { level_ratings, outlook_at_level } from "../../wasm/gomoku_ai.js";
import type { Outlook, Player } from "./game.ts";
import { t } from "./messages/index.ts";

export function levelName(level: number): string {
  return t(`level${level}` as "level1");
}

/** Such as "4 · Club". */
export function numberedLevel(level: number): string {
  return `${level} · ${levelName(level)}`;
}

export function ratingOf({ level, rating }: Player): number {
  return rating ?? level_ratings()[level - 1];
}

export function nearestLevel(rating: number): number {
  const gaps = [...level_ratings()].map((each) => Math.abs(each - rating));
  return gaps.indexOf(Math.min(...gaps)) + 1;
}

/** The chance between two players of `level`, and the proof only if they could find it. */
export function atLevel({ winChance, winIn }: Outlook, level: number): Outlook {
  return outlook_at_level({ winChance, winIn }, level);
}
