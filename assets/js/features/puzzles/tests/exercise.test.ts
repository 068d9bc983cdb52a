import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { at, points } from "#tests/games.js";
import { NO_PROGRESS, parsePuzzles, puzzleAfter, withOwn, withSolved } from "../collection.ts";
import { addMove, answer, awaitsAnswer, exerciseOf, takeBack } from "../exercise.ts";

const SHIPPED = parsePuzzles(
  readFileSync(new URL("../../../../puzzles.jsonl", import.meta.url), "utf8"),
);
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

test("a better move must be the best or meet the goal, and cannot be the move that was played", () => {
  const exercise = exerciseOf(OPEN_THREE, { chance: 0.6, best: at("I8"), played: at("C3") });
  const verdict = ([name, winChance]) =>
    answer(addMove(exercise, at(name)), { ruling: "fails", point: at("B2"), winChance }).status;
  assert.deepEqual(
    [
      ["G7", 0.65],
      ["G7", 0.5],
      ["C3", 0.9],
      ["I8", 0],
    ].map(verdict),
    ["solved", "fails", "fails", "solved"],
  );
});

test("solved puzzles are passed over, and a clean solution stays clean", () => {
  const first = puzzleAfter(SHIPPED, NO_PROGRESS);
  const progress = withSolved(withSolved(NO_PROGRESS, first.id, true), first.id, false);
  assert.equal(progress.solved[first.id], "clean");
  assert.equal(puzzleAfter(SHIPPED, progress), puzzleAfter(SHIPPED, NO_PROGRESS, first.id));
  assert.notEqual(puzzleAfter(SHIPPED, progress), first);
});

test("a missed win is added once", () => {
  assert.equal(withOwn(withOwn(NO_PROGRESS, [OPEN_THREE]), [OPEN_THREE]).own.length, 1);
});
