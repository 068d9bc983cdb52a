// Scores, times and lines as the player reads them.

import { opponent } from "../state/game.js";
import { pointName } from "../state/points.js";
import { setText } from "./dom.js";

/** @import { Locale, TextKey } from "../i18n/locale.js" */
/** @import { Outlook } from "../state/analysis.js" */
/** @import { Opening, Point, Side } from "../state/game.js" */

/**
 * "Black 62%" or "White wins in 7", naming whoever is ahead.
 * @param {Outlook} outlook
 * @param {Side} side Whose view `outlook` takes.
 * @param {Locale} locale
 */
export function formatOutlook({ winChance, winIn }, side, { text }) {
  const ahead = winIn === undefined ? winChance >= 0.5 : winIn > 0;
  const leader = text(ahead ? side : opponent(side));
  if (winIn !== undefined) return text("winsIn", { side: leader, plies: Math.abs(winIn) });
  return text("chance", { side: leader, percent: percent(ahead ? winChance : 1 - winChance) });
}

/**
 * Writes an outlook, or nothing, so that a proof looks different from an estimate.
 * @param {Element} target
 * @param {Outlook | null} outlook
 * @param {Side} side
 * @param {Locale} locale
 */
export function showOutlook(target, outlook, side, locale) {
  setText(target, outlook ? formatOutlook(outlook, side, locale) : "");
  target.classList.toggle("proven", outlook?.winIn !== undefined);
}

/**
 * "62%", "W7" or "L6", to fit on a point of the board.
 * @param {Outlook} outlook
 * @param {Locale} locale
 */
export function formatShortOutlook({ winChance, winIn }, { text }) {
  if (winIn === undefined) return `${percent(winChance)}%`;
  return text(winIn > 0 ? "shortWin" : "shortLoss", { plies: Math.abs(winIn) });
}

/**
 * @param {number} level
 * @param {Locale} locale
 */
export function levelName(level, { text }) {
  return text(/** @type {TextKey} */ (`level${level}`));
}

/**
 * "Kagetsu (D4)".
 * @param {Opening} opening
 * @param {Locale} locale
 */
export function formatOpening({ code, name, chinese }, { language, text }) {
  return text("openingName", { name: language === "en" ? name : chinese, code });
}

/**
 * "4:07", rounded up, so that it reads 0:00 only when the time is gone.
 * @param {number} timeMs
 */
export function formatClock(timeMs) {
  const seconds = Math.ceil(timeMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {number} score
 * @param {Side} side
 * @param {Locale} locale
 */
export function formatScore(score, side, { text }) {
  const sign = ["−", "", "+"][Math.sign(score) + 1];
  return text("scoreFor", { score: `${sign}${Math.abs(score)}`, side: text(side) });
}

/**
 * @param {number} timeMs
 * @param {Locale} locale
 */
export function formatTime(timeMs, { text }) {
  return text("seconds", { seconds: (timeMs / 1000).toFixed(timeMs < 1000 ? 2 : 1) });
}

/**
 * Moves in order: "H8 I9 J10".
 * @param {Point[]} line
 * @param {number} size
 */
export function formatLine(line, size) {
  return line.map((point) => pointName(point, size)).join(" ");
}

/**
 * A straight line by its ends, from the left or else from the bottom: "H8–L8".
 * @param {Point[]} line
 * @param {number} size
 */
export function formatSpan(line, size) {
  const ends = [line[0], line[line.length - 1]].sort((a, b) => (a % size) - (b % size) || b - a);
  return ends.map((point) => pointName(point, size)).join("–");
}

/**
 * Never 0 or 100: only a proof is certain.
 * @param {number} chance
 */
function percent(chance) {
  return Math.min(Math.max(Math.round(chance * 100), 1), 99);
}
