// The library of games, and games on their way in and out.

import { switchTo } from "./activities.js";
import { activityOf } from "./game.js";

/** @import { Game, Mode, Rule, Side } from "./game.js" */
/** @import { State } from "./state.js" */

/** @typedef {{ mode: Mode, rule: Rule, size: number, moves: number, result: Side | "draw" | null, players: string }} Summary */
/** @typedef {{ id: string, name: string, savedAt: number, summary: Summary | null }} Entry One with no summary cannot be read. */

/**
 * Something to say about a file: a kind that the catalogues have words for, and its facts.
 * @typedef {{ kind: string, cause?: Remark, [fact: string]: string | number | Remark | undefined }} Remark
 */

/** @typedef {{ format: string, losses: string[] | null }} Download With no list of losses, it was refused. */

/**
 * @typedef {{ kind: "library", entries: Entry[] | "failed" | null, canUndo: boolean }
 *   | { kind: "share", link: string, text: string, outcome: Download | null }
 *   | { kind: "problem", problems: Remark[], legalPart: Game[], notes: Remark[] }} Panel A dialog, other than New game.
 */

/**
 * @param {Game} game
 * @param {Side | "draw" | null} result
 * @returns {Summary}
 */
export function summaryOf({ mode, rule, size, moves, info }, result) {
  const players = [info?.black, info?.white].filter(Boolean).join(" – ");
  return { mode, rule, size, moves: moves.length, result, players };
}

/**
 * Whether the library should hold the game.
 * @param {Game} game
 */
export function isWorthKeeping(game) {
  const activity = activityOf(game);
  if (activity === "play") return game.moves.length > 0;
  return (
    activity === "analysis" &&
    Boolean(game.start || game.moves.length > 0 || game.tree?.[0].comment)
  );
}

/**
 * @param {State} state
 * @param {Panel | null} panel
 * @returns {State}
 */
export function showPanel(state, panel) {
  return { ...state, panel, progress: panel ? null : state.progress };
}

/**
 * Changes the open dialog, if it is of this kind.
 * @template {Panel["kind"]} Kind
 * @param {State} state
 * @param {Kind} kind
 * @param {Partial<Extract<Panel, { kind: Kind }>>} changes
 * @returns {State}
 */
export function changePanel(state, kind, changes) {
  return state.panel?.kind === kind ? { ...state, panel: { ...state.panel, ...changes } } : state;
}

/**
 * @param {State} state
 * @param {Game} game
 * @param {Remark[]} remarks
 * @returns {State}
 */
export function openGame(state, game, remarks) {
  return { ...switchTo(state, game), panel: null, choosingGame: false, remarks };
}

/**
 * Gives the game that has the id `from`, which may be none, the id `to`.
 * @param {State} state
 * @param {string | undefined} from
 * @param {string} to
 * @returns {State}
 */
export function relabel(state, from, to) {
  const label = (/** @type {Game} */ game) => (game.id === from ? { ...game, id: to } : game);
  if (from === undefined) return { ...state, game: label(state.game) };
  const shelf = Object.fromEntries(
    Object.entries(state.shelf).map(([activity, game]) => [activity, label(game)]),
  );
  return { ...state, game: label(state.game), shelf, history: state.history.map(label) };
}
