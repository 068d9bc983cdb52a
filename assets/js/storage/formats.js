// The stored forms of the game and the settings.

import { MODES, RULES, SIDES, SIZES } from "../state/game.js";
import { DEFAULT_SETTINGS, LANGUAGES, SPEEDS, THEMES, THINK_TIMES_MS } from "../state/settings.js";

/** @import { Game } from "../state/game.js" */
/** @import { Settings } from "../state/settings.js" */
/** @import { Format } from "./slot.js" */

/** @typedef {(value: any) => boolean} Check */

/** @type {Format<Game>} */
export const GAME_FORMAT = {
  key: "gomoku.game",
  version: 1,
  parse: (data) => (isSetup(data) && listOf(moveOn(data.size))(data.moves) ? data : null),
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

/** @type {Check} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {Check} */
const isCount = (value) => Number.isInteger(value) && value >= 0;
/** @type {(choices: readonly unknown[]) => Check} */
const oneOf = (choices) => (value) => choices.includes(value);
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const shape = (fields) => (value) =>
  isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));

const isSetup = shape({
  mode: oneOf(MODES),
  humanSide: oneOf(SIDES),
  rule: oneOf(RULES),
  size: oneOf(SIZES),
});

const isSettings = shape({
  language: oneOf(["auto", ...LANGUAGES]),
  theme: oneOf(THEMES),
  thinkTimeMs: oneOf(THINK_TIMES_MS),
  speed: oneOf(SPEEDS),
  workers: isCount,
  heatmap: oneOf([true, false]),
  moveNumbers: oneOf([true, false]),
});

/**
 * @param {number} size
 * @returns {Check}
 */
function moveOn(size) {
  /** @type {Check} */
  const point = (value) => isCount(value) && value < size * size;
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
  return shape({ point, analysis: optional(analysis) });
}
