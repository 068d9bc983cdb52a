// A game's review, and the move that it is speaking of.

import {
  type Finding,
  type Judgement,
  type Review,
  summarise_review,
} from "../../../wasm/gomoku_ai.js";
import { clampPly, descriptionOf, type Game } from "../../game/game.ts";

export interface Session {
  game: Game;
  /** The activity from which the game came. */
  origin: string;
  /** The engine's, for each position. One is null until it has been examined. */
  findings: (Finding | null)[];
  review: Review | null;
  isRunning: boolean;
  /** The number of the move under discussion, from 1, or 0 for the start. */
  move: number;
  /** The line that is drawn: what follows that move, or what should have replaced it. */
  preview: "refutation" | "better" | null;
}

export function sessionOf(game: Game, origin: string): Session {
  const findings = Array.from({ length: game.moves.length + 1 }, () => null);
  return {
    game,
    origin,
    findings,
    review: null,
    isRunning: true,
    move: game.moves.length,
    preview: null,
  };
}

export function isComplete({ findings }: Session): boolean {
  return !findings.includes(null);
}

export function isError({ grade }: Judgement): boolean {
  return grade === "inaccuracy" || grade === "mistake" || grade === "blunder";
}

export function judgementOf({ review, move }: Session): Judgement | null {
  return review?.moves[move - 1] ?? null;
}

/** The better line starts from the position before the move. */
export function shownPly({ move, preview }: Session): number {
  return preview === "better" ? move - 1 : move;
}

export function showMove(
  session: Session,
  move: number,
  preview: Session["preview"] = null,
): Session {
  return { ...session, move: clampPly(session.game, move), preview };
}

/** The last finding brings up the losing move, unless the player is looking at another. */
export function withFinding(session: Session, ply: number, finding: Finding): Session {
  const { game, move } = session;
  const findings = session.findings.with(ply, finding);
  const review = summarise_review(descriptionOf(game), findings);
  const next = { ...session, findings, review };
  const showsLoss = isComplete(next) && move === game.moves.length;
  return showsLoss && review.losingMove ? showMove(next, review.losingMove, "refutation") : next;
}
