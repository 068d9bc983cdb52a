// What the player has done with the puzzles. Their rating and streak are derived from it.

import * as v from "valibot";
import { FIRST_RATING, type Rating, rate } from "../../game/rating.ts";
import { count, rule } from "../../game/schema.ts";
import { type Puzzle, puzzleSchema, THEMES, WIN_GRADES } from "./puzzle.ts";

/** The days after which a failed puzzle comes back. Each clean solution leads to the next. */
const INTERVALS = [1, 3, 7, 21, 60];
/** Failing even the easiest puzzles takes a rating no lower. */
const LEAST_RATING = 100;
const DAY_MS = 86_400_000;

export const CHOICES = ["all", ...THEMES, "own"] as const;

const ids = v.optional(v.array(v.string()), []);

/** The first release stored only the fields that are not optional here, and `grade`. */
const storedSchema = v.object({
  /** By id. A clean solution took no hint and no second try. */
  solved: v.record(v.string(), v.picklist(["clean", "helped"])),
  /** The ids of puzzles that have taken a hint or a second try, and are not yet solved. */
  spoiled: ids,
  /** The first attempt at each rated puzzle, with that puzzle's rating. */
  attempts: v.optional(
    v.record(v.string(), v.object({ at: v.number(), rating: v.number(), isRight: v.boolean() })),
    {},
  ),
  /** For each failed puzzle, the clean solutions since, and the time of the last result. */
  repeats: v.optional(v.record(v.string(), v.object({ at: v.number(), step: count })), {}),
  /** The days on which a puzzle was solved. */
  days: v.optional(v.array(v.number()), []),
  /** The last day whose daily puzzle was solved. */
  daily: v.optional(v.number(), 0),
  own: v.array(puzzleSchema),
  /** The ids of own puzzles that a review must not add again. */
  removed: ids,
  rule,
  theme: v.optional(v.picklist(CHOICES)),
  grade: v.optional(v.picklist(["all", ...WIN_GRADES]), "all"),
});

const THEME_OF_GRADE = {
  all: "all",
  winInTwo: "win",
  winInThree: "win",
  shortVcf: "vcf",
  longVcf: "vcf",
  shortVct: "vct",
  longVct: "vct",
  own: "own",
} as const;

export const progressSchema = v.pipe(
  storedSchema,
  v.transform((stored) => ({ ...stored, theme: stored.theme ?? THEME_OF_GRADE[stored.grade] })),
);

export type Progress = v.InferOutput<typeof progressSchema>;

export const NO_PROGRESS: Progress = v.parse(progressSchema, {
  solved: {},
  own: [],
  rule: "freestyle",
});

