// Game clocks. Each move records what its player had left, so Undo turns the clocks back too.

import { move_time_ms } from "../../../wasm/gomoku_ai.js";
import { type Game, type Side, sideAt } from "../../game/game.ts";
import { openingTurn } from "./opening.ts";

export const CLOCKS = [
  [1, 0],
  [3, 2],
  [5, 3],
  [10, 5],
  [30, 20],
].map(([minutes, seconds]) => ({ initialMs: minutes * 60_000, incrementMs: seconds * 1000 }));

/** The clocks start after the first move, or once an opening rule has run its course. */
export function hasClockStarted(game: Game): boolean {
  return game.clock !== null && game.moves.length > 0 && openingTurn(game) === null;
}

/** What `side` had on its clock when the latest position arose. */
export function bankedMs(game: Game, side: Side): number {
  const ply = game.moves.length;
  const last = sideAt(game, ply) === side ? ply - 2 : ply - 1;
  return game.moves[last]?.leftMs ?? game.clock?.initialMs ?? Infinity;
}

/** What `side` has left, where the turn under way has taken `spentMs`. */
export function leftMs(game: Game, side: Side, spentMs: number): number {
  if (game.ending?.by === "time" && game.ending.winner !== side) return 0;
  const isDue = side === sideAt(game, game.moves.length);
  return Math.max(bankedMs(game, side) - (isDue ? spentMs : 0), 0);
}

/** The most that the AI may plan to spend on its next move. */
export function moveShareMs(game: Game, spentMs: number): number {
  if (!game.clock) return Infinity;
  const left = leftMs(game, sideAt(game, game.moves.length), spentMs);
  return move_time_ms(Math.round(left), game.clock.incrementMs);
}
