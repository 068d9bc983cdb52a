// A stored game in the engine's terms, and what the engine says of it.

import { type Description, describe, type Game } from "../../../wasm/chess_ai.js";
import { opponent, type Side } from "../../game/game.ts";
import type { OtherGame } from "../../game/other-game.ts";
import { memoized } from "../table/index.ts";
import type { Role } from "./pieces.ts";

/** From a8 to h1, as the engine lists them. */
export const SQUARES = [..."87654321"].flatMap((rank) =>
  [..."abcdefgh"].map((file) => file + rank),
);

export interface Piece {
  side: Side;
  role: Role;
}

const described = memoized(describe);

export function toEngine({ setup, moves }: Pick<OtherGame, "setup" | "moves">): Game {
  return { setup: setup as string, moves };
}

export function positionOf(game: OtherGame): Description {
  return described(toEngine(game));
}

export function resultOf({ outcome }: Description): OtherGame["result"] {
  return outcome && (outcome.winner ?? "draw");
}

export function pieceAt({ board }: Description, square: string): Piece | null {
  const letter = board[SQUARES.indexOf(square)];
  const role = letter.toLowerCase() as Role;
  return letter === "." ? null : { side: letter === role ? "black" : "white", role };
}

/** The two squares of a move in UCI's notation. */
export function squaresOf(move: string): [from: string, to: string] {
  return [move.slice(0, 2), move.slice(2, 4)];
}

/** Who makes the move after `ply` others, and its number. */
export function turnAt(
  { firstNumber, firstToMove }: Description,
  ply: number,
): { side: Side; number: number } {
  const side = ply % 2 === 0 ? firstToMove : opponent(firstToMove);
  return { side, number: firstNumber + Math.floor((ply + Number(firstToMove === "black")) / 2) };
}
