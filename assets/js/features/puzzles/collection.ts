// The puzzles, and which of them the player has solved.

import * as v from "valibot";
import { pointsNamed } from "../../game/points.ts";
import { descriptionSchema, rule } from "../../game/schema.ts";

/** Easiest first. The player's own are the wins that they missed in reviewed games. */
export const GRADES = [
  "winInTwo",
  "winInThree",
  "shortVcf",
  "shortVct",
  "longVcf",
  "longVct",
  "own",
] as const;
export const SIZE = 15;

const grade = v.picklist(GRADES);
export const puzzleSchema = v.object({ id: v.string(), grade, position: descriptionSchema });

export const progressSchema = v.object({
  /** By id. A clean solution took no hint and no second try. */
  solved: v.record(v.string(), v.picklist(["clean", "helped"])),
  /** The ids of puzzles that have taken a hint or a second try, and are not yet solved. */
  spoiled: v.optional(v.array(v.string())),
  own: v.array(puzzleSchema),
  rule,
  grade: v.picklist(["all", ...GRADES]),
});

export type Puzzle = v.InferOutput<typeof puzzleSchema>;
export type Progress = v.InferOutput<typeof progressSchema>;

export const NO_PROGRESS: Progress = { solved: {}, own: [], rule: "freestyle", grade: "all" };

const lineSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  grade,
  rule,
  moves: v.string(),
});

/** Reads assets/puzzles.jsonl, and throws if it is damaged. */
export function parsePuzzles(text: string): Puzzle[] {
  return text
    .trim()
    .split("\n")
    .map((line) => {
      const { id, grade, rule, moves } = v.parse(lineSchema, JSON.parse(line));
      return { id, grade, position: { rule, size: SIZE, moves: pointsNamed(moves, SIZE) } };
    });
}

/** The puzzles of a grade, or of all, under the chosen rule. The player's own are of any rule. */
export function chosenPuzzles(all: Puzzle[], progress: Progress, grade = progress.grade): Puzzle[] {
  if (grade === "own") return progress.own;
  return all.filter(
    (puzzle) =>
      puzzle.position.rule === progress.rule && (grade === "all" || puzzle.grade === grade),
  );
}

/** The first unsolved puzzle after the one with `id`. Once all are solved they come round again. */
export function puzzleAfter(all: Puzzle[], progress: Progress, id?: string): Puzzle | undefined {
  const chosen = chosenPuzzles(all, progress);
  const list = chosen.length > 0 ? chosen : chosenPuzzles(all, progress, "all");
  const next = list.findIndex((puzzle) => puzzle.id === id) + 1;
  const queue = [...list.slice(next), ...list.slice(0, next)];
  return queue.find((puzzle) => !progress.solved[puzzle.id]) ?? queue[0];
}

/** A clean solution stays clean. */
export function withSolved(progress: Progress, id: string, isClean: boolean): Progress {
  const mark = isClean || progress.solved[id] === "clean" ? "clean" : "helped";
  const spoiled = progress.spoiled?.filter((each) => each !== id);
  return { ...progress, spoiled, solved: { ...progress.solved, [id]: mark } };
}

export function withSpoiled(progress: Progress, id: string): Progress {
  return { ...progress, spoiled: [...new Set([...(progress.spoiled ?? []), id])] };
}

export function withOwn(progress: Progress, puzzles: Puzzle[]): Progress {
  const added = puzzles.filter(({ id }) => !progress.own.some((puzzle) => puzzle.id === id));
  return { ...progress, own: [...progress.own, ...added] };
}
