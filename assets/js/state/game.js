// A game as the page records it. Legality and outcome are the engine's: see Position.

/** @import { Analysis, BookAdvice } from "./analysis.js" */
/** @import { Swap2 } from "./swap2.js" */
/** @import { Tree } from "./tree.js" */

/** @typedef {number} Point `row * size + col`, with row 0 at the top; or, as a move, PASS. */
/** @typedef {"black" | "white"} Side */
/** @typedef {typeof RULES[number]} Rule */
/** @typedef {typeof PLAYING_MODES[number] | "analysis" | "explorer" | "puzzle"} Mode */
/** @typedef {"play" | "analysis" | "explorer" | "puzzle"} Activity */
/** @typedef {typeof TACTICS[number]} Tactic */
/** @typedef {{ level: number, style: typeof STYLES[number] }} Player */
/** @typedef {{ black: Point[], white: Point[], toMove: Side }} Start */
/** @typedef {Partial<Record<"name" | "black" | "white" | "result" | "note" | "event" | "date" | "rules", string>>} Info */

/**
 * What the New game dialog asks.
 * @typedef {object} Setup
 * @property {Mode} mode
 * @property {Side} humanSide Matters only against the AI, and in a puzzle.
 * @property {Rule} rule
 * @property {number} size
 * @property {Record<Side, Player>} players The AI, on either side.
 * @property {typeof OPENINGS[number]} opening Between two people, both Swap2 choices are the same.
 * @property {{ initialMs: number, incrementMs: number } | null} clock
 */

/**
 * @typedef {object} Move
 * @property {Point} point
 * @property {Analysis} [analysis] The search that chose it.
 * @property {Tactic} [tactic] Its name, if that took a search.
 * @property {number} [leftMs] Its player's clock after it.
 */

/**
 * @typedef {object} Course
 * @property {Move[]} moves Where there are variations, those of the line on show.
 * @property {string} [id] Its place in the library.
 * @property {Info} [info] What its file said about it.
 * @property {Start} [start] Stones that were set up before the first move.
 * @property {Tree} [tree] On the analysis board and in the explorer.
 * @property {Swap2} [swap2]
 * @property {{ winner: Side, by: "resignation" | "time" }} [ending] One that the board does not show.
 */

/** @typedef {Setup & Course} Game */

/**
 * As much of a game as the engine needs.
 * @typedef {{ rule: Rule, size: number, start?: Start, moves: Point[] }} Description
 */

/**
 * @typedef {object} Foul
 * @property {Point} point
 * @property {"overline" | "doubleFour" | "doubleThree"} kind
 * @property {Point[][]} lines Each in order, with the point among its stones.
 */

/** @typedef {{ side: Side, kind: "four" | "openThree", stones: Point[], points: Point[] }} Threat */
/** @typedef {{ code: string, name: string, chinese: string, moves: Point[] }} Opening */

/**
 * What the engine says after some moves, without a search.
 * @typedef {object} Position
 * @property {Int8Array} cells
 * @property {Side} toMove
 * @property {Side | "draw" | null} result
 * @property {Point[]} winningLine
 * @property {Foul | null} foul The foul that ended the game.
 * @property {Foul[]} forbidden Black's forbidden points.
 * @property {(Tactic | null)[]} tactics The shape of each move but a pass.
 * @property {Threat[]} threats
 * @property {Opening | null} opening
 * @property {BookAdvice | null} book
 */

/** @typedef {(game: Game) => Position} Referee Throws if a move is illegal. */

/** Only games from files have passes. */
export const PASS = -1;
export const PLAYING_MODES = /** @type {const} */ (["humanVsAi", "twoPlayers", "aiVsAi"]);
export const SIDES = /** @type {const} */ (["black", "white"]);
export const RULES = /** @type {const} */ (["freestyle", "standard", "renju"]);
export const SIZES = Array.from({ length: 18 }, (_, index) => 5 + index);
export const LEVELS = /** @type {const} */ ([1, 2, 3, 4, 5, 6, 7, 8]);
export const FULL_STRENGTH = 8;
export const STYLES = /** @type {const} */ (["balanced", "offensive", "defensive", "territorial"]);
export const OPENINGS = /** @type {const} */ (["free", "youOpen", "aiOpens"]);
export const TACTICS = /** @type {const} */ ([
  "five",
  "foul",
  "openFour",
  "doubleFour",
  "fourThree",
  "startsVcf",
  "startsVct",
  "counterFour",
  "brokenFour",
  "four",
  "doubleThree",
  "openThree",
  "block",
  "quiet",
]);

/** @type {Player} */
const MIDDLE_PLAYER = { level: 4, style: "balanced" };

/** @type {Game} */
export const FIRST_GAME = {
  mode: "humanVsAi",
  humanSide: "black",
  rule: "freestyle",
  size: 15,
  players: { black: MIDDLE_PLAYER, white: MIDDLE_PLAYER },
  opening: "free",
  clock: null,
  moves: [],
};

/**
 * The side that moves after `ply` moves.
 * @param {{ start?: Start }} game
 * @param {number} ply
 * @returns {Side}
 */
export function sideAt({ start }, ply) {
  const first = start?.toMove ?? "black";
  return ply % 2 === 0 ? first : opponent(first);
}

/**
 * @param {Side} side
 * @returns {Side}
 */
export function opponent(side) {
  return side === "black" ? "white" : "black";
}

/**
 * @param {Setup} setup
 * @param {Side} side
 */
export function isHuman({ mode, humanSide }, side) {
  return mode === "humanVsAi" || mode === "puzzle" ? side === humanSide : mode !== "aiVsAi";
}

/**
 * @param {Setup} setup
 * @returns {Activity}
 */
export function activityOf({ mode }) {
  return mode === "analysis" || mode === "explorer" || mode === "puzzle" ? mode : "play";
}

/**
 * The engine keeps no history across a pass, so it cannot review such a game, or name its attacks.
 * @param {Game} game
 */
export function hasPass({ moves }) {
  return moves.some(({ point }) => point === PASS);
}

/**
 * The game as it stood after `ply` moves.
 * @param {Game} game
 * @param {number} ply
 * @returns {Game}
 */
export function gameAt({ ending: _, ...game }, ply) {
  return { ...game, moves: game.moves.slice(0, ply) };
}

/**
 * @param {Game} game
 * @param {number} [ply] Where to cut it short.
 * @returns {Description}
 */
export function descriptionOf({ rule, size, start, moves }, ply = moves.length) {
  return { rule, size, start, moves: moves.slice(0, ply).map(({ point }) => point) };
}

/**
 * A game in `mode` with the described stones and nothing else.
 * @param {Description} description
 * @param {Mode} mode
 * @returns {Game}
 */
export function gameFrom({ rule, size, start, moves }, mode) {
  return { ...FIRST_GAME, mode, rule, size, start, moves: moves.map((point) => ({ point })) };
}
