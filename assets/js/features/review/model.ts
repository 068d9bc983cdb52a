// The move that a review is speaking of, and what it shows of it.

import type { Judgement, Retry } from "../../../wasm/gomoku_ai.js";
import { clampPly, type Game, type Point, type Side } from "../../game/game.ts";

export interface Session {
  game: Game;
  /** The activity from which the game came. */
  origin: string;
  /** The player's side, if that is known. Only its missed wins become puzzles. */
  side: Side | null;
  isRunning: boolean;
  /** The number of the move under discussion, from 1, or 0 for the start. */
  move: number;
  /** What is drawn: why it was an error, what follows it, what was better, or a board to try on. */
  preview: "cause" | "refutation" | "better" | "retry" | null;
  /** The move that is being tried in its place, and then the verdict on that. */
  attempt?: { point: Point; verdict?: Retry };
}

export function sessionOf(game: Game, origin: string, side: Side | null): Session {
  return { game, origin, side, isRunning: true, move: game.moves.length, preview: null };
}

export function isError({ grade }: Judgement): boolean {
  return grade === "inaccuracy" || grade === "mistake" || grade === "blunder";
}

/** Whatever could have been played instead starts from the position before the move. */
export function shownPly({ move, preview }: Session, judgement: Judgement | null): number {
  const isBefore =
    preview === "cause"
      ? judgement?.explanation?.isBefore
      : preview === "better" || preview === "retry";
  return isBefore ? move - 1 : move;
}

export function showMove(
  session: Session,
  move: number,
  preview: Session["preview"] = null,
): Session {
  return { ...session, move: clampPly(session.game, move), preview, attempt: undefined };
}

/** An error is shown by its cause, or failing that by what follows it. */
export function showError(session: Session, move: number, judgement: Judgement): Session {
  const otherwise = judgement.missedWin ? "better" : "refutation";
  return showMove(session, move, judgement.explanation ? "cause" : otherwise);
}
