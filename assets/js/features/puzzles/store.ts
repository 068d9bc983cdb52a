import { signal } from "@preact/signals";
import * as v from "valibot";
import { fetchAsset } from "../../game/assets.ts";
import { sharedValue, tabRecord } from "../../storage/stored.ts";
import {
  NO_PROGRESS,
  type Puzzle,
  parsePuzzles,
  progressSchema,
  puzzleAfter,
  withSolved,
  withSpoiled,
} from "./collection.ts";
import { type Exercise, exerciseOf, exerciseSchema } from "./exercise.ts";

export const progress = sharedValue(
  { key: "gomoku.puzzles", version: 1, schema: progressSchema },
  NO_PROGRESS,
);

export const collection = signal<Puzzle[] | "loading" | "failed" | null>(null);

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

  set(exercise: Exercise): void {
    const { status, goal, puzzle, isClean } = exercise;
    if (status === "solved" && !goal) progress.update((old) => withSolved(old, puzzle.id, isClean));
    else if (!isClean && !goal) progress.update((old) => withSpoiled(old, puzzle.id));
    this.#stored.write({ exercise });
    this.pastPly.value = null;
    this.current.value = exercise;
  }
}

export const puzzle = new ExerciseStore("gomoku.puzzle");
/** The review's "Try again" leaves the puzzle under way as it is. */
export const retry = new ExerciseStore("gomoku.retry");

export function loadedPuzzles(): Puzzle[] {
  return Array.isArray(collection.value) ? collection.value : [];
}

export function nextPuzzle(afterId?: string): void {
  const next = puzzleAfter(loadedPuzzles(), progress.current.peek(), afterId);
  const { spoiled = [] } = progress.current.peek();
  if (next) puzzle.set({ ...exerciseOf(next), isClean: !spoiled.includes(next.id) });
}

export async function fetchPuzzles(): Promise<void> {
  if ((collection.peek() ?? "failed") !== "failed") return;
  collection.value = "loading";
  collection.value = await fetchAsset("puzzles.jsonl")
    .then(async (file) => parsePuzzles(await file.text()))
    .catch(() => "failed" as const);
  if (!puzzle.current.peek()) nextPuzzle();
}
