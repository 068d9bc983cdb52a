// The changes of state on the analysis board and in the explorer.

import { studyOf } from "./activities.js";
import { descriptionOf } from "./game.js";
import { reflect } from "./points.js";
import { shownPly } from "./state.js";
import { dismiss, reviseGame } from "./transitions.js";
import { promote, prune, withComment } from "./tree.js";

/** @import { Analysis } from "./analysis.js" */
/** @import { Description, Point, Rule } from "./game.js" */
/** @import { State } from "./state.js" */

/** As `reflect` numbers them. */
const SYMMETRIES = { rotate: 5, mirror: 2 };

/**
 * Starts again from a position, in the same activity.
 * @param {State} state
 * @param {Description} description
 * @returns {State}
 */
export function studyPosition(state, description) {
  const mode = state.game.mode === "explorer" ? "explorer" : "analysis";
  return reviseGame({ ...state, editor: null }, studyOf(description, mode), Infinity);
}

/**
 * @param {State} state
 * @param {Point[]} [moves]
 */
export function studyLine(state, moves = []) {
  return studyPosition(state, { rule: state.game.rule, size: state.game.size, moves });
}

/**
 * The explorer keeps the first moves, which no rule forbids.
 * @param {State} state
 * @param {Rule} rule
 */
export function exploreRule(state, rule) {
  return studyPosition(state, { ...descriptionOf(state.game, Math.min(shownPly(state), 8)), rule });
}

/**
 * @param {State} state
 * @param {Analysis} study
 * @returns {State}
 */
export function showStudy(state, study) {
  return { ...state, study };
}

/**
 * @param {State} state
 * @param {number | null} index Of one of the study's lines.
 * @returns {State}
 */
export function previewLine(state, index) {
  return index === state.preview ? state : { ...dismiss(state), preview: index };
}

/**
 * @param {State} state
 * @param {string} comment On the position on show.
 * @returns {State}
 */
export function setComment(state, comment) {
  const { game, history } = state;
  // All the typing since the last other change is one step for Undo.
  const isTyping = history.at(-1)?.moves === game.moves;
  return {
    ...state,
    game: withComment(game, shownPly(state), comment),
    history: isTyping ? history : [...history, game],
  };
}

/** @param {State} state */
export function deleteVariation(state) {
  const ply = shownPly(state);
  return ply > 0 ? reviseGame(state, prune(state.game, ply), ply - 1) : state;
}

/** @param {State} state */
export function promoteVariation(state) {
  return reviseGame(state, promote(state.game), shownPly(state));
}

/**
 * Turns the stones and all their variations a quarter clockwise, or mirrors them left to right.
 * @param {State} state
 * @param {keyof typeof SYMMETRIES} how
 * @returns {State}
 */
export function turnBoard(state, how) {
  const { size, start, moves, tree } = state.game;
  const turn = (/** @type {Point} */ point) => reflect(point, size, SYMMETRIES[how]);
  const turned = {
    start: start && { ...start, black: start.black.map(turn), white: start.white.map(turn) },
    moves: moves.map(({ point, tactic }) => ({ point: turn(point), tactic })),
    tree: tree?.map((node) =>
      node.point === undefined ? node : { ...node, point: turn(node.point) },
    ),
  };
  return reviseGame(state, { ...state.game, ...turned }, shownPly(state));
}
