// A puzzle, and the files that hold the collection.

import * as v from "valibot";
import { pointsNamed } from "../../game/points.ts";
import { count, descriptionSchema, rule } from "../../game/schema.ts";

export const THEMES = ["win", "defend", "fourThree", "vcf", "vct", "quiet", "forbidden"] as const;
/** The player's own are the wins that they missed in reviewed games. */
export const WIN_GRADES = [
  "winInTwo",
  "winInThree",
  "shortVcf",
  "shortVct",
  "longVcf",
  "longVct",
  "own",
] as const;
const DEFENCE_GRADES = ["stopFive", "stopWinInTwo", "stopVcf"] as const;
export const SIZE = 15;
/** `gomoku puzzles` puts a puzzle into the part that is its id modulo this. */
export const PARTS = 8;

const grade = v.picklist([...WIN_GRADES, ...DEFENCE_GRADES]);
const themes = v.array(v.picklist(THEMES));

/** The player's own puzzles have none of the optional fields. */
export const puzzleSchema = v.object({
  id: v.string(),
  grade,
  position: descriptionSchema,
  themes: v.optional(themes),
  rating: v.optional(v.number()),
  /** The main line of the win. In a defence it is the opponent's threat. */
  line: v.optional(v.array(count)),
  answers: v.optional(v.array(count)),
});

export type Theme = (typeof THEMES)[number];
export type Puzzle = v.InferOutput<typeof puzzleSchema>;
export type RatedPuzzle = Required<Puzzle>;

const points = v.pipe(
  v.string(),
  v.transform((text) => pointsNamed(text, SIZE)),
);
const lineSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  grade,
  rule,
  themes,
  rating: v.number(),
  moves: points,
  line: points,
  answers: points,
});

/** Reads a part of the collection, and throws if it is damaged. */
export function parsePuzzles(text: string): RatedPuzzle[] {
  return text
    .trim()
    .split("\n")
    .map((line) => {
      const { version: _, rule, moves, ...rest } = v.parse(lineSchema, JSON.parse(line));
      return { ...rest, position: { rule, size: SIZE, moves } };
    });
}

/** Null for text that cannot be an id in the collection. */
export function partOf(id: string): number | null {
  return /^[0-9a-f]{8}$/.test(id) ? Number.parseInt(id, 16) % PARTS : null;
}

export function isDefence({ grade }: Puzzle): boolean {
  return DEFENCE_GRADES.some((each) => each === grade);
}
