// Seeded games between the AI's levels, which stand in for people in the teaching benchmarks.

/** @import { Description, Outcome, Rule } from "../../assets/wasm/gomoku_ai.js" */
import { engine } from "../node/engine.js";
import { createDice } from "./dice.js";

/** @type {Rule[]} */
const RULES = ["freestyle", "standard", "renju"];
export const SIZE = 15;
const CENTRE = 112;
/** A game that lasts this long is all but dead. */
const DRAW_AFTER = 120;

/**
 * The seed chooses the rule. Half of the games start from the centre alone, and half from three
 * stones at random around it.
 * @param {number} seed
 * @param {{ level: number, rating?: number }[]} players Black's strength and White's.
 * @returns {Description & { result: Outcome }}
 */
export function playGame(seed, players) {
  const [rule, below] = [RULES[seed % RULES.length], createDice(seed)];
  const near = () => CENTRE + (below(5) - 2) * SIZE + below(5) - 2;
  const opening = new Set([CENTRE]);
  while (seed % 2 === 1 && opening.size < 3) opening.add(near());
  const game = new engine.Game(rule, SIZE);
  for (const point of opening) game.play(point);
  for (;;) {
    const { moves, result } = game.snapshot();
    if (result || moves.length >= DRAW_AFTER) {
      game.free();
      return { rule, size: SIZE, moves, result: result ?? "draw" };
    }
    const play = { ...players[moves.length % 2], seed: below(2 ** 31) };
    const { r, c } = engine.coach({ rule, size: SIZE, moves }, { play });
    game.play(r * SIZE + c);
  }
}
