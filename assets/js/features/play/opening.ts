// The opening of the game on the board: whose turn it is, and who ends with which colour.

import type { Decision, OpeningPlay, OpeningTurn } from "../../../wasm/gomoku_ai.js";
import type { Game, Side } from "../../game/game.ts";
import { isAiSeat, openingOf, procedureOf, type Seat } from "../../game/opening.ts";

/** What is due, or null once the game is an ordinary one. */
export function openingTurn(game: Game): OpeningTurn | null {
  return openingOf(game)?.turn ?? null;
}

/** The player who has `side`. Without an opening rule, player 1 has Black. */
export function seatOf(game: Game, side: Side): Seat {
  return (side === "black") === ((openingOf(game)?.black ?? 1) === 1) ? 1 : 2;
}

/** How many moves Undo leaves alone. */
export function settledPly(game: Game): number {
  return openingOf(game)?.settled ?? 0;
}

/** The game after some stones and decisions, with each player under the colour that they then hold. */
export function advanceOpening(game: Game, { points, decisions }: OpeningPlay): Game {
  const moves = [...game.moves, ...points.map((point) => ({ point }))];
  const next = withDecisions({ ...game, moves }, (old) => [...old, ...decisions]);
  const { black, white } = game.players;
  const isSwapped = seatOf(next, "black") !== seatOf(game, "black");
  return {
    ...next,
    humanSide: isAiSeat(next, seatOf(next, "black")) ? "white" : "black",
    players: isSwapped ? { black: white, white: black } : game.players,
  };
}

/** The game without its last offer, or null unless Black is in the middle of making them. */
export function withdrawOffer(game: Game): Game | null {
  const last = procedureOf(game)?.decisions.at(-1);
  const isOffering = openingTurn(game)?.stage.kind === "offer";
  return isOffering && typeof last === "object" && "offer" in last
    ? withDecisions(game, (old) => old.slice(0, -1))
    : null;
}

function withDecisions(game: Game, change: (old: Decision[]) => Decision[]): Game {
  return { ...game, swap2: undefined, decisions: change(procedureOf(game)?.decisions ?? []) };
}
