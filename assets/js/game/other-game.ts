// A game of Go or chess, as the page stores it. Only its own engine knows what its moves mean.

import * as v from "valibot";
import { count, LEVELS, PLAYING_MODES, SIDES, STYLES, side } from "./schema.ts";

export const OTHER_RULES = ["go", "chess"] as const;

const result = v.picklist([...SIDES, "draw"]);
const player = v.object({ level: v.picklist(LEVELS), style: v.picklist(STYLES) });
const texts = v.record(v.string(), v.string());

export const otherGameSchema = v.object({
  /** Its place in the library. */
  id: v.optional(v.string()),
  rule: v.picklist(OTHER_RULES),
  size: count,
  mode: v.picklist(PLAYING_MODES),
  /** It matters only against the AI. */
  humanSide: side,
  players: v.object({ black: player, white: player }),
  /** The engine's own: Go's size, komi and stones, or a FEN. */
  setup: v.unknown(),
  /** In the engine's notation. */
  moves: v.array(v.string()),
  /** Unlike a game of Gomoku, it never has variations. */
  tree: v.optional(v.never()),
  /** Go's dead stones, once the count has been corrected or accepted. */
  dead: v.optional(v.array(v.string())),
  /** An ending that the board does not show. With "record", a file gave the result and no reason. */
  ending: v.optional(v.picklist(["resignation", "agreement", "count", "record"])),
  /** It is stored, so that the library can list the game without its engine. */
  result: v.nullable(result),
  /** For the library: the name, players, event and date of a game that came from a file. */
  info: v.optional(texts),
  /** A PGN's tags, which are written again with it. */
  tags: v.optional(texts),
});

export type OtherGame = v.InferOutput<typeof otherGameSchema>;
export type OtherRule = OtherGame["rule"];

export function isOtherRule(rule: string | undefined): rule is OtherRule {
  return OTHER_RULES.some((each) => each === rule);
}

export function isOther(game: { rule: string }): game is OtherGame {
  return isOtherRule(game.rule);
}

/** Whether `game` is `earlier`, or goes on from it. */
export function goesOnFrom(game: OtherGame, earlier: OtherGame): boolean {
  const head = ({ rule, mode, setup, info, tags, moves }: OtherGame) =>
    JSON.stringify([rule, mode, setup, info, tags, moves.slice(0, earlier.moves.length)]);
  const end = ({ moves, dead, ending, result }: OtherGame) =>
    JSON.stringify([moves.length, dead, ending, result]);
  return head(game) === head(earlier) && (!earlier.result || end(game) === end(earlier));
}
