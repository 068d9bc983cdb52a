// Puzzles, and the review's "Try again": a position in which the player looks for the right move.

import { openActivity, switchTo } from "./activities.js";
import { gameFrom, RULES, sideAt } from "./game.js";
import { pointsNamed } from "./points.js";
import { addMove, showPly } from "./transitions.js";

/** @import { Description, Point, Rule } from "./game.js" */
/** @import { State } from "./state.js" */

/** @typedef {typeof GRADES[number]} Grade */
/** @typedef {{ id: string, grade: Grade, position: Description }} Puzzle */

/**
 * @typedef {object} PuzzleProgress
 * @property {Record<string, "clean" | "helped">} solved By id. A clean one took no hint or retry.
 * @property {Puzzle[]} own The wins missed in reviewed games.
 * @property {Rule} rule
 * @property {Grade | "all"} grade
 */

/**
 * @typedef {object} Exercise
 * @property {Puzzle} puzzle
 * @property {"solving" | "solved" | "fails" | "unproven"} status
 * @property {boolean} isClean
 * @property {{ chance: number, best: Point, played: Point }} [goal] A better move, and not a win.
 * @property {{ activity: "play" | "analysis", ply: number }} [review] Where it came from.
 */

/** Easiest first. */
export const GRADES = /** @type {const} */ ([
  "winInTwo",
  "winInThree",
  "shortVcf",
  "shortVct",
  "longVcf",
  "longVct",
  "own",
]);
const SIZE = 15;
const VERSION = 1;

/**
 * Reads assets/puzzles.jsonl, and throws if it is damaged.
 * @param {string} text
 * @returns {Puzzle[]}
 */
export function parsePuzzles(text) {
  return text
    .trim()
    .split("\n")
    .map((line) => {
      const { version, id, grade, rule, moves } = JSON.parse(line);
      if (version !== VERSION || !GRADES.includes(grade) || !RULES.includes(rule)) {
        throw new Error(`not a puzzle: ${line}`);
      }
      return { id, grade, position: { rule, size: SIZE, moves: pointsNamed(moves, SIZE) } };
    });
}

/**
 * The puzzles of a grade, or of all, under the chosen rule. The player's own are of any rule.
 * @param {State} state
 */
export function chosenPuzzles(
  { puzzles, puzzleProgress: { own, rule, grade: chosen } },
  grade = chosen,
) {
  if (grade === "own") return own;
  const all = Array.isArray(puzzles) ? puzzles : [];
  return all.filter(
    (puzzle) => puzzle.position.rule === rule && (grade === "all" || puzzle.grade === grade),
  );
}

/**
 * Goes back to the puzzle under way, or on to one that is unsolved.
 * @param {State} state
 * @returns {State}
 */
export function openPuzzles(state) {
  const { exercise, shelf, puzzles, game } = state;
  if (exercise && !exercise.review) {
    return game.mode === "puzzle" || !shelf.puzzle ? state : switchTo(state, shelf.puzzle);
  }
  if (Array.isArray(puzzles)) return nextPuzzle(state);
  const blank = gameFrom({ rule: state.puzzleProgress.rule, size: SIZE, moves: [] }, "puzzle");
  return { ...switchTo(state, blank), exercise: null, puzzles: "loading" };
}

/**
 * @param {State} state
 * @param {Puzzle[] | "failed"} puzzles
 * @returns {State}
 */
export function receivePuzzles(state, puzzles) {
  const isAwaited = state.game.mode === "puzzle" && !state.exercise && puzzles !== "failed";
  return isAwaited ? nextPuzzle({ ...state, puzzles }) : { ...state, puzzles };
}

/**
 * The first unsolved puzzle after the present one. Once all are solved they come round again.
 * @param {State} state
 * @returns {State}
 */
export function nextPuzzle(state) {
  const list = chosenPuzzles(state);
  const next = list.findIndex(({ id }) => id === state.exercise?.puzzle.id) + 1;
  const queue = [...list.slice(next), ...list.slice(0, next)];
  const puzzle = queue.find(({ id }) => !state.puzzleProgress.solved[id]) ?? queue[0];
  if (puzzle) return startExercise(state, { puzzle });
  return state.puzzleProgress.grade === "all" ? state : choosePuzzles(state, { grade: "all" });
}

/**
 * @param {State} state
 * @param {Partial<Pick<PuzzleProgress, "rule" | "grade">>} choice
 * @returns {State}
 */
export function choosePuzzles(state, choice) {
  return nextPuzzle({
    ...state,
    exercise: null,
    puzzleProgress: { ...state.puzzleProgress, ...choice },
  });
}

/**
 * @param {State} state
 * @param {Pick<Exercise, "puzzle" | "goal" | "review">} task
 * @returns {State}
 */
export function startExercise(state, task) {
  const { position } = task.puzzle;
  const game = {
    ...gameFrom(position, "puzzle"),
    humanSide: sideAt(position, position.moves.length),
  };
  return { ...switchTo(state, game), exercise: { ...task, status: "solving", isClean: true } };
}

/**
 * The defender's answer to the player's move, which is played out unless the exercise is done.
 * @param {State} state
 * @param {{ ruling: "wins" | "unproven" | "fails", point: Point, winChance: number }} reply
 * @returns {State}
 */
export function answerMove(state, { ruling, point, winChance }) {
  const { exercise, game } = state;
  if (!exercise) return state;
  const { goal } = exercise;
  const tried = game.moves[game.moves.length - 1].point;
  if (goal && tried !== goal.played && (tried === goal.best || winChance >= goal.chance)) {
    return { ...state, exercise: { ...exercise, status: "solved" } };
  }
  const answered = addMove(state, { point });
  if (!goal && ruling === "wins") return answered;
  const status = !goal && ruling === "unproven" ? "unproven" : "fails";
  return { ...answered, exercise: { ...exercise, status, isClean: false } };
}

/**
 * Ends the exercise once its game has a result, and records a solved puzzle.
 * @param {State} state
 * @returns {State}
 */
export function settleExercise(state) {
  const { game, latest, exercise, puzzleProgress } = state;
  if (game.mode !== "puzzle" || exercise?.status !== "solving" || !latest?.result) return state;
  if (latest.result !== game.humanSide)
    return { ...state, exercise: { ...exercise, status: "fails" } };
  const mark = exercise.isClean ? "clean" : "helped";
  /** @type {PuzzleProgress["solved"]} */
  const solved = exercise.goal ? {} : { [exercise.puzzle.id]: mark };
  return {
    ...state,
    exercise: { ...exercise, status: "solved" },
    puzzleProgress: mergeProgress(puzzleProgress, { solved, own: [] }),
  };
}

/**
 * Adds what was done elsewhere, such as in another tab. A clean solution stays clean.
 * @param {PuzzleProgress} progress
 * @param {Pick<PuzzleProgress, "solved" | "own">} other
 * @returns {PuzzleProgress}
 */
export function mergeProgress(progress, other) {
  const clean = Object.entries(progress.solved).filter(([, mark]) => mark === "clean");
  const added = other.own.filter(({ id }) => !progress.own.some((puzzle) => puzzle.id === id));
  const solved = { ...progress.solved, ...other.solved, ...Object.fromEntries(clean) };
  return { ...progress, solved, own: [...progress.own, ...added] };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function backToReview(state) {
  const origin = state.exercise?.review;
  return origin
    ? showPly({ ...openActivity(state, origin.activity), exercise: null }, origin.ply)
    : state;
}
