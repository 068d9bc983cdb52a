// Games for the page's unit tests, with the rules loaded. Points go by their names on 15×15.
import "./node-engine.js";
import { FIRST_GAME } from "../../assets/js/game/game.ts";
import { lineName, pointsNamed } from "../../assets/js/game/points.ts";

export const points = (names) => pointsNamed(names, 15);
export const at = (name) => points(name)[0];
export const names = (line) => lineName(line, 15);

export function gameOf(moves, setup = {}) {
  return { ...FIRST_GAME, ...setup, moves: points(moves).map((point) => ({ point })) };
}
