// The two lines of status. Screen readers hear them too, so they always name the last move.

import { isHuman, sideAt } from "../state/game.js";
import { pointName } from "../state/points.js";
import { canPlay, foulAt, isHumanTurn, shownPly, wantedJob } from "../state/state.js";
import { formatLine, formatSpan } from "./format.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Foul, Game, Position } from "../state/game.js" */
/** @import { State } from "../state/state.js" */

/** @typedef {{ headline: string, detail: string }} Status */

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
  const special = describeSolver(state, locale) ?? describeSelection(state, locale);
  if (special) return special;
  if (shown.result) return describeResult(game, shown, locale);

  const ply = shownPly(state);
  const detail = ply === 0 ? text("emptyBoard") : text("played", moveAt(game, ply, locale));
  if (pastPly !== null) {
    return { headline: text("pastMove", { ply, plies: game.moves.length }), detail };
  }
  const headline = text(turnKey(state), { side: text(shown.toMove) });
  if (ply === 0) return { headline, detail: text(`${game.rule}Help`) };
  const facesFouls = isHumanTurn(state) && shown.toMove === "black" && shown.forbidden.length > 0;
  return { headline, detail: facesFouls ? `${detail} ${text("foulsMarked")}` : detail };
}

/**
 * What a screen reader says of the point under the keyboard's cursor.
 * @param {State} state
 * @param {number} point
 * @param {Locale} locale
 */
export function describePoint(state, point, { text }) {
  const name = pointName(point, state.game.size);
  if (foulAt(state, point)) return text("forbidden", { point: name });
  const cell = state.shown?.cells[point];
  if (!cell) return text("pointEmpty", { point: name });
  return text("pointTaken", { point: name, side: text(cell > 0 ? "black" : "white") });
}

/** @param {State} state */
function turnKey(state) {
  if (isHumanTurn(state)) return state.game.mode === "humanVsAi" ? "yourMove" : "toMove";
  if (state.engineError !== null) return "engineFailed";
  return wantedJob(state) === "move" ? "thinking" : "paused";
}

/**
 * @param {State} state
 * @param {Locale} locale
 * @returns {Status | null}
 */
function describeSolver(state, { text }) {
  const { solver, game } = state;
  if (solver === null) return null;
  const side = { side: text(sideAt(shownPly(state))) };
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
 * @param {Game} game
 * @param {Position} position
 * @param {Locale} locale
 * @returns {Status}
 */
function describeResult(game, { result, foul, winningLine }, locale) {
  const { text } = locale;
  const last = moveAt(game, game.moves.length, locale);
  if (result !== "black" && result !== "white") {
    return { headline: text("draw"), detail: `${text("played", last)} ${text("boardFull")}` };
  }
  const beatAi = game.mode === "humanVsAi" && isHuman(game, result);
  return {
    headline: text(beatAi ? "youWin" : "wins", { side: text(result) }),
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
  return text(kind, { lines: list(lines.map((line) => formatSpan(line, size))) });
}

/**
 * Names the move that made `ply` stones.
 * @param {Game} game
 * @param {number} ply
 * @param {Locale} locale
 */
function moveAt({ moves, size }, ply, { text }) {
  return { side: text(sideAt(ply - 1)), point: pointName(moves[ply - 1].point, size) };
}
