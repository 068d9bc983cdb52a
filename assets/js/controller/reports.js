// A search's result in the page's terms.

/** @import { Cell, SearchResult, Variation } from "../engine/types.js" */
/** @import { Analysis, Line, Outlook } from "../state/analysis.js" */
/** @import { Point } from "../state/game.js" */

const MOST_CANDIDATES = 16;

/**
 * @param {SearchResult} report
 * @param {(cell: Cell) => Point} toPoint
 * @returns {Analysis}
 */
export function toAnalysis(report, toPoint) {
  const { depth, nodes, nps, timeMs } = report;
  /** @type {(line: Variation) => Line} */
  const toLine = (line) => ({ ...toOutlook(line), score: line.score, line: line.pv.map(toPoint) });
  const candidates = report.heatmap
    .slice(0, MOST_CANDIDATES)
    .map((entry) => ({ point: toPoint(entry), ...toOutlook(entry) }));
  return {
    ...toLine(report),
    depth,
    nodes,
    nps,
    timeMs,
    candidates,
    lines: report.lines?.map(toLine),
  };
}

/**
 * @param {Outlook} outlook
 * @returns {Outlook}
 */
function toOutlook({ winChance, winIn }) {
  return { winChance, winIn: winIn ?? undefined };
}
