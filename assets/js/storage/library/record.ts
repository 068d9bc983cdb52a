// The record in which the library holds one game. docs/library.md describes it.

import * as v from "valibot";
import { type Game, newId } from "../../game/game.ts";
import { isOther, OTHER_RULES, type OtherGame } from "../../game/other-game.ts";
import { positionOf } from "../../game/position.ts";
import { statedOutcome } from "../../game/record.ts";
import { boardSchema, count, gameSchema, RULES, SIDES, setupSchema } from "../../game/schema.ts";
import { isLarge } from "../../game/tree.ts";
import { decode, encode, type Format } from "../format.ts";
import { ANALYSIS_FORMAT, GAME_FORMAT, OTHER_FORMAT } from "../game-formats.ts";

export const RECORD_VERSION = 1;

export type AnyGame = Game | OtherGame;

const recordSchema = v.object({
  id: v.string(),
  version: v.literal(RECORD_VERSION),
  /** The name that the player gave it, if any. */
  name: v.string(),
  savedAt: count,
  summary: v.object({
    rule: v.picklist([...RULES, ...OTHER_RULES]),
    size: boardSchema.entries.size,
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

export function textOf({ id: _, ...game }: AnyGame): string {
  return isOther(game) ? encode(OTHER_FORMAT, game) : encode(formatOf(game), game);
}

/** The game of Go or chess that a record holds. Only its own engine can tell whether it is legal. */
export function otherGameIn({ id, text }: Readable): OtherGame | null {
  const game = decode(OTHER_FORMAT, text);
  return game && { ...game, id };
}

/** The game of Gomoku that a record holds, or null if it is damaged or illegal. It asks the rules. */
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
  game: AnyGame & { id: string },
  savedAt: number,
  name = "",
  text = textOf(game),
): Readable {
  const { id, mode, rule, size, moves, info } = game;
  const result = isOther(game)
    ? game.result
    : (statedOutcome(game)?.result ?? positionOf(game).result);
  const names = rule === "chess" ? [info?.white, info?.black] : [info?.black, info?.white];
  const players = names.filter(Boolean).join(" – ");
  const summary = { mode, rule, size, moves: moves.length, result, players };
  return listed({ id, version: RECORD_VERSION, name, savedAt, summary, text }, game);
}

/** The record with its listing, which earlier versions and backups leave out. */
export function listed(
  record: Readable,
  game: AnyGame | null = uncheckedGameIn(record) ?? otherGameIn(record),
): Readable {
  const short = (text?: string) => text?.slice(0, LONGEST_FACT) || undefined;
  const gomoku = game && !isOther(game) ? game : null;
  const [info, source] = [game?.info, gomoku?.source];
  const facts: Facts = {
    ...record.summary,
    result: record.summary.result ?? (gomoku && statedOutcome(gomoku)?.result) ?? null,
    players: short(record.summary.players) ?? "",
    title: short(info?.name),
    event: short(info?.event),
    date: short(info?.date),
    fileName: short(source?.name),
    isLarge: (gomoku && isLarge(gomoku)) || undefined,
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
