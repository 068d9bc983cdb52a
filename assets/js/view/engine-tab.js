// The figures of the search on show, and a row for each of the AI's moves.

import { sideAt } from "../state/game.js";
import { shownAnalysis, shownPly } from "../state/state.js";
import { byId, element, setText, whenChanged } from "./dom.js";
import { formatLine, formatOutlook, formatScore, formatTime } from "./format.js";
import { moveButton } from "./move-button.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Analysis } from "../state/analysis.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Game } from "../state/game.js" */
/** @import { State } from "../state/state.js" */
/** @import { Render } from "./view.js" */

const STATS = /** @type {const} */ (["depth", "nodes", "nps", "time", "score", "line"]);
const LOG_COLUMNS = /** @type {const} */ (["outlook", "depth", "nodes", "nps", "time"]);

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createEngineTab(commands) {
  const stats = STATS.map((name) => ({ name, cell: byId(`stat-${name}`) }));
  const log = byId("search-log", HTMLTableElement);
  const empty = byId("no-searches");

  const drawLog = whenChanged((/** @type {Game} */ game, /** @type {Locale} */ locale) => {
    const rows = game.moves.flatMap(({ analysis }, ply) =>
      analysis ? [logRow(game, ply, figures(analysis, game, ply, locale), commands)] : [],
    );
    log.replaceChildren(log.createTHead(), ...rows.reverse());
    log.hidden = rows.length === 0;
    empty.hidden = rows.length > 0;
  });

  return (state, locale) => {
    const search = featuredSearch(state);
    const values = search && figures(search.analysis, state.game, search.ply, locale);
    for (const { name, cell } of stats) setText(cell, values?.[name] ?? "–");
    drawLog(state.game, locale);
  };
}

/**
 * The search of the position on show, or else the last one before it.
 * @param {State} state
 */
function featuredSearch(state) {
  const current = shownAnalysis(state);
  if (current) return { analysis: current, ply: shownPly(state) };
  for (let ply = shownPly(state) - 1; ply >= 0; ply--) {
    const { analysis } = state.game.moves[ply];
    if (analysis) return { analysis, ply };
  }
  return null;
}

/**
 * @param {Analysis} analysis
 * @param {Game} game
 * @param {number} ply
 * @param {Locale} locale
 */
function figures(analysis, game, ply, locale) {
  const side = sideAt(game, ply);
  const effort = analysis.book
    ? { nodes: locale.text("book"), nps: "–", time: "–" }
    : {
        nodes: locale.compact(analysis.nodes),
        nps: locale.compact(analysis.nps),
        time: formatTime(analysis.timeMs, locale),
      };
  return {
    ...effort,
    outlook: formatOutlook(analysis, side, locale),
    score: formatScore(analysis.score, side, locale),
    depth: String(analysis.depth),
    line: formatLine(analysis.line, game.size),
  };
}

/**
 * Two lines for one move. Its button shows the position that was searched, with the heatmap.
 * @param {Game} game
 * @param {number} ply
 * @param {ReturnType<typeof figures>} values
 * @param {Commands} commands
 */
function logRow(game, ply, values, commands) {
  const button = moveButton(game, ply, () => commands.showPly(ply));
  const heading = element("th", { scope: "rowgroup", rowSpan: 2 }, button);
  const cells = LOG_COLUMNS.map((name) => element("td", {}, values[name]));
  const note = `${values.score} · ${values.line}`;
  return element(
    "tbody",
    {},
    element("tr", {}, heading, ...cells),
    element(
      "tr",
      {},
      element("td", { className: "line", colSpan: cells.length, title: note }, note),
    ),
  );
}
