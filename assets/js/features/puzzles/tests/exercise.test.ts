import assert from "node:assert/strict";
import { test } from "node:test";
import { at, points } from "#tests/games.js";
import {
  addMove,
  answer,
  awaitsAnswer,
  exerciseOf,
  gameOf,
  judgeDefence,
  knownLine,
  takeBack,
} from "../exercise.ts";
import { explainEscape, explainLine, explainLoss } from "../explanation.ts";

const OPEN_THREE = {
  id: "three",
  grade: "own",
  position: { rule: "freestyle", size: 15, moves: points("F8 A1 G8 O1 H8 A15") },
};

test("a puzzle is locked after a wrong move, and a solution after it is not a clean one", () => {
  const solve = (exercise) =>
    addMove(answer(addMove(exercise, at("I8")), { ruling: "wins", point: at("J8") }), at("E8"));
  const tried = addMove(exerciseOf(OPEN_THREE), at("C3"));
  const failed = answer(tried, { ruling: "fails", point: at("I8") });
  assert.deepEqual(
    [awaitsAnswer(tried), awaitsAnswer(failed), failed.status],
    [true, false, "fails"],
  );
  const outcomes = [exerciseOf(OPEN_THREE), takeBack(failed)].map(solve);
  assert.deepEqual(
    outcomes.map(({ status, isClean }) => [status, isClean]),
    [
      ["solved", true],
      ["solved", false],
    ],
  );
});

const exerciseAt = (rule, moves) =>
  exerciseOf({ ...OPEN_THREE, position: { rule, size: 15, moves: points(moves) } });

test("a strong move that is not proven costs nothing", () => {
  const tried = addMove(exerciseOf(OPEN_THREE), at("G7"));
  const { status, isClean } = answer(tried, { ruling: "unproven", point: at("I8") });
  assert.deepEqual([status, isClean], ["unproven", true]);
});

test("the stored line gives hints only while the play follows it", () => {
  const exercise = exerciseOf({ ...OPEN_THREE, line: points("I8 J8 E8") });
  assert.deepEqual(knownLine({ ...exercise, moves: points("I8 J8") }), points("E8"));
  assert.equal(knownLine({ ...exercise, moves: points("I8 E8") }), undefined);
});

test("a defence that loses is answered with the three that it left, and the line", () => {
  const tried = addMove(exerciseAt("freestyle", "F8 A1 G8 O1 H8"), at("C3"));
  assert.equal(judgeDefence(tried, []).status, "solved");
  const failed = judgeDefence(tried, points("I8 J8 E8"));
  const { text, marks } = explainLoss(gameOf(failed), failed.refutation);
  assert.equal(
    text,
    "Black’s open three is not stopped. Black wins with I8 (open four): I8 J8 E8.",
  );
  assert.deepEqual([marks.threats[0].stones, marks.line], [points("F8 G8 H8"), points("I8 J8 E8")]);
  assert.deepEqual([takeBack(failed).moves, takeBack(failed).refutation], [[], undefined]);
});

test("an attack that fails is told from a move that was no attack", () => {
  const why = (moves) =>
    explainEscape(gameOf(exerciseAt("freestyle", `F8 A1 G8 O1 H8 A15 ${moves}`))).text;
  assert.match(why("C3 I8"), /no four or open three, so White has time for I8/);
  assert.match(why("J8 I8"), /White answers your four at I8/);
});

test("a win through a forbidden point says so, and draws the foul", () => {
  const game = gameOf(exerciseAt("renju", "E7 G6 F7 D7 F6 F5 H7 G7 G5 H4 F8 F9 E6 G10 E8"));
  const { text, marks } = explainLine(game, points("G9 A15 G8"));
  assert.match(
    text,
    /cannot block at G8: it is now a forbidden double three\. The line: G9 A15 G8/,
  );
  assert.deepEqual(marks.rings, points("G8"));
  assert.ok(marks.foulLines.length > 1 && marks.foulLines.every((line) => line.includes(at("G8"))));
});
