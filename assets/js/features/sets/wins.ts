// Whether a problem that has no answers of the teacher's has a proven win.

import { signal } from "@preact/signals";
import type { Job } from "../../game/job.ts";
import { answersOf, type Problem, positionKey, startOf } from "./set.ts";

const found = signal<Record<string, boolean | undefined>>({});

/** Undefined until the engine has looked. */
export function hasWin(problem: Problem): boolean | undefined {
  return found.value[positionKey(problem)];
}

/** It asks what the pupil's Solution button asks. Null if there is nothing to find out. */
export function winJob(problem: Problem): Job | null {
  if (answersOf(problem).length > 0 || hasWin(problem) !== undefined) return null;
  const key = positionKey(problem);
  return {
    key: `problem ${key}`,
    async run({ pool, signal, deliver }) {
      const [line] = await pool.coach(startOf(problem), ["solution"], { signal });
      deliver(() => (found.value = { ...found.peek(), [key]: line.length > 0 }));
    },
  };
}
