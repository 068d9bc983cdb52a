// The position editor. The analysis board is left as it is until the editing is finished.

import { studyPosition } from "./studying.js";
import { dismiss } from "./transitions.js";

/** @import { Point, Rule, Side } from "./game.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} Editor
 * @property {Rule} rule
 * @property {number} size
 * @property {Point[]} black
 * @property {Point[]} white
 * @property {Side} toMove
 * @property {Side} brush The colour that a click places. A click on such a stone removes it.
 */

/**
 * @param {State} state
 * @returns {State}
 */
export function startEditing(state) {
  const { game, shown } = state;
  if (!shown) return state;
  const [black, white] = [1, -1].map((stone) =>
    [...shown.cells.keys()].filter((point) => shown.cells[point] === stone),
  );
  const { rule, size } = game;
  return {
    ...dismiss(state),
    editor: { rule, size, black, white, toMove: shown.toMove, brush: "black" },
  };
}

/**
 * Another size starts from an empty board.
 * @param {State} state
 * @param {Partial<Editor>} changes
 * @returns {State}
 */
export function changeEditor(state, changes) {
  const { editor } = state;
  if (!editor) return state;
  const isResized = (changes.size ?? editor.size) !== editor.size;
  return {
    ...state,
    editor: { ...editor, ...changes, ...(isResized && { black: [], white: [] }) },
  };
}

/**
 * @param {State} state
 * @param {Point} point
 */
export function editPoint(state, point) {
  const { editor } = state;
  if (!editor) return state;
  const [black, white] = [editor.black, editor.white].map((stones) =>
    stones.filter((stone) => stone !== point),
  );
  if (!editor[editor.brush].includes(point)) (editor.brush === "black" ? black : white).push(point);
  return changeEditor(state, { black, white });
}

/**
 * @param {State} state
 * @param {boolean} keep Whether to analyse the edited position.
 * @returns {State}
 */
export function finishEditing(state, keep) {
  if (!state.editor || !keep) return { ...state, editor: null };
  const { rule, size, black, white, toMove } = state.editor;
  const isBlank = black.length + white.length === 0 && toMove === "black";
  return studyPosition(state, {
    rule,
    size,
    start: isBlank ? undefined : { black, white, toMove },
    moves: [],
  });
}
