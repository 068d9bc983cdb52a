// Where the player is in a lesson.

import * as v from "valibot";
import type { Point } from "../../game/game.ts";
import { count } from "../../game/schema.ts";
import { type Attempt, attemptAt, withAnswer } from "./attempt.ts";
import type { Lesson } from "./lesson.ts";
import { CHOICES } from "./tasks.ts";

export interface Place {
  lesson: Lesson;
  /** Step 0 is the worked example. */
  step: number;
  /** How many steps from the start are behind the player. */
  passed: number;
  attempt: Attempt;
  /** A move that is on the board, and not yet answered. */
  pending?: Point;
  /** The move that the player has asked to see. */
  way?: Point;
}

/** Only the answers are stored, and they are judged again when they are read. */
export const storedPlaceSchema = v.object({
  id: v.string(),
  step: count,
  passed: count,
  answers: v.array(v.union([count, v.picklist(CHOICES)])),
});

type StoredPlace = v.InferOutput<typeof storedPlaceSchema>;

export function placeAt(lesson: Lesson, step = 0, passed = 1): Place {
  return { lesson, step, passed, attempt: attemptAt(lesson.steps[step]) };
}

export function withAttempt({ lesson, step, passed }: Place, attempt: Attempt): Place {
  const isSolved = attempt.verdict?.outcome === "solved";
  return { lesson, step, attempt, passed: isSolved ? Math.max(passed, step + 1) : passed };
}

export function toStored({ lesson, step, passed, attempt, pending }: Place): StoredPlace {
  return { id: lesson.id, step, passed, answers: attempt.answers.concat(pending ?? []) };
}

/** The start of `lesson`, unless `stored` is a place in it. */
export function fromStored(lesson: Lesson, stored: StoredPlace | null): Place {
  if (stored?.id !== lesson.id || stored.step >= lesson.steps.length) return placeAt(lesson);
  const place = placeAt(lesson, stored.step, stored.passed);
  return withAttempt(place, stored.answers.reduce(withAnswer, place.attempt));
}
