import { signal } from "@preact/signals";
import { go } from "../../shell/navigation.ts";
import { progressValue } from "../../storage/progress.ts";
import { tabRecord } from "../../storage/stored.ts";
import type { Lesson } from "./lesson.ts";
import { LESSONS } from "./path/index.ts";
import { fromStored, type Place, placeAt, storedPlaceSchema, toStored } from "./place.ts";
import { isDone, mergeProgress, NO_PROGRESS, progressSchema, withLesson } from "./progress.ts";

const stored = tabRecord({ key: "gomoku.lesson", version: 1, schema: storedPlaceSchema });

export const progress = progressValue(
  { key: "gomoku.lessons", version: 1, schema: progressSchema },
  NO_PROGRESS,
  mergeProgress,
);
export const place = signal(placeAt(LESSONS[0]));

export function setPlace(next: Place): void {
  const { lesson, passed } = next;
  const state = passed >= lesson.steps.length ? "done" : "begun";
  progress.update((old) => withLesson(old, lesson.id, state));
  stored.write(toStored(next));
  place.value = next;
}

/** Opens the lesson where this tab left it. It gives the address of another if there is no such lesson. */
export function enterLesson(id: string): string | undefined {
  const lesson = LESSONS.find((each) => each.id === id);
  if (!lesson) return `lessons/${lessonToResume().id}`;
  setPlace(fromStored(lesson, stored.read()));
  return undefined;
}

/** A lesson that is done opens at its start. An unknown id opens the lesson that is due. */
export function openLesson(id: string): void {
  const lesson = LESSONS.find((each) => each.id === id);
  if (lesson && isDone(progress.current.peek(), id)) setPlace(placeAt(lesson));
  go(`lessons/${id}`);
}

export function lessonsDone(): { done: number; total: number } {
  const done = LESSONS.filter(({ id }) => isDone(progress.current.value, id));
  return { done: done.length, total: LESSONS.length };
}

/** The first lesson that is not done. */
export function dueLesson(): Lesson | undefined {
  return LESSONS.find(({ id }) => !isDone(progress.current.value, id));
}

function lessonToResume(): Lesson {
  const lastId = stored.read()?.id;
  const last = LESSONS.find(({ id }) => id === lastId);
  if (last && !isDone(progress.current.peek(), last.id)) return last;
  return dueLesson() ?? last ?? LESSONS[0];
}
