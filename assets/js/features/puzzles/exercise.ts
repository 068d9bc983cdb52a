// A position in which the player looks for a win or a defence.

import * as v from "valibot";
import type { Defence } from "../../../wasm/gomoku_ai.js";
import { type Game, gameFrom, type Point, sideAt } from "../../game/game.ts";
import { isLegal, positionOf } from "../../game/position.ts";
import { count } from "../../game/schema.ts";
import { type Puzzle, puzzleSchema } from "./puzzle.ts";

/** A longer counter-attack says less about a failed attack than the defence to it does. */
const LONGEST_COUNTER = 7;

const shape = v.object({
  puzzle: puzzleSchema,
  /** The player's moves and the answers to them. */
  moves: v.array(count),
  status: v.picklist(["solving", "solved", "fails", "unproven"]),
  isClean: v.boolean(),
  /** The opponent's win after the player's last move. */
  refutation: v.optional(v.array(count)),
  /** What this attempt did to the player's rating, if it counted. */
  ratingChange: v.optional(v.number()),
  /** The day whose daily puzzle it is. */
  daily: v.optional(v.number()),
});

export type Exercise = v.InferOutput<typeof shape>;

export const exerciseSchema = v.pipe(
  shape,
  v.check(({ moves, refutation = [], ...rest }) =>
    isLegal(gameOf({ ...rest, moves: [...moves, ...refutation] })),
  ),
);

export function exerciseOf(puzzle: Puzzle): Exercise {
  return { puzzle, moves: [], status: "solving", isClean: true };
}

export function gameOf({ puzzle: { position }, moves }: Exercise): Game {
  return {
    ...gameFrom({ ...position, moves: [...position.moves, ...moves] }, "humanVsAi"),
    humanSide: sideAt(position, position.moves.length),
  };
}

export function awaitsAnswer({ moves, status }: Exercise): boolean {
  return status === "solving" && moves.length % 2 === 1;
}

/** Adds a move by either side, and ends the exercise if that ends the game. */
export function addMove(exercise: Exercise, point: Point): Exercise {
  const next = { ...exercise, moves: [...exercise.moves, point] };
  const game = gameOf(next);
  const { result } = positionOf(game);
  if (!result) return next;
  return result === game.humanSide
    ? { ...next, status: "solved" }
    : { ...next, status: "fails", isClean: false };
}

/** Judges a defence by the opponent's win after it, which is empty if there is none. */
export function judgeDefence(exercise: Exercise, refutation: Point[]): Exercise {
  if (refutation.length === 0) return { ...exercise, status: "solved" };
  return { ...exercise, status: "fails", isClean: false, refutation };
}

/** The defender's answer to the player's move. A quick win of the defender's is drawn, and not played. */
export function answer(
  exercise: Exercise,
  { ruling, point }: Defence,
  refutation: Point[] = [],
): Exercise {
  if (refutation.length > 0 && refutation.length <= LONGEST_COUNTER) {
    return judgeDefence(exercise, refutation);
  }
  const answered = addMove(exercise, point);
  if (ruling === "wins") return answered;
  // Such a move may well win, so it is not held against the player.
  if (ruling === "unproven") return { ...answered, status: "unproven" };
  return { ...answered, status: "fails", isClean: false };
}

/** Goes back to the player's last turn. */
export function takeBack(exercise: Exercise): Exercise {
  const { moves } = exercise;
  return {
    ...exercise,
    status: "solving",
    refutation: undefined,
    moves: moves.slice(0, moves.length % 2 === 1 ? -1 : -2),
  };
}

/** The rest of the puzzle's line, unless the play has left it. In a defence it is the threat. */
export function knownLine({ puzzle, moves }: Exercise): Point[] | undefined {
  const isOnLine = moves.every((point, ply) => point === puzzle.line?.[ply]);
  return isOnLine ? puzzle.line?.slice(moves.length) : undefined;
}
