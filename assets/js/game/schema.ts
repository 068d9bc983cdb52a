// The shape of a game, which is also the form in which it is stored. Legality is the engine's.

import * as v from "valibot";
import type { OpeningRule, Rule, Side, Style, Tactic } from "../../wasm/gomoku_ai.js";

export const PASS = -1;
export const SIDES = ["black", "white"] as const satisfies Side[];
export const RULES = [
  "freestyle",
  "standard",
  "renju",
  "caro",
  "caro-free",
] as const satisfies Rule[];
export const SIZES = Array.from({ length: 18 }, (_, index) => 5 + index);
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
export const STYLES = ["balanced", "offensive", "defensive", "territorial"] as const satisfies (
  | Style
  | "balanced"
)[];
export const PLAYING_MODES = ["humanVsAi", "twoPlayers", "aiVsAi"] as const;
export const OPENING_RULES = [
  "swap2",
  "swap",
  "pro",
  "longPro",
  "taraguchi10",
  "soosyrv8",
  "yamaguchi",
  "rif",
] as const satisfies OpeningRule[];
/** "youOpen" and "aiOpens" say who is player 1 under an opening rule. "even" is for two AIs. */
export const OPENINGS = ["free", "youOpen", "aiOpens", "even"] as const;
const TACTICS = [
  "five",
  "foul",
  "openFour",
  "doubleFour",
  "fourThree",
  "startsVcf",
  "startsVct",
  "counterFour",
  "brokenFour",
  "four",
  "doubleThree",
  "openThree",
  "block",
  "quiet",
] as const satisfies Tactic[];

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const side = v.picklist(SIDES);
export const rule = v.picklist(RULES);
export const tactic = v.picklist(TACTICS);
/** A point, or a pass. */
export const move = v.pipe(v.number(), v.integer(), v.minValue(PASS));

const outlook = { winChance: v.number(), winIn: v.optional(v.number()) };

/** The search that chose a move, or the entry of the book or the proof. Its candidates are best first. */
export const analysisSchema = v.object({
  ...outlook,
  score: v.number(),
  depth: v.number(),
  nodes: v.number(),
  nps: v.number(),
  timeMs: v.number(),
  line: v.array(count),
  candidates: v.array(v.object({ ...outlook, point: count })),
  book: v.optional(v.literal(true)),
  /** Set where the book ranks its moves by something other than their chances. */
  ranked: v.optional(v.literal(true)),
  proof: v.optional(v.literal(true)),
});

export const startSchema = v.object({ black: v.array(count), white: v.array(count), toMove: side });
export const boardSchema = v.object({ rule, size: v.picklist(SIZES) });

export const descriptionSchema = v.object({
  ...boardSchema.entries,
  start: v.optional(startSchema),
  moves: v.array(move),
});

const player = v.object({
  level: v.picklist(LEVELS),
  style: v.picklist(STYLES),
  /** Set for the opponent that follows the person's rating. The level is then the nearest. */
  rating: v.optional(v.pipe(count, v.maxValue(5000))),
});

/** What the New game dialog asks. */
export const setupSchema = v.object({
  ...boardSchema.entries,
  mode: v.picklist([...PLAYING_MODES, "analysis"]),
  /** It matters only against the AI. */
  humanSide: side,
  /** The AI on either side. */
  players: v.object({ black: player, white: player }),
  opening: v.picklist(OPENINGS),
  /** Swap2, unless stated. */
  openingRule: v.optional(v.picklist(OPENING_RULES)),
  clock: v.nullable(v.object({ initialMs: count, incrementMs: count })),
});

export const nodeSchema = v.object({
  parent: count,
  point: v.optional(move),
  comment: v.optional(v.string()),
  /** Labels, marks and the like, in SGF's terms. */
  properties: v.optional(v.array(v.object({ name: v.string(), value: v.string() }))),
});

const decision = v.union([
  v.literal("branch"),
  v.object({ take: side }),
  v.object({ count }),
  v.object({ offer: count }),
]);

export const gameSchema = v.object({
  ...setupSchema.entries,
  /** Its place in the library. */
  id: v.optional(v.string()),
  /** What its file said about it: its name, players, result, event, date and so on. */
  info: v.optional(v.record(v.string(), v.string())),
  /** The file that it was read from. Pasted text has no name. */
  source: v.optional(
    v.object({
      /** The key of the file's bytes in the library. */
      file: v.string(),
      name: v.string(),
      /** Which of the file's games it is, from 0. */
      index: count,
      /** The encoding that was guessed for the file, or that the player chose. */
      encoding: v.optional(v.string()),
    }),
  ),
  /** Stones that were set up before the first move. */
  start: v.optional(startSchema),
  /** Where there are variations, these are the moves of the line on show. */
  moves: v.array(
    v.object({
      point: move,
      analysis: v.optional(analysisSchema),
      tactic: v.optional(tactic),
      /** Its player's clock after it. */
      leftMs: v.optional(count),
    }),
  ),
  tree: v.optional(v.array(nodeSchema)),
  /** All that an opening rule has asked for but stones, in order. */
  decisions: v.optional(v.array(decision)),
  /** What the first release stored in their place. */
  swap2: v.optional(v.object({ addsTwo: v.boolean(), chosen: v.nullable(side) })),
  /** Set once the person has taken a move back, or has asked the engine. */
  isHelped: v.optional(v.literal(true)),
  /** Set for a game that went on from a position of another. */
  isUnrated: v.optional(v.literal(true)),
  /** An ending that the board does not show. */
  ending: v.optional(v.object({ winner: side, by: v.picklist(["resignation", "time"]) })),
});
