// Swap2 in a game. The engine knows its stages; this knows who the two players are.

import { type Swap2Turn, swap2_turn } from "../../../wasm/gomoku_ai.js";
import { type Game, opponent, type Side } from "../../game/game.ts";

/** Player 1 places the first three stones. */
export type Seat = Swap2Turn["player"];

/** What is due, or null once the colours are settled. */
export function swap2Turn({ swap2, moves }: Game): Swap2Turn | null {
  return swap2 && !swap2.chosen ? swap2_turn(moves.length, swap2.addsTwo) : null;
}

export function isAiPlayer({ mode, opening }: Game, seat: Seat): boolean {
  return mode === "humanVsAi" ? (seat === 1) === (opening === "aiOpens") : mode === "aiVsAi";
}

/** The turn in which the colours were chosen, or null until they are. */
export function choosingTurn({ swap2 }: Game): Swap2Turn | null {
  return swap2?.chosen ? swap2_turn(swap2.addsTwo ? 5 : 3, swap2.addsTwo) : null;
}

/** The player who has `side`. Without a choice of colours, player 1 has Black. */
export function seatOf(game: Game, side: Side): Seat {
  const isBlackFirst = (choosingTurn(game)?.player === 1) === (game.swap2?.chosen === "black");
  return (side === "black") === isBlackFirst ? 1 : 2;
}

/** How many moves Undo leaves alone. */
export function settledPly(game: Game): number {
  return (swap2Turn(game) ?? choosingTurn(game))?.settled ?? 0;
}

/** The game after the player who is due takes a colour, or asks to add two stones. */
export function decide(game: Game, choice: Side | "addTwo"): Game {
  if (choice === "addTwo") return { ...game, swap2: { addsTwo: true, chosen: null } };
  const chosen = { ...game, swap2: { addsTwo: Boolean(game.swap2?.addsTwo), chosen: choice } };
  const { black, white } = game.players;
  return {
    ...chosen,
    humanSide: isAiPlayer(game, seatOf(chosen, choice)) ? opponent(choice) : choice,
    players: seatOf(chosen, "black") === 1 ? game.players : { black: white, white: black },
  };
}
