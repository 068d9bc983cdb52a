// Files of Go and chess, which their own engines read.

import type { Problem } from "../../../wasm/gomoku_ai.js";
import type { OtherRule } from "../../game/other-game.ts";

const SAMPLE_BYTES = 4096;
const FEN = /([pnbrqk1-8]+\/){7}[pnbrqk1-8]+/i;
/** Castling, a capture, or the move of a piece. */
const CHESS_MOVE = /[\s.](O-O|[NBRQK]x?[a-h][1-8]|[a-h]x[a-h][1-8])\b/;
const GO_CALL = /^\s*play\s*\(/im;

/** The game that a file seems to be of, once Gomoku's reader has refused it for these `problems`. */
export async function guessOtherRule(file: File, problems: Problem[]): Promise<OtherRule | null> {
  const text = await file.slice(0, SAMPLE_BYTES).text();
  if (problems.some(isGoRecord) || GO_CALL.test(text)) return "go";
  const isSgf = /\(\s*;/.test(text);
  return !isSgf && (FEN.test(text) || CHESS_MOVE.test(text)) ? "chess" : null;
}

export function isGoRecord(problem: Problem): boolean {
  return "cause" in problem ? isGoRecord(problem.cause) : problem.kind === "goRecord";
}
