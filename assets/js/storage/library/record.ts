// The record in which the library holds one game. docs/library.md describes it.

import * as v from "valibot";
import { type Game, newId } from "../../game/game.ts";
import { positionOf } from "../../game/position.ts";
import { statedOutcome } from "../../game/record.ts";
import { boardSchema, count, gameSchema, SIDES, setupSchema } from "../../game/schema.ts";
import { isLarge } from "../../game/tree.ts";
import { decode, encode, type Format } from "../format.ts";
import { ANALYSIS_FORMAT, GAME_FORMAT } from "../game-formats.ts";

export const RECORD_VERSION = 1;

const recordSchema = v.object({
  id: v.string(),
  version: v.literal(RECORD_VERSION),
  /** The name that the player gave it, if any. */
  name: v.string(),
  savedAt: count,
  summary: v.object({
    ...boardSchema.entries,
    mode: setupSchema.entries.mode,
    moves: count,
    result: v.nullable(v.picklist([...SIDES, "draw"])),
    players: v.string(),
  }),
  text: v.string(),
  /** It has a version of its own, and a game opens whatever it holds. */
  review: v.optional(v.unknown()),
});

/** What the database's indexes are built from. It is derived, so a backup leaves it out. */
interface Listing {
  /** Orders the games that were saved at one time, highest first. */
  order: number;
  file?: string;
  /** The `Facts`, as JSON. */
  facts: string;
}

export type Readable = v.InferOutput<typeof recordSchema> & { listing?: Listing };
/** Any record, including one that is damaged or from a newer version. */
export type Stored = { id: string; listing?: Listing };

/** What the list shows of a game, and searches. */
export const factsSchema = v.object({
  ...recordSchema.entries.summary.entries,
  title: v.optional(v.string()),
  event: v.optional(v.string()),
  date: v.optional(v.string()),
  fileName: v.optional(v.string()),
  /** Set for a study that the page should not read by itself. */
  isLarge: v.optional(v.boolean()),
});
export type Facts = v.InferOutput<typeof factsSchema>;

/** A row of the list. One with no facts cannot be read. */
export interface Entry {
  id: string;
  name: string;
  savedAt: number;
  order: number;
  facts: Facts | null;
}

/** A file's fields may be of any length, and the index has to stay small. */
const LONGEST_FACT = 200;

export function isReadable(stored: unknown): stored is Readable {
  return v.is(recordSchema, stored);
}

function formatOf({ mode }: Pick<Game, "mode">): Format<Game> {
  return mode === "analysis" ? ANALYSIS_FORMAT : GAME_FORMAT;
}

export function textOf({ id: _, ...game }: Game): string {
  return encode(formatOf(game), game);
}

/** The game that a record holds, or null if it is damaged or illegal. It asks the rules. */
export function gameIn({ id, summary, text }: Readable): Game | null {
  const game = decode(formatOf(summary), text);
  return game && { ...game, id };
}

/** Like `gameIn`, but it checks only the game's shape, so the rules need not have loaded. */
export function uncheckedGameIn({ summary, text }: Readable): Game | null {
  const schema = v.custom<Game>((data) => v.is(gameSchema, data));
  return decode({ ...formatOf(summary), schema }, text);
}

export function recordOf(
  game: Game & { id: string },
  savedAt: number,
  name = "",
  text = textOf(game),
): Readable {
  const { id, mode, rule, size, moves, info } = game;
  const result = statedOutcome(game)?.result ?? positionOf(game).result;
  const players = [info?.black, info?.white].filter(Boolean).join(" – ");
  const summary = { mode, rule, size, moves: moves.length, result, players };
  return listed({ id, version: RECORD_VERSION, name, savedAt, summary, text }, game);
}

/** The record with its listing, which earlier versions and backups leave out. */
export function listed(record: Readable, game = uncheckedGameIn(record)): Readable {
  const short = (text?: string) => text?.slice(0, LONGEST_FACT) || undefined;
  const { info, source } = game ?? {};
  const facts: Facts = {
    ...record.summary,
    result: record.summary.result ?? (game && statedOutcome(game)?.result) ?? null,
    players: short(record.summary.players) ?? "",
    title: short(info?.name),
    event: short(info?.event),
    date: short(info?.date),
    fileName: short(source?.name),
    isLarge: (game && isLarge(game)) || undefined,
  };
  const order = 0 - (source?.index ?? 0);
  return { ...record, listing: { order, file: source?.file, facts: JSON.stringify(facts) } };
}

/** An id for another version of the game that has `id`. The versions of a game sort together. */
export function siblingId(id: string): string {
  return `${id.split("+")[0]}+${newId()}`;
}

/** The ids of all versions of the game that has `id`. */
export function siblingsOf(id: string): IDBKeyRange {
  const [first] = id.split("+");
  return IDBKeyRange.bound(first, `${first}+\uffff`);
}
