import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { analyseGame, openActivity } from "../../../assets/js/state/activities.js";
import {
  changeEditor,
  editPoint,
  finishEditing,
  startEditing,
} from "../../../assets/js/state/editor.js";
import { wantedJob } from "../../../assets/js/state/jobs.js";
import { pointName } from "../../../assets/js/state/points.js";
import {
  answerMove,
  backToReview,
  nextPuzzle,
  openPuzzles,
  parsePuzzles,
  receivePuzzles,
  settleExercise,
} from "../../../assets/js/state/puzzles.js";
import {
  cancelReview,
  showFindings,
  startReview,
  tryAgain,
} from "../../../assets/js/state/reviewing.js";
import { canMove, plannedLine, shownPly, shownReview } from "../../../assets/js/state/state.js";
import {
  deleteVariation,
  promoteVariation,
  setComment,
  studyLine,
  turnBoard,
} from "../../../assets/js/state/studying.js";
import * as to from "../../../assets/js/state/transitions.js";
import { lineFrom, pathOf } from "../../../assets/js/state/tree.js";
import { ANALYSIS_FORMAT, PUZZLES_FORMAT } from "../../../assets/js/storage/formats.js";
import { apply, points, stateOf } from "./page-support.js";

const names = (list) => list.map((point) => pointName(point, 15)).join(" ");
const shownLine = ({ game }) => names(game.moves.map(({ point }) => point));
const mainLine = ({ game }) => names(lineFrom(game.tree, 0));
const play = (state, line) =>
  points(line).reduce((now, point) => apply(now, to.choosePoint, point, false), state);
const stored = (format, value) => format.parse(JSON.parse(JSON.stringify(value)), format.version);

/** The main line H8 H9 J10, and on show the variation H8 I9 G7. */
const BRANCHED = play(apply(apply(stateOf("H8 H9 J10"), analyseGame), to.showPly, 1), "I9 G7");

test("a move in the past starts a variation, and a known one follows its line", () => {
  assert.deepEqual([shownLine(BRANCHED), mainLine(BRANCHED)], ["H8 I9 G7", "H8 H9 J10"]);
  const back = play(apply(BRANCHED, to.showPly, 1), "H9");
  assert.deepEqual(
    [shownLine(back), shownPly(back), back.game.tree],
    ["H8 H9 J10", 2, BRANCHED.game.tree],
  );
});

test("a comment stays with its move when a line is promoted, turned or deleted", () => {
  const comment = ({ game }, ply) => game.tree[pathOf(game)[ply]].comment;
  const promoted = apply(setComment(BRANCHED, "<b>good</b>"), promoteVariation);
  assert.deepEqual([mainLine(promoted), comment(promoted, 3)], ["H8 I9 G7", "<b>good</b>"]);
  const turned = apply(promoted, turnBoard, "rotate");
  assert.deepEqual([mainLine(turned), comment(turned, 3)], ["H8 I7 G9", "<b>good</b>"]);
  assert.equal(mainLine(apply(promoted, turnBoard, "mirror")), "H8 G9 I7");

  const deleted = apply(apply(promoted, to.showPly, 2), deleteVariation);
  assert.deepEqual(
    [shownLine(deleted), shownPly(deleted), deleted.game.tree.length],
    ["H8 H9 J10", 1, 4],
  );
  assert.equal(apply(deleted, to.undo).game, promoted.game);
});

test("Undo brings back a board that was cleared or replaced, and takes typing back as one step", () => {
  assert.equal(apply(apply(BRANCHED, studyLine), to.undo).game, BRANCHED.game);
  assert.equal(
    apply(apply(apply(BRANCHED, openActivity, "play"), analyseGame), to.undo).game,
    BRANCHED.game,
  );
  assert.equal(apply(setComment(setComment(BRANCHED, "a"), "ab"), to.undo).game, BRANCHED.game);
});

test("a stored analysis must be a tree that holds its line", () => {
  const { game } = setComment(BRANCHED, "note");
  assert.deepEqual(stored(ANALYSIS_FORMAT, game).tree, JSON.parse(JSON.stringify(game.tree)));
  for (const tree of [
    undefined,
    [],
    game.tree.slice(0, 3),
    game.tree.with(1, { parent: 2, point: 0 }),
  ]) {
    assert.equal(stored(ANALYSIS_FORMAT, { ...game, tree }), null);
  }
});

