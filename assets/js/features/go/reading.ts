// A text's game, or why it has none.

import { describe, type GoError, read } from "../../../wasm/go_ai.js";
import { opponent } from "../../game/game.ts";
import { filesT, gameT } from "../more-games/kit.ts";
import { onLine, type Reading, tooLarge } from "../table/index.ts";
import { t } from "./messages/index.ts";
import { resultOf } from "./position.ts";

/** SGF's variations, comments and names of players. */
const PASSED_OVER = /\]\s*\(|[;\]]\s*(C|PB|PW)\[[^\]]/;

export function readGames(text: string): Reading {
  try {
    const game = read(text);
    const { setup, moves, dead, resigned } = game;
    const ending = resigned ? "resignation" : dead && "count";
    const result = resultOf(describe(game));
    const games: Reading["games"] = [{ size: setup.size, setup, moves, dead, ending, result }];
    return { games, problems: [], hasMore: PASSED_OVER.test(text) };
  } catch (thrown) {
    const error = thrown as GoError;
    return { games: [], problems: [() => onLine(error.line, describeProblem(error))] };
  }
}

function describeProblem(error: GoError): string {
  switch (error.code) {
    case "bad-size":
    case "bad-komi":
    case "bad-handicap":
    case "bad-setup":
    case "bad-point":
    case "suicide":
    case "ko":
    case "no-stone":
    case "unknown-tactic":
    case "gomoku":
    case "other-game":
      return t(`file_${error.code}`, error.details);
    case "game-over":
    case "not-scoring":
    case "unfinished":
    case "late-setup":
    case "several-games":
    case "looks-like-gomoku":
    case "unknown-game":
      return t(`file_${error.code}`);
    case "occupied":
      return filesT("file_taken", { number: error.details.number, text: error.details.point });
    case "out-of-turn": {
      const { number, side } = error.details;
      return filesT("file_wrongColour", { number, side: gameT(opponent(side)) });
    }
    case "too-many-moves":
      return filesT("file_tooManyMoves", error.details);
    case "too-large":
      return tooLarge();
    case "empty":
      return filesT("file_noGame");
    case "unexpected":
      return filesT("file_unexpected", error.details);
    default:
      return filesT("unreadableFile", { reason: error.message });
  }
}
