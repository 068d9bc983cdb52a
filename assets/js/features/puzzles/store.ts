import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { fetchAsset } from "../../game/assets.ts";
import { progressValue } from "../../storage/progress.ts";
import { tabRecord } from "../../storage/stored.ts";
import { Collection } from "./collection.ts";
import { type Exercise, exerciseOf, exerciseSchema } from "./exercise.ts";
import {
  dayOf,
  isFresh,
  merge,
  NO_PROGRESS,
  type Progress,
  progressSchema,
  ratingOf,
  withMiss,
  withSolved,
} from "./progress.ts";
import type { Puzzle } from "./puzzle.ts";

export const progress = progressValue(
  { key: "gomoku.puzzles", version: 1, schema: progressSchema },
  NO_PROGRESS,
  merge,
);

export const rating = computed(() => ratingOf(progress.current.value));

/** An exercise that belongs to this tab, and lasts through a reload. */
export class ExerciseStore {
  readonly current = signal<Exercise | null>(null);
  /** The earlier position on show, or null for the latest. */
  readonly pastPly = signal<number | null>(null);
  readonly #stored;

  constructor(key: string) {
    this.#stored = tabRecord({ key, version: 1, schema: v.object({ exercise: exerciseSchema }) });
  }

  /** Tells whether there is an exercise. */
  restore(): boolean {
    this.current.value = this.current.peek() ?? this.#stored.read()?.exercise ?? null;
    return this.current.peek() !== null;
  }

  start(exercise: Exercise): void {
    this.#stored.write({ exercise });
    this.pastPly.value = null;
    this.current.value = exercise;
  }

  /** Goes on with the exercise under way, and records a miss or a solution. */
  advance(exercise: Exercise): void {
    const { status, puzzle, daily = 0 } = exercise;
    const before = this.current.peek();
    const isMiss = before?.isClean && !exercise.isClean;
    if (!isMiss && (status !== "solved" || before?.status === "solved")) {
      this.start(exercise);
      return;
    }
    let { isClean, ratingChange } = exercise;
    progress.update((old) => {
      const now = Date.now();
      // Another tab may have shown the solution meanwhile.
      isClean &&= isFresh(old, puzzle.id, now);
      const next = isMiss
        ? withMiss(old, puzzle, now)
        : { ...withSolved(old, puzzle, isClean, now), daily: Math.max(old.daily, daily) };
      if (next.attempts !== old.attempts) {
        ratingChange = Math.round(ratingOf(next).rating) - Math.round(ratingOf(old).rating);
      }
      return next;
    });
    this.start({ ...exercise, isClean, ratingChange });
  }
}

export const puzzle = new ExerciseStore("gomoku.puzzle");
/** The review's "Try again" leaves the puzzle under way as it is. */
export const retry = new ExerciseStore("gomoku.retry");

const collection = new Collection(async (part) =>
  (await fetchAsset(`puzzles/${part}.jsonl`)).text(),
);

/** The search for the puzzle to show, until it has found one. */
export const search = signal<{ state: "loading" | "failed" | "missing"; again(): void } | null>(
  null,
);

/** The ids of the puzzles that were left in this visit, the latest last. */
const skipped: string[] = [];

/** A later search takes the place of one that is still under way. */
async function open(find: () => Promise<Puzzle | undefined>, daily?: number): Promise<void> {
  const mine = { state: "loading" as const, again: () => void open(find, daily) };
  search.value = mine;
  const found = await find().catch(() => "failed" as const);
  if (search.peek() !== mine) return;
  if (typeof found !== "object") {
    search.value = { ...mine, state: found ?? "missing" };
    return;
  }
  const isClean = isFresh(progress.current.peek(), found.id, Date.now());
  puzzle.start({ ...exerciseOf(found), isClean, daily });
  search.value = null;
}

function skipCurrent(): void {
  const current = puzzle.current.peek();
  if (current) skipped.push(current.puzzle.id);
}

/** With none of the player's own left, it turns to all themes. */
export function openNext(choice: Partial<Pick<Progress, "rule" | "theme">> = {}): void {
  const { theme, own } = { ...progress.current.peek(), ...choice };
  const change = theme === "own" && own.length === 0 ? { theme: "all" as const } : choice;
  if (Object.keys(change).length > 0) progress.update((old) => ({ ...old, ...change }));
  skipCurrent();
  void open(() => collection.next(progress.current.peek(), skipped, Date.now()));
}

export function openDue(): void {
  skipCurrent();
  const [now, time] = [progress.current.peek(), Date.now()];
  const due = (left: string[]) => collection.due(now, left, time);
  void open(async () => (await due(skipped)) ?? due([]));
}

export function openDaily(): void {
  const day = dayOf(Date.now());
  if (puzzle.current.peek()?.daily === day) search.value = null;
  else void open(() => collection.daily(day), day);
}

/** The puzzle under way goes on if it is that one, as after a reload. */
export function openWithId(id: string): void {
  if (puzzle.current.peek()?.puzzle.id === id) search.value = null;
  else void open(() => collection.withId(id));
}

/** Shows the puzzle under way, or else finds one. */
export function resume(): void {
  if (search.peek()?.state === "loading") return;
  search.value = null;
  if (!puzzle.current.peek()) openNext();
}