test("the editor changes nothing until it is done, and then sets the side to move", () => {
  const placed = points("H8 I9 A1").reduce(editPoint, startEditing(BRANCHED));
  const edited = changeEditor(placed, { toMove: "white" });
  assert.deepEqual([wantedJob(edited), finishEditing(edited, false).game], [null, BRANCHED.game]);
  const { game, shown } = apply(edited, finishEditing, true);
  assert.deepEqual(
    [names(game.start.black), game.start.white, shown.toMove],
    ["G7 I9 A1", [], "white"],
  );
});

const FINE = {
  grade: "best",
  winChance: 0.5,
  bestChance: 0.5,
  bestLine: [0],
  refutation: [],
  missedWin: false,
};
const SUMMARY = {
  moves: [
    FINE,
    FINE,
    { ...FINE, grade: "blunder", winChance: 0.2, bestChance: 0.8, refutation: points("A1 B1") },
  ],
  accuracy: [50, 100],
  losingMove: 3,
};
const FINISHED = stateOf("H8 H9 J10", { ending: { winner: "white", by: "resignation" } });
const reviewed = (summary) =>
  apply(startReview(FINISHED), showFindings, { findings: [1, 1, 1, 1], summary });

test("a review keeps its findings when cancelled, and belongs to its game alone", () => {
  const half = showFindings(startReview(FINISHED), {
    findings: [null, null, 1, 1],
    summary: SUMMARY,
  });
  const resumed = startReview(cancelReview(half));
  assert.deepEqual([half, cancelReview(half), resumed].map(wantedJob), ["review", null, "review"]);
  assert.equal(resumed.review.findings, half.review.findings);
  assert.equal(shownReview(apply(apply(half, to.undo), to.undo)), null);
  assert.equal(startReview(stateOf("H8 H9")).review, null);
});

test("Try again wants most of the lost chance back, and returns to the review", () => {
  assert.deepEqual(plannedLine(reviewed(SUMMARY)), points("A1 B1"));
  const retry = apply(reviewed(SUMMARY), tryAgain);
  const verdict = (name, winChance) =>
    apply(play(retry, name), answerMove, { ruling: "fails", point: 1, winChance }).exercise.status;
  assert.deepEqual(
    [verdict("G7", 0.65), verdict("G7", 0.5), verdict("J10", 0.9), verdict("A15", 0)],
    ["solved", "fails", "fails", "solved"],
  );
  assert.deepEqual(shownReview(apply(retry, backToReview)).summary, SUMMARY);
});

test("only the human's missed wins become puzzles, once", () => {
  const summary = {
    ...SUMMARY,
    moves: SUMMARY.moves.map((judgement, ply) => ({ ...judgement, missedWin: ply > 0 })),
  };
  const { puzzleProgress } = showFindings(reviewed(summary), { findings: [1, 1, 1, 1], summary });
  assert.deepEqual(
    puzzleProgress.own.map(({ position }) => names(position.moves)),
    ["H8 H9"],
  );
  assert.equal(stored(PUZZLES_FORMAT, puzzleProgress).own[0].id, puzzleProgress.own[0].id);
});

test("a puzzle is locked after a wrong move, and a solution after it is not a clean one", () => {
  const shipped = parsePuzzles(
    readFileSync(new URL("../../../assets/puzzles.jsonl", import.meta.url), "utf8"),
  );
  const first = apply(apply(stateOf(""), openPuzzles), receivePuzzles, shipped);
  const [free, other] = [...first.shown.cells.keys()].filter(
    (point) => first.shown.cells[point] === 0,
  );
  const tried = apply(first, to.choosePoint, free, false);
  assert.deepEqual([wantedJob(tried), apply(first, to.undo)], ["defend", first]);
  const failed = apply(tried, answerMove, { ruling: "fails", point: other });
  assert.deepEqual([failed.exercise.status, canMove(failed)], ["fails", false]);
  assert.equal(canMove(apply(tried, answerMove, { ruling: "wins", point: other })), true);

  const win = (state) =>
    settleExercise({ ...state, latest: { ...state.latest, result: state.game.humanSide } });
  const { id } = first.exercise.puzzle;
  assert.deepEqual(
    [first, apply(failed, to.undo)].map((state) => win(state).puzzleProgress.solved[id]),
    ["clean", "helped"],
  );
  assert.notEqual(nextPuzzle(win(first)).exercise.puzzle.id, id);
});
