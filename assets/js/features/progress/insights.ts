// What the player's games add up to.

import type { Cause, Opening, Review } from "../../../wasm/gomoku_ai.js";
import { type Game, pointsOf, type Side, sideAt } from "../../game/game.ts";
import { positionOf } from "../../game/position.ts";
import { statedOutcome } from "../../game/record.ts";
import { SIDES } from "../../game/schema.ts";
import { lineFrom } from "../../game/tree.ts";

/** A finished game of the player's. */
export interface OwnGame {
  game: Game;
  side: Side;
  /** 1 for a win and 0.5 for a draw. */
  score: number;
  opening: Opening | null;
  playedAt: number;
}

export interface Tally {
  won: number;
  lost: number;
  drawn: number;
}

/** The player's part of one review. */
export interface Faults {
  accuracy: number | null;
  errors: { cause: Cause; loss: number }[];
}

/** Gives null for a game with no result. Of a study, it takes the main line. */
export function ownGame(saved: Game, side: Side, savedAt: number): OwnGame | null {
  const line = saved.tree ? lineFrom(saved.tree, 0) : pointsOf(saved);
  const game = { ...saved, tree: undefined, moves: line.map((point) => ({ point })) };
  const { result: onBoard, opening } = positionOf(game);
  const result = statedOutcome(game)?.result ?? onBoard;
  if (!result) return null;
  const score = result === "draw" ? 0.5 : Number(result === side);
  return { game, side, score, opening, playedAt: statedDate(game) ?? savedAt };
}

/** Only a date that begins with its year can be read without a guess. */
function statedDate({ info }: Game): number | null {
  const [, year, month = "1", day = "1"] =
    /^\s*(\d{4})(?:[-./](\d\d?))?(?:[-./](\d\d?))?/.exec(info?.date ?? "") ?? [];
  return year ? new Date(Number(year), Number(month) - 1, Number(day)).getTime() : null;
}

export function tally(games: OwnGame[]): Tally {
  const [won, lost, drawn] = [1, 0, 0.5].map(
    (wanted) => games.filter(({ score }) => score === wanted).length,
  );
  return { won, lost, drawn };
}

/** The most played first. An opening is another matter from the other side, so it counts apart. */
export function byOpening(games: OwnGame[]): { opening: Opening; side: Side; games: OwnGame[] }[] {
  const groups = new Map<string, { opening: Opening; side: Side; games: OwnGame[] }>();
  for (const game of games) {
    const { opening, side } = game;
    if (!opening) continue;
    const group = groups.get(opening.code + side) ?? { opening, side, games: [] };
    group.games.push(game);
    groups.set(opening.code + side, group);
  }
  return [...groups.values()].sort((a, b) => b.games.length - a.games.length);
}

export function faultsIn({ game, side }: OwnGame, { accuracy, moves }: Review): Faults {
  const errors = moves.flatMap((judgement, ply) =>
    judgement?.explanation && sideAt(game, ply) === side
      ? [{ cause: judgement.explanation.cause, loss: judgement.loss }]
      : [],
  );
  return { accuracy: accuracy[SIDES.indexOf(side)], errors };
}

/** The causes by the win chance that they cost in all, the dearest first. */
export function costliest(all: Faults[]): { cause: Cause; times: number; loss: number }[] {
  const totals = new Map<Cause, { cause: Cause; times: number; loss: number }>();
  for (const { cause, loss } of all.flatMap(({ errors }) => errors)) {
    const total = totals.get(cause) ?? { cause, times: 0, loss: 0 };
    totals.set(cause, { cause, times: total.times + 1, loss: total.loss + loss });
  }
  return [...totals.values()].sort((a, b) => b.loss - a.loss || b.times - a.times);
}
