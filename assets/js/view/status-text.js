// The two lines of status. Screen readers hear them too, so they always name the last move.

import { isHuman, opponent, PASS, sideAt } from "../state/game.js";
import { isAiWorking } from "../state/jobs.js";
import { pointName } from "../state/points.js";
import { canPlay, foulAt, isHumanTurn, shownPly } from "../state/state.js";
import { isAiStage, settledPly } from "../state/swap2.js";
import { formatLine, formatSpan } from "./format.js";
import {
  describeExercise,
  describeExplorer,
  describeHint,
  describeSwap2,
  describeVerdict,
} from "./status-coach.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Foul, Game, Position } from "../state/game.js" */
/** @import { State } from "../state/state.js" */

/** @typedef {{ headline: string, detail: string }} Status */

/** The first that has something to say is heard. */
const SPECIAL_CASES = [
  describeSolver,
  describeSelection,
  describeHint,
  describeExercise,
  describeSwap2,
  describeVerdict,
  describeExplorer,
];

/**
 * @param {State} state
 * @param {Locale} locale
 * @returns {Status}
 */
export function describeStatus(state, locale) {
  const { game, shown, pastPly, engineError } = state;
  const { text } = locale;
  if (!shown) {
    return { headline: text(engineError === null ? "loading" : "engineFailed"), detail: "" };
  }
  if (state.editor) return { headline: text("editing"), detail: text("editingDetail") };
  for (const speak of SPECIAL_CASES) {
    const status = speak(state, locale);
    if (status) return status;
  }
  if (shown.result) return describeResult(state, shown, locale);

  const ply = shownPly(state);
  const isBlank = ply === 0 && !game.start;
  const detail =
    ply > 0
      ? text(game.moves[ply - 1].point === PASS ? "passed" : "played", moveAt(game, ply, locale))
      : text(isBlank ? "emptyBoard" : "setUpStart");
  if (pastPly !== null && !game.tree) {
    return { headline: text("pastMove", { ply, plies: game.moves.length }), detail };
  }
  const headline = text(turnKey(state), { side: text(shown.toMove) });
  if (isBlank) return { headline, detail: text(`${game.rule}Help`) };
  const chosen = ply <= settledPly(game) + 1 && isAiStage(game) && game.swap2?.chosen;
  if (chosen) return { headline, detail: `${text("aiChose", { side: text(chosen) })} ${detail}` };
  const facesFouls =
    isHumanTurn(state) && shown.toMove === "black" && shown.forbidden.length > 0 && !game.tree;
  return { headline, detail: facesFouls ? `${detail} ${text("foulsMarked")}` : detail };
}

/**
 * What a screen reader says of the point under the keyboard's cursor.
 * @param {State} state
 * @param {number} point
 * @param {Locale} locale
 */
export function describePoint(state, point, { text }) {
  const { editor, game, shown } = state;
  const name = pointName(point, (editor ?? game).size);
  if (!editor && foulAt(state, point)) return text("forbidden", { point: name });
  const cell = editor
    ? Number(editor.black.includes(point)) - Number(editor.white.includes(point))
    : shown?.cells[point];
  if (!cell) return text("pointEmpty", { point: name });
  return text("pointTaken", { point: name, side: text(cell > 0 ? "black" : "white") });
}

/** @param {State} state */
function turnKey(state) {
  if (state.game.tree) return "toMove";
  if (isHumanTurn(state)) return state.game.mode === "humanVsAi" ? "yourMove" : "toMove";
  if (state.engineError !== null) return "engineFailed";
  return isAiWorking(state) ? "thinking" : "paused";
}

/**
 * @param {State} state
 * @param {Locale} locale
 * @returns {Status | null}
 */
function describeSolver(state, { text }) {
  const { solver, game } = state;
  if (solver === null) return null;
  const side = { side: text(sideAt(game, shownPly(state))) };
  if (solver === "running") return { headline: text("solving"), detail: text("solvingFor", side) };
  switch (solver.result) {
    case "win":
      return { headline: text("forcedWin", side), detail: formatLine(solver.line, game.size) };
    case "none":
      return { headline: text("noForcedWin", side), detail: text("noForcedWinDetail") };
    case "unknown":
      return { headline: text("solverUnknown"), detail: text("solverUnknownDetail", side) };
  }
}

/**
 * @param {State} state
 * @param {Locale} locale
 * @returns {Status | null}
 */
function describeSelection(state, locale) {
  const { selected, game } = state;
  const { text } = locale;
  if (selected === null) return null;
  const point = pointName(selected, game.size);
  const foul = foulAt(state, selected);
  if (foul && !canPlay(state, selected)) {
    return { headline: text("forbidden", { point }), detail: foulReason(foul, game.size, locale) };
  }
  return { headline: text("confirmPoint", { point }), detail: text("tapAgain") };
}

/**
 * @param {State} state
 * @param {Position} position
 * @param {Locale} locale
 * @returns {Status}
 */
function describeResult(state, { result, foul, winningLine }, locale) {
  const { game } = state;
  const { text } = locale;
  const ply = shownPly(state);
  const last = ply > 0 ? moveAt(game, ply, locale) : null;
  if (result !== "black" && result !== "white") {
    const isByPasses = game.moves[ply - 1]?.point === PASS;
    const detail = isByPasses
      ? text("twoPasses")
      : `${last ? text("played", last) : ""} ${text("boardFull")}`.trim();
    return { headline: text("draw"), detail };
  }
  const beatAi = game.mode === "humanVsAi" && isHuman(game, result);
  const headline = text(beatAi ? "youWin" : "wins", { side: text(result) });
  if (game.ending)
    return {
      headline,
      detail: text(game.ending.by === "time" ? "outOfTime" : "resigned", {
        side: text(opponent(result)),
      }),
    };
  if (!last) return { headline, detail: formatSpan(winningLine, game.size) };
  return {
    headline,
    detail: foul
      ? text("wonByFoul", { ...last, reason: foulReason(foul, game.size, locale) })
      : text("wonByLine", { ...last, line: formatSpan(winningLine, game.size) }),
  };
}

/**
 * @param {Foul} foul
 * @param {number} size
 * @param {Locale} locale
 */
function foulReason({ kind, lines }, size, { text, list }) {
  return text(`${kind}Foul`, { lines: list(lines.map((line) => formatSpan(line, size))) });
}

/**
 * Names the move that made `ply` stones.
 * @param {Game} game
 * @param {number} ply
 * @param {Locale} locale
 */
function moveAt(game, ply, { text }) {
  return {
    side: text(sideAt(game, ply - 1)),
    point: pointName(game.moves[ply - 1].point, game.size),
  };
}
