// Everything the page shows, as one immutable value, and the questions asked of it.

import { afterMove, recordedOutlook } from "./analysis.js";
import { bankedMs } from "./clock.js";
import { activityOf, descriptionOf, isHuman, sideAt } from "./game.js";
import { isAiStage, settledPly, swap2Stage } from "./swap2.js";

/** @import { Analysis, Hint, Outlook, Solution, Summary } from "./analysis.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Activity, Description, Foul, Game, Opening, Point, Position, Rule, Side } from "./game.js" */
/** @import { Panel, Remark } from "./library.js" */
/** @import { Exercise, Puzzle, PuzzleProgress } from "./puzzles.js" */
/** @import { Settings } from "./settings.js" */

/** @typedef {"storageFailed" | "libraryFailed" | "dataKept"} Notice */

/**
 * @typedef {object} Review
 * @property {string} key Of the moves that it is about: see `keyOf`.
 * @property {unknown[]} findings The engine's, for each position; null until it is examined.
 * @property {Summary | null} summary
 * @property {boolean} running
 */

/**
 * @typedef {object} State
 * @property {Settings} settings
 * @property {Game} game The one on the board.
 * @property {Partial<Record<Activity, Game>>} shelf Those of the other activities.
 * @property {Game[]} history What Undo returns to where there are variations, latest last.
 * @property {number | null} pastPly The earlier position on show, or null for the latest.
 * @property {Position | null} latest Null until the rules have loaded.
 * @property {Position | null} shown The position at `shownPly`.
 * @property {Point | null} selected The point of a first tap, or of a foul being explained.
 * @property {"playing" | "stepping" | "paused"} playback Of AI vs AI, and of the analysis.
 * @property {boolean} choosingGame Whether the New game dialog is open.
 * @property {Panel | null} panel
 * @property {Description | null} continuing The position that the new game is to start from.
 * @property {number} spentMs The clock time of the turn under way.
 * @property {Analysis | null} progress The running search of the latest position, so far.
 * @property {Analysis | null} study The analysis board's search of the shown position.
 * @property {"running" | Solution | null} solver The forced-win search of the shown position.
 * @property {{ step: number, advice: Hint | null } | null} hint Steps run from 1 to 3.
 * @property {number | "refutation" | "better" | null} preview A line of the study, or of the review.
 * @property {Review | null} review
 * @property {Editor | null} editor
 * @property {Exercise | null} exercise
 * @property {Puzzle[] | "loading" | "failed" | null} puzzles
 * @property {PuzzleProgress} puzzleProgress
 * @property {Partial<Record<Rule, "loading" | "ready" | "failed">>} books
 * @property {Opening[]} openings
 * @property {string | null} engineError
 * @property {Notice[]} notices
 * @property {Remark[]} remarks On the file that was opened last.
 * @property {"ready" | "blocked" | null} update A new version of the site, which other tabs may hold back.
 */

/** @typedef {(transition: (state: State) => State) => void} Update */

/**
 * @param {Game} game
 * @param {Settings} settings
 * @returns {State}
 */
export function initialState(game, settings) {
  return {
    settings,
    game,
    shelf: {},
    history: [],
    pastPly: null,
    latest: null,
    shown: null,
    selected: null,
    playback: "paused",
    choosingGame: false,
    panel: null,
    continuing: null,
    spentMs: 0,
    progress: null,
    study: null,
    solver: null,
    hint: null,
    preview: null,
    review: null,
    editor: null,
    exercise: null,
    puzzles: null,
    puzzleProgress: { solved: {}, own: [], rule: "freestyle", grade: "all" },
    books: {},
    openings: [],
    engineError: null,
    notices: [],
    remarks: [],
    update: null,
  };
}

/**
 * The game of an activity, on the board or not.
 * @param {State} state
 * @param {Activity} activity
 */
export function gameOf({ game, shelf }, activity) {
  return activityOf(game) === activity ? game : shelf[activity];
}

/** @param {State} state */
export function shownPly({ game, pastPly }) {
  return pastPly ?? game.moves.length;
}

/** @param {State} state */
export function isHumanTurn(state) {
  return isOpen(state) && !isAiTurn(state);
}

/** @param {State} state */
export function isAiTurn(state) {
  const { game } = state;
  if (!isOpen(state)) return false;
  return swap2Stage(game) ? isAiStage(game) : !isHuman(game, sideAt(game, game.moves.length));
}

/**
 * Whether the game awaits a move.
 * @param {State} state
 */
function isOpen({ game, latest, exercise }) {
  return latest?.result === null && (game.mode !== "puzzle" || exercise?.status === "solving");
}

/**
 * The engine and the clocks rest while a dialog is open.
 * @param {State} state
 */
export function isResting({ choosingGame, panel, engineError }) {
  return choosingGame || panel !== null || engineError !== null;
}

/**
 * The clocks start after Black's first move, or Swap2, and rest whenever the game does.
 * @param {State} state
 */
export function isClockRunning(state) {
  const { game, playback } = state;
  const hasBegun = game.clock !== null && game.moves.length > 0 && swap2Stage(game) === null;
  const rests = isResting(state) || (game.mode === "aiVsAi" && playback === "paused");
  return hasBegun && isOpen(state) && !rests;
}

