// The two things the pool is asked to do, from the page's terms to the engine's and back.

import { reflect } from "../state/points.js";
import { thinkTimeMs } from "../state/state.js";
import { openingMove, someSymmetry } from "../state/variety.js";

/** @import { Pool } from "../engine/pool.js" */
/** @import { Analysis, Effort, Outlook, Solution } from "../state/analysis.js" */
/** @import { Move, Point, Position } from "../state/game.js" */
/** @import { State } from "../state/state.js" */

/** @typedef {{ r: number, c: number }} Cell */
/** @typedef {Cell & Outlook & Effort & { score: number, pv: Cell[], heatmap: (Cell & Outlook)[] }} Report */

const SOLVE_TIME_MS = 10_000;
/** At 1× speed, AI vs AI takes this long over even a forced move, so that it can be followed. */
const SHORTEST_TURN_MS = 600;
const MOST_CANDIDATES = 16;

/**
 * Chooses the AI's move.
 * @param {Pool} pool
 * @param {State} state
 * @param {Position} position
 * @param {AbortSignal} signal
 * @param {(progress: Analysis) => void} onProgress
 * @returns {Promise<Move>}
 */
export async function findMove(pool, state, position, signal, onProgress) {
  const { game, settings, playback } = state;
  const watched = game.mode === "aiVsAi" && playback === "playing";
  const turn = watched ? wait(SHORTEST_TURN_MS / settings.speed) : null;

  const opening = openingMove(game, Math.random());
  if (opening !== null) {
    await turn;
    return { point: opening };
  }

  const symmetry = someSymmetry(position.cells, game.size, Math.random());
  /** @param {Cell} cell */
  const toPoint = ({ r, c }) => reflect(r * game.size + c, game.size, symmetry);
  const report = await pool.search(task(state, position, thinkTimeMs(state)), {
    signal,
    onProgress: (progress) => onProgress(toAnalysis(progress, toPoint)),
  });
  await turn;
  return { point: toPoint(report), analysis: toAnalysis(report, toPoint) };
}

/**
 * Looks for a forced win for the side to move.
 * @param {Pool} pool
 * @param {State} state
 * @param {Position} position
 * @param {AbortSignal} signal
 * @returns {Promise<Solution>}
 */
export async function findForcedWin(pool, state, position, signal) {
  const { result, line } = await pool.solve(task(state, position, SOLVE_TIME_MS), { signal });
  return { result, line: line.map(({ r, c }) => r * state.game.size + c) };
}

/**
 * @param {State} state
 * @param {Position} position
 * @param {number} timeMs
 */
function task({ game }, { cells, toMove }, timeMs) {
  return { cells, isBlackTurn: toMove === "black", rule: game.rule, timeMs };
}

/**
 * @param {Report} report
 * @param {(cell: Cell) => Point} toPoint
 * @returns {Analysis}
 */
function toAnalysis(report, toPoint) {
  const { score, depth, nodes, nps, timeMs } = report;
  /** @param {Cell & Outlook} entry */
  const toCandidate = (entry) => ({ point: toPoint(entry), ...toOutlook(entry) });
  const candidates = report.heatmap.slice(0, MOST_CANDIDATES).map(toCandidate);
  const line = report.pv.map(toPoint);
  return { ...toOutlook(report), score, depth, nodes, nps, timeMs, line, candidates };
}

/**
 * @param {Outlook} outlook
 * @returns {Outlook}
 */
function toOutlook({ winChance, winIn }) {
  return { winChance, winIn: winIn ?? undefined };
}

/** @param {number} timeMs */
function wait(timeMs) {
  return new Promise((resolve) => setTimeout(resolve, timeMs));
}
