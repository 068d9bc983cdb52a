/**
 * The cost of one search, from the last report of each part.
 * @param {Iterable<{ nodes: number }>} reports
 * @param {number} timeMs
 */
export function totalEffort(reports, timeMs) {
  const nodes = [...reports].reduce((sum, report) => sum + report.nodes, 0);
  return { nodes, timeMs, nps: Math.round((1000 * nodes) / Math.max(timeMs, 1)) };
}
