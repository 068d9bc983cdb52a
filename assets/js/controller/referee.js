/** @import { Game, Point, Position, Referee, Rule } from "../state/game.js" */

/**
 * The engine's `Game` class, which holds the rules.
 * @typedef {new (rule: Rule, size: number) => {
 *   play(point: Point): void, snapshot(): Position, free(): void
 * }} Rules
 */

/**
 * @param {Rules} Rules
 * @returns {Referee}
 */
export function createReferee(Rules) {
  return ({ rule, size, moves }) => {
    const game = new Rules(rule, size);
    try {
      for (const { point } of moves) game.play(point);
      return game.snapshot();
    } finally {
      game.free();
    }
  };
}

/**
 * @param {Game} game
 * @param {Referee} referee
 */
export function isLegal(game, referee) {
  try {
    referee(game);
    return true;
  } catch {
    return false;
  }
}
