// One game between two UCI engines, which our own rules referee to its end.

/** @import { Entrant } from "./uci.js" */
import { readFileSync } from "node:fs";
import * as chess from "../../assets/wasm/chess_ai.js";
import { startEngine } from "./uci.js";

chess.initSync({
  module: readFileSync(new URL("../../assets/wasm/chess_ai_bg.wasm", import.meta.url)),
});

/**
 * @typedef {object} ChessGame
 * @property {number} number From 1.
 * @property {{ name: string, timesMs: number[] }[]} seats White, then Black.
 * @property {string[]} moves The opening's too, in UCI's notation.
 * @property {string} result As in PGN.
 * @property {string} reason
 */

const OPENINGS = readFileSync(new URL("chess-openings.txt", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => chess.read(line).records[0].game.moves);
const RESULTS = { white: "1-0", black: "0-1", draw: "1/2-1/2" };

/**
 * Each opening is played twice, with the first entrant as White in the odd game. Each game has
 * fresh processes, so that it does not depend on those before it.
 * @param {number} number
 * @param {Entrant[]} entrants
 * @returns {Promise<ChessGame>}
 */
export async function playGame(number, entrants) {
  const players = number % 2 === 1 ? entrants : entrants.toReversed();
  const moves = [...OPENINGS[Math.floor((number - 1) / 2) % OPENINGS.length]];
  /** @type {ChessGame["seats"]} */
  const seats = players.map(({ name }) => ({ name, timesMs: [] }));
  /** @type {(winner: keyof typeof RESULTS, reason: string) => ChessGame} */
  const end = (winner, reason) => ({ number, seats, moves, result: RESULTS[winner], reason });
  const engines = players.map(startEngine);
  try {
    await Promise.all(engines.map((engine) => engine.prepare()));
    for (;;) {
      const { outcome, legal } = chess.describe({ setup: "", moves });
      if (outcome) return end(outcome.winner ?? "draw", outcome.reason);
      const [turn, started] = [moves.length % 2, performance.now()];
      const move = await engines[turn].bestMove(moves);
      seats[turn].timesMs.push(Math.round(performance.now() - started));
      if (!legal.includes(move)) return end(turn === 0 ? "black" : "white", `illegal move ${move}`);
      moves.push(move);
    }
  } finally {
    for (const engine of engines) engine.quit();
  }
}

/** @param {ChessGame} game */
export function toPgn({ number, seats, moves, result, reason }) {
  const [White, Black] = seats.map(({ name }) => name);
  const tags = { Round: String(number), White, Black, Result: result, Termination: reason };
  return chess.write({ setup: "", moves }, "pgn", tags);
}
