/**
 * @typedef {object} Settings
 * @property {typeof LANGUAGES[number] | "auto"} language
 * @property {typeof THEMES[number]} theme
 * @property {number} thinkTimeMs
 * @property {number} speed How many times faster than the think time AI vs AI runs.
 * @property {number} workers 0 leaves the choice to the pool.
 * @property {boolean} heatmap
 * @property {boolean} moveNumbers
 * @property {boolean} threats Whether the board shows fours and open threes.
 * @property {boolean} sound
 * @property {number} lines On the analysis board.
 */

export const LANGUAGES = /** @type {const} */ (["en", "zh-Hans"]);
export const THEMES = /** @type {const} */ (["auto", "light", "dark"]);
export const THINK_TIMES_MS = [100, 200, 500, 1000, 2000, 3000, 5000, 10_000, 30_000, 60_000];
export const SPEEDS = [1, 5, 25];
export const LINE_COUNTS = [1, 2, 3, 4, 5];

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  language: "auto",
  theme: "auto",
  thinkTimeMs: 5000,
  speed: 1,
  workers: 0,
  heatmap: true,
  moveNumbers: false,
  threats: false,
  sound: false,
  lines: 3,
};
