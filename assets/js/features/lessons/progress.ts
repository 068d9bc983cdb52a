// What the player has done on the path.

import * as v from "valibot";

/** It keeps ids that it does not know, which a later version may have written. */
export const progressSchema = v.object({
  lessons: v.record(v.string(), v.picklist(["begun", "done"])),
  /** Whether they have played enough of a game not to be offered the path. */
  hasPlayed: v.boolean(),
});

export type Progress = v.InferOutput<typeof progressSchema>;

export const NO_PROGRESS: Progress = { lessons: {}, hasPlayed: false };

export function isDone({ lessons }: Progress, id: string): boolean {
  return lessons[id] === "done";
}

/** A lesson that is done stays done. */
export function withLesson(progress: Progress, id: string, state: "begun" | "done"): Progress {
  if (isDone(progress, id)) return progress;
  return { ...progress, lessons: { ...progress.lessons, [id]: state } };
}

export function mergeProgress(present: Progress, restored: Progress): Progress {
  return Object.entries(restored.lessons).reduce(
    (merged, [id, state]) => withLesson(merged, id, state),
    { ...present, hasPlayed: present.hasPlayed || restored.hasPlayed },
  );
}

export function isNewcomer({ lessons, hasPlayed }: Progress): boolean {
  return !hasPlayed && Object.keys(lessons).length === 0;
}
