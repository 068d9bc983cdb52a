// What the engine should be working on. The controller keeps the pool in step with this.

import { moveShareMs } from "./clock.js";
import { hasPass } from "./game.js";
import { isAiTurn, isResting, shownReview } from "./state.js";
import { swap2Stage } from "./swap2.js";

/** @import { State } from "./state.js" */

/** @typedef {"solve" | "hint" | "review" | "name" | "swap2" | "move" | "defend" | "analyse"} JobKind */

/** A threat of these shapes may start a forced win, which takes a search to tell. */
const PLAIN_THREATS = ["four", "brokenFour", "counterFour", "openThree"];

/**
 * The pool does one job at a time: this is the most urgent.
 * @param {State} state
 * @returns {JobKind | null}
 */
export function wantedJob(state) {
  const { game, shown, playback } = state;
  if (isResting(state) || state.editor || !shown) return null;
  if (state.solver === "running") return "solve";
  if (state.hint?.advice === null) return "hint";
  if (game.mode === "puzzle") return isAiTurn(state) ? "defend" : null;
  if (shownReview(state)?.running) return "review";
  if (unnamedPlies(state).length > 0) return "name";
  if (game.mode === "analysis") return playback !== "paused" && !shown.result ? "analyse" : null;
  if (!isAiWorking(state)) return null;
  return swap2Stage(game) ? "swap2" : "move";
}

/**
 * Whether the AI is to move and not paused, whatever the pool does first.
 * @param {State} state
 */
export function isAiWorking(state) {
  const isPaused = state.game.mode === "aiVsAi" && state.playback === "paused";
  return isAiTurn(state) && !isPaused && !isResting(state);
}

/**
 * What a job depends on. It starts again when any of these changes.
 * @param {State} state
 * @param {JobKind} kind
 * @returns {unknown[]}
 */
export function jobInputs(state, kind) {
  if (kind === "solve" || kind === "hint") return [kind, state.shown];
  if (kind === "analyse") return [kind, state.shown, state.settings.lines];
  if (kind === "review") return [kind, state.review?.key];
  return [kind, state.latest, kind === "move" && thinkTimeMs(state)];
}

/**
 * The moves, counted from 1, whose names need a search.
 * @param {State} state
 */
export function unnamedPlies({ game, latest }) {
  if (hasPass(game)) return [];
  return (latest?.tactics ?? []).flatMap((shape, index) =>
    PLAIN_THREATS.includes(shape ?? "") && !game.moves[index].tactic ? [index + 1] : [],
  );
}

/**
 * The time for a move at full strength.
 * @param {State} state
 */
export function thinkTimeMs({ game, settings }) {
  const wantedMs = settings.thinkTimeMs / (game.mode === "aiVsAi" ? settings.speed : 1);
  return Math.round(Math.min(wantedMs, moveShareMs(game)));
}
