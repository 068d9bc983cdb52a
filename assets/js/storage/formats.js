// The stored forms of games, the settings and the progress with puzzles.

import {
  LEVELS,
  OPENINGS,
  PASS,
  PLAYING_MODES,
  RULES,
  SIDES,
  SIZES,
  STYLES,
  TACTICS,
} from "../state/game.js";
import { GRADES } from "../state/puzzles.js";
import {
  DEFAULT_SETTINGS,
  LANGUAGES,
  LINE_COUNTS,
  SPEEDS,
  THEMES,
  THINK_TIMES_MS,
} from "../state/settings.js";
import { pathOf } from "../state/tree.js";
import {
  isCount,
  isFlag,
  isObject,
  isText,
  listOf,
  oneOf,
  optional,
  orNull,
  shape,
} from "./checks.js";

/** @import { Game } from "../state/game.js" */
/** @import { PuzzleProgress } from "../state/puzzles.js" */
/** @import { Settings } from "../state/settings.js" */
/** @import { Check } from "./checks.js" */
/** @import { Format } from "./slot.js" */

/** @type {Format<Game>} */
export const GAME_FORMAT = {
  key: "gomoku.game",
  version: 2,
  parse: (data) => (isGame(data) && PLAYING_MODES.includes(data.mode) && !data.tree ? data : null),
};

/** @type {Format<Game>} */
export const ANALYSIS_FORMAT = {
  key: "gomoku.analysis",
  version: 1,
  parse: (data) => (isGame(data) && data.mode === "analysis" && hasTree(data) ? data : null),
};

/** @type {Format<Settings>} */
export const SETTINGS_FORMAT = {
  key: "gomoku.settings",
  version: 1,
  parse(data) {
    // A setting added since the record was written takes its default, and the others stay.
    const settings = { ...DEFAULT_SETTINGS, ...data };
    return isObject(data) && isSettings(settings) ? settings : null;
  },
};

/** @type {Format<PuzzleProgress>} */
export const PUZZLES_FORMAT = {
  key: "gomoku.puzzles",
  version: 1,
  parse: (data) => (isProgress(data) ? data : null),
};

const isSide = oneOf(SIDES);
const isBoard = shape({ rule: oneOf(RULES), size: oneOf(SIZES) });
const isPlayer = shape({ level: oneOf(LEVELS), style: oneOf(STYLES) });

const isSetup = shape({
  players: shape({ black: isPlayer, white: isPlayer }),
  opening: oneOf(OPENINGS),
  clock: orNull(shape({ initialMs: isCount, incrementMs: isCount })),
});

const isSettings = shape({
  language: oneOf(["auto", ...LANGUAGES]),
  theme: oneOf(THEMES),
  thinkTimeMs: oneOf(THINK_TIMES_MS),
  speed: oneOf(SPEEDS),
  workers: isCount,
  heatmap: isFlag,
  moveNumbers: isFlag,
  threats: isFlag,
  sound: isFlag,
  lines: oneOf(LINE_COUNTS),
});

const isProgress = shape({
  solved: (marks) => isObject(marks) && Object.values(marks).every(oneOf(["clean", "helped"])),
  own: listOf(shape({ id: isText, grade: oneOf(["own"]), position: isDescription })),
  rule: oneOf(RULES),
  grade: oneOf(["all", ...GRADES]),
});

/** @type {(size: number) => Check} */
const pointOn = (size) => (value) => isCount(value) && value < size * size;

/** @type {(size: number) => Check} */
const moveOn = (size) => (value) => value === PASS || pointOn(size)(value);

/** @type {(point: Check) => Check} */
const startOf = (point) =>
  optional(shape({ black: listOf(point), white: listOf(point), toMove: isSide }));

/** @param {any} data */
function isDescription(data) {
  const point = pointOn(data?.size);
  return isBoard(data) && shape({ start: startOf(point), moves: listOf(moveOn(data.size)) })(data);
}

/** @param {any} data */
function isGame(data) {
  const point = pointOn(data?.size);
  const outlook = { winChance: Number.isFinite, winIn: optional(Number.isInteger) };
  const analysis = shape({
    ...outlook,
    score: Number.isFinite,
    depth: Number.isFinite,
    nodes: Number.isFinite,
    nps: Number.isFinite,
    timeMs: Number.isFinite,
    line: listOf(point),
    candidates: listOf(shape({ ...outlook, point })),
  });
  const move = shape({
    point: moveOn(data?.size),
    analysis: optional(analysis),
    tactic: optional(oneOf(TACTICS)),
    leftMs: optional(isCount),
  });
  const course = shape({
    id: optional(isText),
    info: optional((info) => isObject(info) && Object.values(info).every(isText)),
    mode: isText,
    humanSide: isSide,
    moves: listOf(move),
    start: startOf(point),
    swap2: optional(shape({ addsTwo: isFlag, chosen: orNull(isSide) })),
    ending: optional(shape({ winner: isSide, by: oneOf(["resignation", "time"]) })),
  });
  return isBoard(data) && isSetup(data) && course(data);
}

/**
 * Whether the game has a tree, and its moves are a line of it.
 * @param {Game} game
 */
function hasTree(game) {
  const isNode = shape({
    parent: isCount,
    point: optional(moveOn(game.size)),
    comment: optional(isText),
    properties: optional(listOf(shape({ name: isText, value: isText }))),
  });
  const { tree } = game;
  if (!tree || !listOf(isNode)(tree) || tree.length === 0 || tree[0].point !== undefined)
    return false;
  const isInOrder = tree.every(
    (node, index) => index === 0 || (node.parent < index && node.point !== undefined),
  );
  return isInOrder && pathOf(game).length === game.moves.length + 1;
}
