// The engine on the page's own thread: the rules, and all else that needs no search.

import { descriptionOf } from "../state/game.js";

/** @import { Bindings } from "../engine/types.js" */
/** @import { Game, Referee } from "../state/game.js" */
/** @import { Books } from "./books.js" */

/**
 * @param {Pick<Bindings, "annotate">} bindings
 * @param {Books} books
 * @returns {Referee}
 */
export function createReferee({ annotate }, books) {
  return (game) => {
    const description = descriptionOf(game);
    const { snapshot, ...notes } = annotate(description);
    const result = game.ending?.winner ?? snapshot.result;
    return { ...snapshot, ...notes, result, book: books.lookUp(description) };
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
