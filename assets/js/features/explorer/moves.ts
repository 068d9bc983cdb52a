// What is known of each move in a position, from the book and from the proof together.

import type { BookMove, ProofStanding, ProvenDefence } from "../../../wasm/gomoku_ai.js";
import type { Candidate, Outlook } from "../../game/game.ts";

export interface KnownMove extends Candidate, Pick<BookMove, "certainty" | "playable"> {
  /** Where every move loses, how hard this one makes the win, from 0 to 100. */
  stubbornness?: number;
  /** True if the move is worth at least this much, and may be worth far more. */
  isFloor?: boolean;
}

/** Best first, or the most stubborn first. A proof outranks the book's opinion of the same move. */
export function knownMoves(book: BookMove[], standing: ProofStanding | null): KnownMove[] {
  const fromBook = book.map((move) => ({ ...move, stubbornness: move.resistance?.stubbornness }));
  const proven = (point: number, winIn: number) => ({
    point,
    winIn,
    winChance: Number(winIn > 0),
    certainty: "proven" as const,
    playable: book.some((move) => move.point === point && move.playable),
  });
  if (standing?.kind === "attack") {
    const wins = standing.moves.map(({ point, winIn, playable }) => ({
      ...proven(point, winIn),
      playable,
    }));
    return [
      ...wins,
      ...fromBook.filter((move) => !wins.some(({ point }) => point === move.point)).map(unplayed),
    ];
  }
  if (standing?.kind !== "defence") return fromBook;
  const losses = standing.moves.filter(isProven);
  if (standing.winIn === null) {
    return fromBook.map((move) => {
      const loss = losses.find(({ point }) => point === move.point);
      return loss ? { ...move, ...proven(loss.point, loss.winIn) } : move;
    });
  }
  // Proofs differ in size by orders of magnitude.
  const largest = Math.log(2 + losses[0].stubbornness);
  return losses.map(({ point, winIn, stubbornness }) => ({
    ...proven(point, winIn),
    stubbornness: Math.round((100 * Math.log(2 + stubbornness)) / largest),
  }));
}

/**
 * The prospects of the side to move. One lost move proves nothing about the others, so a loss is
 * proven only by the proof, which holds them all.
 */
export function outlookOf([best]: KnownMove[], standing: ProofStanding | null): Outlook | null {
  if (standing?.kind === "defence" && standing.winIn !== null)
    return { winChance: 0, winIn: standing.winIn };
  if (!best) return null;
  return { winChance: best.winChance, winIn: (best.winIn ?? 0) > 0 ? best.winIn : undefined };
}

/** Black plays the proof where there is one, whatever the book says. */
function unplayed(move: KnownMove): KnownMove {
  return { ...move, playable: false };
}

function isProven(
  move: ProvenDefence,
): move is ProvenDefence & { winIn: number; stubbornness: number } {
  return move.winIn !== null && move.stubbornness !== null;
}
