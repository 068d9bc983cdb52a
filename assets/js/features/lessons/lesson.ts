// What a lesson is made of. See "Writing a lesson" in docs/lessons.md.

import { type Game, gameFrom, type Point, type Rule, type Side } from "../../game/game.ts";
import { pointsNamed } from "../../game/points.ts";
import type en from "./messages/en.json";
import { type Choice, type Goal, TASKS, type Task } from "./tasks.ts";

type Prefix<Key, Suffix extends string> = Key extends `${infer Id}.${Suffix}` ? Id : never;
/** An id is one for which the catalogue has words. */
export type LessonId = Prefix<keyof typeof en, "idea">;
export type ChapterId = Prefix<keyof typeof en, "chapter">;

/** Points are written as move text, such as "e5f6". */
export interface Exercise {
  task: Task;
  /** Freestyle unless stated. */
  rule?: Rule;
  size: number;
  /** The position is either the stones of both sides, or the moves of an opening. */
  black?: string;
  white?: string;
  moves?: string;
  /** Who moves among set-up stones. Black unless stated. */
  you?: Side;
  /** Every right first move, or the right choice. The first is the one that is shown. */
  answers: string;
  /** A worked example may show this wrong move, and why it is wrong, in place of its answer. */
  mistake?: string;
}

export interface Lesson {
  id: LessonId;
  /** The first is the worked example, which is shown solved beside the lesson's idea. */
  steps: Exercise[];
}

export interface Chapter {
  id: ChapterId;
  lessons: Lesson[];
}

/** A point of the board, or one of a question's buttons. */
export type Answer = Point | Choice;

export function goalOf({ task }: Exercise): Goal {
  return TASKS[task];
}

export function startOf(exercise: Exercise): Game {
  const { rule = "freestyle", size, black = "", white = "", moves, you = "black" } = exercise;
  const start = { black: pointsNamed(black, size), white: pointsNamed(white, size), toMove: you };
  const stones = moves ? { moves: pointsNamed(moves, size) } : { start, moves: [] };
  return gameFrom({ rule, size, ...stones }, "analysis");
}

export function mistakeOf({ mistake = "", size }: Exercise): Point | undefined {
  return pointsNamed(mistake, size)[0];
}

/** It is empty for a question that is answered with buttons. */
export function answerPoints({ answers, size }: Exercise): Point[] {
  return pointsNamed(answers, size);
}
