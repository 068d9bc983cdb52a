// One attempt to win as Black from the empty board, against the most stubborn defence.

import * as v from "valibot";
import type { ProofStanding, ProvenMove } from "../../../wasm/gomoku_ai.js";
import { BOOK_SIZE } from "../../game/books.ts";
import { type Description, type Game, gameFrom, type Point, type Rule } from "../../game/game.ts";
import { centre, pointName } from "../../game/points.ts";
import { isLegal, positionOf } from "../../game/position.ts";
import { count, rule } from "../../game/schema.ts";
import { groupBySymmetry } from "../../game/symmetry.ts";

export const FIRST_MOVE = centre(BOOK_SIZE);

const shape = v.object({
  rule,
  moves: v.array(count),
  /** The first reply that White is to make, if the player has chosen one. */
  reply: v.optional(count),
  /** For each of White's moves, the plies within which Black then wins. */
  bounds: v.array(count),
  /** Whether Black's last move has left the known wins. */
  hasStrayed: v.boolean(),
  /** Whether it has taken no help and no second try. */
  isClean: v.boolean(),
});

export type Attempt = v.InferOutput<typeof shape>;

export const attemptSchema = v.pipe(
  shape,
  v.check((attempt) => isLegal(gameOf(attempt))),
);

/** By `replyKey`. */
export const progressSchema = v.object({
  won: v.record(v.string(), v.picklist(["clean", "helped"])),
});
export type Progress = v.InferOutput<typeof progressSchema>;

export interface Reply {
  point: Point;
  /** The plies within which Black wins after it. */
  winIn: number;
}

export function attemptOf(rule: Rule, reply?: Point): Attempt {
  const moves = reply === undefined ? [] : [FIRST_MOVE];
  return { rule, moves, reply, bounds: [], hasStrayed: false, isClean: true };
}

export function describeAttempt({ rule, moves }: Pick<Attempt, "rule" | "moves">): Description {
  return { rule, size: BOOK_SIZE, moves };
}

export function gameOf(attempt: Attempt): Game {
  return gameFrom(describeAttempt(attempt), "humanVsAi");
}

export function isWon(attempt: Attempt): boolean {
  return positionOf(gameOf(attempt)).result === "black";
}

export function awaitsDefence(attempt: Attempt): boolean {
  return attempt.moves.length % 2 === 1 && !attempt.hasStrayed && !isWon(attempt);
}

export function attack(attempt: Attempt, point: Point): Attempt {
  return { ...attempt, moves: [...attempt.moves, point] };
}

/** White's answer, whose `winIn` is negative, or null if Black's move is not known to win. */
export function defend(attempt: Attempt, answer: ProvenMove | null): Attempt {
  if (!answer) return { ...attempt, hasStrayed: true, isClean: false };
  const { moves, bounds } = attempt;
  return { ...attempt, moves: [...moves, answer.point], bounds: [...bounds, -answer.winIn - 1] };
}

/** Goes back to Black's last turn. */
export function takeBack(attempt: Attempt): Attempt {
  const moves = attempt.moves.slice(0, attempt.moves.length % 2 === 1 ? -1 : -2);
  const bounds = attempt.bounds.slice(0, moves.length / 2);
  return { ...attempt, moves, bounds, hasStrayed: false, isClean: false };
}

/**
 * White's first replies that are proven to lose, the most stubborn first. Mirror images count once,
 * under their lowest point, so that progress holds whatever order a later proof gives them.
 */
export function firstReplies(rule: Rule, standing: ProofStanding | null): Reply[] {
  if (standing?.kind !== "defence") return [];
  return groupBySymmetry(describeAttempt({ rule, moves: [FIRST_MOVE] }), standing.moves).flatMap(
    ({ move: { point, winIn }, images }) =>
      winIn === null ? [] : [{ point: Math.min(point, ...images), winIn: -winIn - 1 }],
  );
}

export function replyKey(rule: Rule, point: Point): string {
  return `${rule} ${pointName(point, BOOK_SIZE)}`;
}

/** A clean win stays clean. */
export function withWin(progress: Progress, { rule, moves, isClean }: Attempt): Progress {
  if (moves[0] !== FIRST_MOVE) return progress;
  const key = replyKey(rule, moves[1]);
  return {
    ...progress,
    won: { ...progress.won, [key]: isClean ? "clean" : (progress.won[key] ?? "helped") },
  };
}

export function mergeProgress(present: Progress, restored: Progress): Progress {
  const clean = Object.entries(restored.won).filter(([, mark]) => mark === "clean");
  return { won: { ...restored.won, ...present.won, ...Object.fromEntries(clean) } };
}
