// What the pool is asked to do, from the page's terms to the engine's and back.

import { descriptionOf, FULL_STRENGTH } from "../state/game.js";
import { thinkTimeMs, unnamedPlies } from "../state/jobs.js";
import { applySwap2 } from "../state/playing.js";
import { reflect } from "../state/points.js";
import { answerMove } from "../state/puzzles.js";
import { showFindings } from "../state/reviewing.js";
import { shownPly } from "../state/state.js";
import { showStudy } from "../state/studying.js";
import * as to from "../state/transitions.js";
import { bookMove, openingMove, someSymmetry } from "../state/variety.js";
import { toAnalysis } from "./reports.js";

/** @import { Pool } from "../engine/pool.js" */
/** @import { Bindings, Cell } from "../engine/types.js" */
/** @import { Move, Position } from "../state/game.js" */
/** @import { JobKind } from "../state/jobs.js" */
/** @import { State } from "../state/state.js" */

/**
 * @typedef {object} Work
 * @property {Pool} pool
 * @property {Bindings} bindings
 * @property {State & { latest: Position, shown: Position }} state As it was at the start.
 * @property {AbortSignal} signal
 * @property {<Result>(transition: (state: State, result: Result) => State, result: Result) => void} deliver
 */

const SOLVE_TIME_MS = 10_000;
const ANALYSIS_TIME_MS = 7 * 24 * 3_600_000;
/** The best moves among which a style chooses. */
const STYLE_LINES = 3;
/** At 1× speed, AI vs AI takes this long over even a forced move, so that it can be followed. */
const WATCHED_TURN_MS = 600;
/** A level's search is over at once. Its heatmap shows this long, and the move does not startle. */
const LEVEL_TURN_MS = 400;

/** @type {Record<JobKind, (work: Work) => Promise<void>>} */
export const JOBS = {
  async move(work) {
    const { game, settings, playback, latest } = work.state;
    const isWatched = game.mode === "aiVsAi" && playback === "playing";
    const turn = isWatched ? wait(WATCHED_TURN_MS / settings.speed) : null;
    const opening = latest.book ? null : openingMove(game, Math.random());
    const known = opening === null ? bookMove(game, latest, Math.random()) : { point: opening };
    const isFullStrength = game.players[latest.toMove].level === FULL_STRENGTH;
    const move = known ?? (await (isFullStrength ? searchMove(work) : levelMove(work)));
    await turn;
    work.deliver(to.addMove, move);
  },

  async swap2(work) {
    work.deliver(applySwap2, await ask(work, { swap2: { seed: randomSeed() } }));
  },

  async defend(work) {
    const [reply] = await Promise.all([ask(work, "defend"), wait(LEVEL_TURN_MS)]);
    work.deliver(answerMove, reply);
  },

  async hint(work) {
    work.deliver(to.showHint, await ask(work, "hint", shownPly(work.state)));
  },

  async name({ pool, state, signal, deliver }) {
    const plies = unnamedPlies(state);
    const names = await pool.coach(
      descriptionOf(state.game),
      plies.map((name) => ({ name })),
      { signal },
    );
    deliver(to.nameMoves, new Map(plies.map((ply, index) => [ply, names[index]])));
  },

  async solve({ pool, state, signal, deliver }) {
    const { result, line } = await pool.solve(request(state, state.shown, SOLVE_TIME_MS), {
      signal,
    });
    deliver(to.showSolution, { result, line: line.map(({ r, c }) => r * state.game.size + c) });
  },

  async analyse({ pool, state, signal, deliver }) {
    const { size } = state.game;
    /** @type {(report: Parameters<typeof toAnalysis>[0]) => void} */
    const show = (report) =>
      deliver(
        showStudy,
        toAnalysis(report, ({ r, c }) => r * size + c),
      );
    const task = {
      ...request(state, state.shown, ANALYSIS_TIME_MS),
      lines: state.settings.lines,
      analyse: true,
    };
    show(await pool.search(task, { signal, onProgress: show }));
  },

  /** From the end of the game back, since each move's verdict needs all the later ones. */
  async review({ pool, bindings, state, signal, deliver }) {
    const game = descriptionOf(state.game);
    let findings = state.review?.findings ?? [];
    const plies = [...findings.keys()].filter((ply) => findings[ply] === null).reverse();
    /** @type {(index: number, finding: unknown) => void} */
    const onResult = (index, finding) => {
      findings = findings.with(plies[index], finding);
      deliver(showFindings, { findings, summary: bindings.summarise_review(game, findings) });
    };
    const all = await pool.coach(
      game,
      plies.map((examine) => ({ examine })),
      { signal, onResult },
    );
    for (const [index, finding] of all.entries()) {
      if (findings[plies[index]] === null) onResult(index, finding);
    }
  },
};

/**
 * @param {Work} work
 * @returns {Promise<Move>}
 */
async function searchMove({ pool, bindings, state, signal, deliver }) {
  const { game, latest } = state;
  const { style } = game.players[latest.toMove];
  const symmetry = someSymmetry(latest.cells, game.size, Math.random());
  /** @param {Cell} cell */
  const toPoint = ({ r, c }) => reflect(r * game.size + c, game.size, symmetry);
  const task = {
    ...request(state, latest, thinkTimeMs(state)),
    lines: style === "balanced" ? 1 : STYLE_LINES,
  };
  const report = await pool.search(task, {
    signal,
    onProgress: (progress) => deliver(to.showProgress, toAnalysis(progress, toPoint)),
  });
  const { lines = [], ...analysis } = toAnalysis(report, toPoint);
  if (style === "balanced") return { point: toPoint(report), analysis };
  const choices = lines.map(({ line, score }) => [line[0], score]);
  const chosen = lines[bindings.choose_in_style(descriptionOf(game), style, choices)];
  return { point: chosen.line[0], analysis: { ...analysis, ...chosen } };
}

/**
 * @param {Work} work
 * @returns {Promise<Move>}
 */
async function levelMove(work) {
  const { game, latest } = work.state;
  const { level, style } = game.players[latest.toMove];
  const play = { level, style: style === "balanced" ? null : style, seed: randomSeed() };
  const turn = game.mode === "humanVsAi" && wait(Math.min(LEVEL_TURN_MS, thinkTimeMs(work.state)));
  const report = await ask(work, { play });
  const { lines: _, ...analysis } = toAnalysis(report, ({ r, c }) => r * game.size + c);
  work.deliver(to.showProgress, analysis);
  await turn;
  return { point: analysis.line[0], analysis };
}

/**
 * One task of the engine's `coach`.
 * @param {Work} work
 * @param {unknown} task
 * @param {number} [ply] The position, if not the latest.
 */
async function ask({ pool, state, signal }, task, ply) {
  const [result] = await pool.coach(descriptionOf(state.game, ply), [task], { signal });
  return result;
}

/**
 * @param {State} state
 * @param {Position} position
 * @param {number} timeMs
 */
function request({ game }, { cells, toMove }, timeMs) {
  return { cells, isBlackTurn: toMove === "black", rule: game.rule, timeMs };
}

function randomSeed() {
  return Math.floor(Math.random() * 2 ** 32);
}

/** @param {number} timeMs */
function wait(timeMs) {
  return new Promise((resolve) => setTimeout(resolve, timeMs));
}
