// Going between playing, the analysis board, the explorer and puzzles. Each keeps its own game.

import { activityOf, descriptionOf, FIRST_GAME, gameFrom } from "./game.js";
import { gameOf, shownPly } from "./state.js";
import { replaceGame, showPly } from "./transitions.js";
import { treeOfLine } from "./tree.js";

/** @import { Description, Game } from "./game.js" */
/** @import { State } from "./state.js" */

/** The only size that has books and named openings. */
export const BOOK_SIZE = 15;

/**
 * Puts `game` on the board, and the one that was there on the shelf.
 * @param {State} state
 * @param {Game} game
 * @returns {State}
 */
export function switchTo(state, game) {
  const shelf = { ...state.shelf, [activityOf(state.game)]: state.game };
  // Undo brings back the variations that `game` replaces.
  const replaced = game.tree && shelf[activityOf(game)];
  const history = replaced && replaced !== game ? [replaced] : [];
  const playback = game.mode === "analysis" ? "playing" : "paused";
  return { ...replaceGame(state, game), shelf, history, playback, editor: null, remarks: [] };
}

/**
 * A game with variations, which so far has the described line alone.
 * @param {Description} description
 * @param {"analysis" | "explorer"} mode
 * @returns {Game}
 */
export function studyOf(description, mode) {
  return { ...gameFrom(description, mode), tree: treeOfLine(description.moves) };
}

/**
 * @param {State} state
 * @param {"play" | "analysis" | "explorer"} activity
 * @returns {State}
 */
export function openActivity(state, activity) {
  if (activity === activityOf(state.game)) return state;
  const kept = gameOf(state, activity);
  if (activity === "play") return switchTo(state, kept ?? FIRST_GAME);
  if (activity === "explorer") {
    return switchTo(
      state,
      kept ?? studyOf({ rule: state.game.rule, size: BOOK_SIZE, moves: [] }, activity),
    );
  }
  const hasWork = kept && (kept.start || kept.moves.length > 0 || kept.tree?.[0].comment);
  return hasWork ? switchTo(state, kept) : analyseGame(state);
}

/**
 * Copies the line on show to the analysis board.
 * @param {State} state
 * @returns {State}
 */
export function analyseGame(state) {
  return showPly(switchTo(state, studyOf(descriptionOf(state.game), "analysis")), shownPly(state));
}
