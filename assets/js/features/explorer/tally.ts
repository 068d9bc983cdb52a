// What the player's imported games say about a position.

import { symmetries } from "../../../wasm/gomoku_ai.js";
import type { Description, Point, Side } from "../../game/game.ts";
import { PositionMatcher } from "../../game/matching.ts";
import { PASS } from "../../game/schema.ts";
import { fold } from "../../i18n/fold.ts";
import type { ImportedGame } from "../../storage/library/index.ts";

export const MOST_GAMES_LISTED = 20;

/** A game matches if one of its players, on `side`, has all the words of `name`. */
export interface PlayerFilter {
  name: string;
  side: Side | "either";
}

/** `count` includes the games that state no result. */
export interface Results {
  count: number;
  black: number;
  draw: number;
  white: number;
}

export interface Tally {
  total: Results;
  /** The most played first. Mirror images are counted as one. */
  moves: (Results & { point: Point })[];
  /** The latest that reached the position, in any order of moves and any orientation. */
  games: ImportedGame[];
  /** How many were left out for their rule or their board's size. */
  otherRuleCount: number;
}

export function tally(all: ImportedGame[], position: Description, filter: PlayerFilter): Tally {
  const [matcher, isWanted] = [new PositionMatcher(position), playerTest(filter)];
  const maps = symmetries(position);
  const firstImages = maps[0].map((point) => Math.min(...maps.map((map) => map[point])));
  const [total, byMove, games] = [noResults(), new Map<Point, Results>(), [] as ImportedGame[]];
  let otherRuleCount = 0;
  for (const game of all) {
    if (game.rule !== position.rule || game.size !== position.size) {
      otherRuleCount++;
      continue;
    }
    const orientations = orientationsOf(game.line, matcher);
    if (!orientations || !isWanted(game)) continue;
    count(total, game);
    keepIfLate(games, game);
    if (game.line.length === matcher.ply) continue;
    const next = matcher.image(orientations, game.line.charCodeAt(matcher.ply) - 1);
    const point = firstImages[next] ?? PASS;
    byMove.set(point, count(byMove.get(point) ?? noResults(), game));
  }
  const moves = [...byMove].map(([point, results]) => ({ point, ...results }));
  moves.sort((a, b) => b.count - a.count || a.point - b.point);
  return { total, moves, games, otherRuleCount };
}

function orientationsOf(line: string, matcher: PositionMatcher): number {
  let [orientations, passes] = [line.length < matcher.ply ? 0 : matcher.all, 0];
  for (let ply = 0; ply < matcher.ply && orientations; ply++) {
    const point = line.charCodeAt(ply) - 1;
    orientations = matcher.after(orientations, ply, point);
    if (point === PASS) passes++;
  }
  return passes === matcher.passes ? orientations : 0;
}

function playerTest({ name, side }: PlayerFilter): (game: ImportedGame) => boolean {
  const words = fold(name).split(/\s+/).filter(Boolean);
  if (words.length === 0) return () => true;
  const answers = new Map<string, boolean>();
  const isNamed = (player: string) => {
    if (!answers.has(player)) {
      const folded = fold(player);
      answers.set(
        player,
        words.every((word) => folded.includes(word)),
      );
    }
    return answers.get(player) === true;
  };
  return ({ black, white }) =>
    (side !== "white" && isNamed(black)) || (side !== "black" && isNamed(white));
}

function noResults(): Results {
  return { count: 0, black: 0, draw: 0, white: 0 };
}

function count(results: Results, { result }: ImportedGame): Results {
  results.count++;
  if (result) results[result]++;
  return results;
}

function keepIfLate(latest: ImportedGame[], game: ImportedGame): void {
  let at = latest.length;
  while (at > 0 && latest[at - 1].date < game.date) at--;
  if (at === MOST_GAMES_LISTED) return;
  latest.splice(at, 0, game);
  latest.length = Math.min(latest.length, MOST_GAMES_LISTED);
}