/** The number of the day that it is at `time` on the player's calendar. */
export function dayOf(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

/** Replaying the attempts, and storing no rating, lets two histories be merged. */
export function ratingOf({ attempts }: Pick<Progress, "attempts">): Rating {
  return Object.values(attempts)
    .sort((a, b) => a.at - b.at)
    .reduce((old, { rating, isRight }) => {
      const next = rate(old, rating, Number(isRight));
      return { ...next, rating: Math.max(next.rating, LEAST_RATING) };
    }, FIRST_RATING);
}

/** The days in a row with a solved puzzle. Today does not break it while it lasts. */
export function streakOf(progress: Progress, now: number): number {
  const days = new Set(progress.days);
  const last = days.has(dayOf(now)) ? dayOf(now) : dayOf(now) - 1;
  let length = 0;
  while (days.has(last - length)) length++;
  return length;
}

/** The days until a failed puzzle comes back, or null if it will not. */
export function daysUntilRepeat({ repeats }: Progress, id: string, now: number): number | null {
  const repeat = repeats[id];
  if (!repeat || repeat.step >= INTERVALS.length) return null;
  return Math.max(dayOf(repeat.at) + INTERVALS[repeat.step] - dayOf(now), 0);
}

/** The failed puzzles whose day has come, those that have waited longest first. */
export function dueIds(progress: Progress, now: number): string[] {
  return Object.keys(progress.repeats)
    .filter((id) => daysUntilRepeat(progress, id, now) === 0)
    .sort((a, b) => progress.repeats[a].at - progress.repeats[b].at);
}

/** Whether a solution can be clean. After a hint or a wrong move it cannot, until the puzzle is due. */
export function isFresh(progress: Progress, id: string, now: number): boolean {
  const isSpoiled = progress.spoiled.includes(id) || progress.repeats[id]?.step === 0;
  return !isSpoiled || daysUntilRepeat(progress, id, now) === 0;
}

export function hasMet({ solved, spoiled, attempts }: Progress, id: string): boolean {
  return id in solved || id in attempts || spoiled.includes(id);
}

/** Records a wrong move, a hint or a look at the solution. */
export function withMiss(progress: Progress, puzzle: Puzzle, now: number): Progress {
  return {
    ...withAttempt(progress, puzzle, false, now),
    spoiled: union(progress.spoiled, [puzzle.id]),
    repeats: { ...progress.repeats, [puzzle.id]: { at: now, step: 0 } },
  };
}

/** A clean solution stays clean. */
export function withSolved(
  progress: Progress,
  puzzle: Puzzle,
  isClean: boolean,
  now: number,
): Progress {
  const { id } = puzzle;
  const { solved, spoiled, repeats, days } = progress;
  const isRepeated = isClean && daysUntilRepeat(progress, id, now) === 0;
  return {
    ...withAttempt(progress, puzzle, isClean, now),
    solved: { ...solved, [id]: isClean || solved[id] === "clean" ? "clean" : "helped" },
    spoiled: spoiled.filter((each) => each !== id),
    repeats: isRepeated ? { ...repeats, [id]: { at: now, step: repeats[id].step + 1 } } : repeats,
    days: union(days, [dayOf(now)]),
  };
}

function withAttempt(
  progress: Progress,
  { id, rating }: Puzzle,
  isRight: boolean,
  at: number,
): Progress {
  if (rating === undefined || hasMet(progress, id)) return progress;
  return { ...progress, attempts: { ...progress.attempts, [id]: { at, rating, isRight } } };
}

export function withOwn(progress: Progress, puzzles: Puzzle[]): Progress {
  const added = puzzles.filter(({ id }) => !progress.removed.includes(id));
  return { ...progress, own: distinct([...progress.own, ...added]) };
}

export function withoutOwn(progress: Progress, id: string): Progress {
  const { [id]: _, ...repeats } = progress.repeats;
  const own = progress.own.filter((puzzle) => puzzle.id !== id);
  return { ...progress, own, repeats, removed: union(progress.removed, [id]) };
}

/** Keeps the achievements of both, and the present choice of rule and theme. */
export function merge(present: Progress, restored: Progress): Progress {
  const solved = join(present.solved, restored.solved, (mark) => mark === "clean");
  return {
    ...present,
    solved,
    spoiled: union(
      present.spoiled,
      restored.spoiled.filter((id) => !(id in solved)),
    ),
    attempts: join(present.attempts, restored.attempts, (ours, theirs) => ours.at <= theirs.at),
    repeats: join(present.repeats, restored.repeats, (ours, theirs) => ours.at >= theirs.at),
    days: union(present.days, restored.days),
    daily: Math.max(present.daily, restored.daily),
    own: distinct([...present.own, ...restored.own]),
    removed: union(present.removed, restored.removed),
  };
}

function join<T>(
  ours: Record<string, T>,
  theirs: Record<string, T>,
  keepsOurs: (ours: T, theirs: T) => boolean,
): Record<string, T> {
  const taken = Object.entries(theirs).filter(
    ([id, value]) => !(id in ours && keepsOurs(ours[id], value)),
  );
  return { ...ours, ...Object.fromEntries(taken) };
}

function union<T>(first: T[], second: T[]): T[] {
  return [...new Set([...first, ...second])];
}

function distinct(puzzles: Puzzle[]): Puzzle[] {
  return [...new Map(puzzles.map((puzzle) => [puzzle.id, puzzle])).values()];
}
