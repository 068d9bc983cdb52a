// PGN and FEN, in and out.

import {
  type ChessError,
  describe,
  type GameRecord,
  type Refusal,
  read,
  write,
} from "../../../wasm/chess_ai.js";
import type { Side } from "../../game/game.ts";
import type { OtherGame } from "../../game/other-game.ts";
import { filesT, playT } from "../more-games/kit.ts";
import { onLine, type Reading, tooLarge } from "../table/index.ts";
import { t } from "./messages/index.ts";
import { resultOf, toEngine } from "./position.ts";

const RESULTS = { white: "1-0", black: "0-1", draw: "1/2-1/2" };
const INFO_TAGS = { white: "White", black: "Black", event: "Event", date: "Date" };

export function readGames(text: string): Reading {
  const problem = (refusal: Refusal, line?: number) => () => onLine(line, describeRefusal(refusal));
  try {
    const { records, problems } = read(text);
    return {
      games: records.map(gameOf),
      problems: problems.map(({ refusal, line }) => problem(refusal, line)),
      hasMore: records.some(({ comments, variations }) => comments + variations > 0),
    };
  } catch (thrown) {
    const error = thrown as ChessError;
    return { games: [], problems: [problem(error, error.line)] };
  }
}

/** The record's own result counts, unless no move is left. A player may go on after a draw that is not claimed. */
function gameOf({ game, tags: { Result, ...tags } }: GameRecord): Reading["games"][number] {
  const position = describe(game);
  const onBoard = resultOf(position);
  const isFinal = ["checkmate", "stalemate"].includes(position.outcome?.reason ?? "");
  const stated = (["white", "black", "draw"] as const).find((each) => RESULTS[each] === Result);
  const result = isFinal ? onBoard : (stated ?? onBoard);
  // PGN writes question marks for what is unknown.
  const facts = Object.entries(INFO_TAGS)
    .map(([key, tag]) => [key, tags[tag] ?? ""])
    .filter(([, value]) => /[^?.\s]/.test(value));
  const ending = result === onBoard ? undefined : "record";
  return { size: 8, ...game, ending, result, info: Object.fromEntries(facts), tags };
}

export function writePgn(game: OtherGame): string {
  const { mode, humanSide, players, result, tags } = game;
  const isAi = (side: Side) => mode === "aiVsAi" || (mode === "humanVsAi" && side !== humanSide);
  const name = (side: Side) => (isAi(side) ? `${playT("ai")} ${players[side].level}` : "?");
  const own = { White: name("white"), Black: name("black"), ...tags };
  return write(toEngine(game), "pgn", { ...own, Result: result ? RESULTS[result] : "*" });
}

export function writeFen(game: OtherGame): string {
  return write(toEngine(game), "fen");
}

function describeRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case "bad-fen":
    case "impossible-position":
    case "not-a-move":
    case "illegal-move":
    case "ambiguous-move":
    case "bad-tag":
    case "unmatched-bracket":
    case "unknown-variant":
    case "other-game":
      return t(`file_${refusal.code}`, refusal.details);
    case "no-game":
      return filesT("file_noGame");
    case "too-large":
      return tooLarge();
    case "too-long":
      return filesT("file_tooManyMoves", { limit: refusal.details.limit / 2 });
    default:
      return filesT("unreadableFile", { reason: refusal.code });
  }
}
