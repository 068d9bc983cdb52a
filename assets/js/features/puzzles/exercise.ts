// A position in which the player looks for a win, or for a better move than the one they played.

import * as v from "valibot";
import type { Defence } from "../../../wasm/gomoku_ai.js";
import { type Game, gameFrom, type Point, sideAt } from "../../game/game.ts";
import { isLegal, positionOf } from "../../game/position.ts";
import { count } from "../../game/schema.ts";
import { type Puzzle, puzzleSchema } from "./collection.ts";

/** A move is good enough if it is `best`, or keeps this win chance. */
const goalSchema = v.object({ chance: v.number(), best: count, played: count });

const shape = v.object({
  puzzle: puzzleSchema,
  /** Without a goal, only a forced win will do. */
  goal: v.optional(goalSchema),
  /** The player's moves and the answers to them. */
  moves: v.array(count),
  status: v.picklist(["solving", "solved", "fails", "unproven"]),
  isClean: v.boolean(),
});

export type Exercise = v.InferOutput<typeof shape>;
export type Goal = v.InferOutput<typeof goalSchema>;

export const exerciseSchema = v.pipe(
  shape,
  v.check((exercise) => isLegal(gameOf(exercise))),
);

export function exerciseOf(puzzle: Puzzle, goal?: Goal): Exercise {
  return { puzzle, goal, moves: [], status: "solving", isClean: true };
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

/** The defender's answer to the player's move, which is played out unless the exercise is done. */
export function answer(exercise: Exercise, { ruling, point, winChance }: Defence): Exercise {
  const { goal, moves } = exercise;
  const tried = moves[moves.length - 1];
  if (goal && tried !== goal.played && (tried === goal.best || winChance >= goal.chance)) {
    return { ...exercise, status: "solved" };
  }
  const answered = addMove(exercise, point);
  if (!goal && ruling === "wins") return answered;
  return {
    ...answered,
    status: !goal && ruling === "unproven" ? "unproven" : "fails",
    isClean: false,
  };
}

/** Goes back to the player's last turn. */
export function takeBack(exercise: Exercise): Exercise {
  const { moves } = exercise;
  return {
    ...exercise,
    status: "solving",
    moves: moves.slice(0, moves.length % 2 === 1 ? -1 : -2),
  };
}