/**
 * @param {State} state
 * @param {Side} side
 */
export function leftMs({ game, spentMs }, side) {
  if (game.ending?.by === "time" && game.ending.winner !== side) return 0;
  const isDue = side === sideAt(game, game.moves.length);
  return Math.max(bankedMs(game, side) - (isDue ? spentMs : 0), 0);
}

/**
 * How many moves Undo leaves, or null if there is nothing to undo. Against the AI it goes back
 * to the human's last turn. A resignation or a loss on time is undone on its own.
 * @param {State} state
 */
export function undoPly({ game, exercise }) {
  if (game.ending) return game.moves.length;
  const isPlacing = swap2Stage(game) !== null;
  if (isPlacing && isAiStage(game)) return null;
  let ply = game.moves.length - 1;
  if (!isPlacing && game.mode !== "aiVsAi" && !isHuman(game, sideAt(game, ply))) ply -= 1;
  const first =
    game.mode === "puzzle" ? (exercise?.puzzle.position.moves.length ?? 0) : settledPly(game);
  return ply >= first ? ply : null;
}

/** @param {State} state */
export function canUndo(state) {
  if (state.latest === null || state.editor) return false;
  return state.game.tree ? state.history.length > 0 : undoPly(state) !== null;
}

/** @param {State} state */
export function canSolve(state) {
  const owesReply = state.game.mode !== "aiVsAi" && isAiTurn(state);
  return state.shown?.result === null && state.engineError === null && !owesReply;
}

/**
 * Whether a human may put a stone on the position on show.
 * @param {State} state
 */
export function canMove(state) {
  const { game, shown, pastPly, editor } = state;
  if (editor) return false;
  if (game.tree) return shown?.result === null;
  return pastPly === null && isHumanTurn(state) && !swap2Stage(game)?.startsWith("choose");
}

/**
 * @param {State} state
 * @param {Point} point
 */
export function canPlay(state, point) {
  const { shown } = state;
  if (!canMove(state) || shown?.cells[point] !== 0) return false;
  if (shown.toMove === "white" || foulAt(state, point) === null) return true;
  // With nothing but forbidden points left, Black has to play one, and loses.
  return shown.cells.filter((cell) => cell === 0).length === shown.forbidden.length;
}

/** @param {State} state */
export function canHint(state) {
  const isSpent = state.hint?.step === 3 || state.hint?.advice === null;
  return (
    canMove(state) && swap2Stage(state.game) === null && state.engineError === null && !isSpent
  );
}

/** @param {State} state */
export function canResign(state) {
  const { game } = state;
  const isMatch = game.mode === "humanVsAi" || game.mode === "twoPlayers";
  return isMatch && isOpen(state) && game.moves.length > 1 && swap2Stage(game) === null;
}

/**
 * @param {State} state
 * @param {Point | null} point
 * @returns {Foul | null}
 */
export function foulAt({ shown }, point) {
  return shown?.forbidden.find((foul) => foul.point === point) ?? null;
}

/**
 * Tells games apart by their stones alone.
 * @param {Game} game
 */
export function keyOf(game) {
  return JSON.stringify(descriptionOf(game));
}

/**
 * The review of the game on the board, if it has one.
 * @param {State} state
 */
export function shownReview({ game, review }) {
  return review && game.mode !== "puzzle" && review.key === keyOf(game) ? review : null;
}

/**
 * The review's verdict on the move after `ply` others.
 * @param {State} state
 * @param {number} ply
 */
export function judgementAt(state, ply) {
  return shownReview(state)?.summary?.moves[ply] ?? null;
}

/**
 * The search of the position on show, running or past.
 * @param {State} state
 * @returns {Analysis | null}
 */
export function shownAnalysis({ game, pastPly, progress, study }) {
  return study ?? (pastPly === null ? progress : (game.moves[pastPly].analysis ?? null));
}

/**
 * The prospects in the position on show, with the side whose view they take.
 * @param {State} state
 * @returns {{ side: Side, outlook: Outlook } | null}
 */
export function shownOutlook(state) {
  const { game, shown, study, hint, editor } = state;
  if (editor) return null;
  const ply = shownPly(state);
  const judged = judgementAt(state, ply - 1);
  const exact = study ?? (hint?.step === 3 ? hint.advice : null);
  const outlook =
    game.mode === "explorer"
      ? shown?.book?.moves[0]
      : (exact ??
        (judged && afterMove(judged)) ??
        shownAnalysis(state) ??
        recordedOutlook(game, ply));
  return outlook ? { side: sideAt(game, ply), outlook } : null;
}

/**
 * The line of a forced win on show, or no points.
 * @param {State} state
 * @returns {Point[]}
 */
export function forcedLine({ solver }) {
  return solver === null || solver === "running" ? [] : solver.line;
}

/**
 * The moves to draw as numbered stones, from the position on show.
 * @param {State} state
 * @returns {Point[]}
 */
export function plannedLine(state) {
  const { preview, study } = state;
  const ply = shownPly(state);
  if (preview === "refutation") return judgementAt(state, ply - 1)?.refutation ?? [];
  if (preview === "better") return judgementAt(state, ply)?.bestLine ?? [];
  return preview === null ? forcedLine(state) : (study?.lines?.[preview]?.line ?? []);
}
