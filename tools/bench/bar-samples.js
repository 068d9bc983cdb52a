// Positions from games at one level, each with the engine's outlook and what really came of it.

/** @import { Outlook } from "../../assets/wasm/gomoku_ai.js" */
import { engine } from "../node/engine.js";
import { createDice } from "./dice.js";
import { playGame } from "./level-games.js";

/** @typedef {{ level: number, seed: number, ply: number, outlook: Outlook, points: number }} Sample */

/** The positions of one game share its result, so more of them would add little. */
const PLIES_FOR_A_SAMPLE = 11;

/**
 * Every position is as likely to be taken. `points` are those of the side to move.
 * @param {number} level
 * @param {number} seed
 * @returns {Sample[]}
 */
export function sampleGame(level, seed) {
  const { result, ...game } = playGame(seed, [{ level }, { level }]);
  const offset = createDice(7 * seed + level)(PLIES_FOR_A_SAMPLE);
  const plies = [...game.moves.keys()].filter(
    (ply) => ply > 0 && ply % PLIES_FOR_A_SAMPLE === offset,
  );
  return plies.map((ply) => {
    const outlook = engine.coach({ ...game, moves: game.moves.slice(0, ply) }, "outlook");
    const mover = ply % 2 === 0 ? "black" : "white";
    return {
      level,
      seed,
      ply,
      outlook,
      points: result === "draw" ? 0.5 : Number(result === mover),
    };
  });
}
