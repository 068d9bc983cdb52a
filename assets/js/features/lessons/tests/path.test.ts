// Holds every claim of the lessons to the engine.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { engine } from "../../../../../tools/node/engine.js";
import { descriptionOf, opponent } from "../../../game/game.ts";
import { lineName } from "../../../game/points.ts";
import { positionOf } from "../../../game/position.ts";
import { LANGUAGES, language } from "../../../i18n/language.ts";
import { accepts, attemptAt, followed, wayOn, withAnswer, workedExample } from "../attempt.ts";
import { answerPoints, goalOf, startOf } from "../lesson.ts";
import en from "../messages/en.json" with { type: "json" };
import { CHAPTERS, LESSONS } from "../path/index.ts";
import { placeAt } from "../place.ts";
import { weigh, winOf } from "../reading.ts";
import { after, fivePoints, passed } from "../shapes.ts";
import { TASKS } from "../tasks.ts";
import { describeExample, describeExercise } from "../words.ts";
import { CLAIMS, factsOf, IDEAS } from "./claims.ts";

/** The review and the Progress page link to these. */
const LINKED = `make-five block-a-four open-four block-a-three split-three which-end four-three
  stop-a-four-three double-three stop-a-double-three vcf stop-a-vcf vct stop-a-vct save-your-fours
  initiative fouls forbidden-trap`.split(/\s+/);
/** Reasons that say the opponent wins along the line that is drawn. */
const LOSSES = ["fourLeft", "threeLeft", "allowsDoubleFour", "allowsFours"];

/** The attempt after each answer that the page would take. */
function everyOutcome(attempt) {
  const { choices } = goalOf(attempt.exercise);
  const answers = choices ?? [...Array(attempt.game.size ** 2).keys()];
  return answers.filter((one) => accepts(attempt, one)).map((one) => withAnswer(attempt, one));
}

function assertExplained({ game, verdict: { reason, marks } }) {
  const drawn = [marks.line, marks.threats, marks.rings, marks.foulLines, marks.hint?.area];
  assert.ok(
    drawn.some((mark) => mark?.length > 0),
    `${reason} draws nothing`,
  );
  // This throws if the line is not legal.
  const end = after(game, ...(marks.line ?? []));
  const [{ result, forbidden }, winner] = [positionOf(end), positionOf(game).toMove];
  if (reason.startsWith("allows")) assert.ok(winOf(passed(end), "fours"), `${reason} is no threat`);
  if (!LOSSES.includes(reason)) return;
  const fives = fivePoints(end, winner);
  const isTrapped = winner === "white" && forbidden.some(({ point }) => fives.includes(point));
  assert.ok(result === winner || fives.length > 1 || isTrapped, `${reason} does not end in a win`);
  if (!result) assert.deepEqual(fivePoints(end, opponent(winner)), []);
}

/** The page gives up after a budget. A defence must hold because the solver says so, not for that. */
function assertHolds({ game, verdict }) {
  if (!/^safe$|Blocked$|^safeWithThree$/.test(verdict.reason)) return;
  const { cells, toMove } = positionOf(game);
  const options = { rule: game.rule, tableMb: 1 };
  const solve = (maxNodes) =>
    engine.find_forced_win(cells, toMove === "black", 1e9, { ...options, maxNodes }).result;
  const budget = [300, 3000, 30_000, 300_000].find((nodes) => solve(nodes) !== "unknown");
  assert.equal(budget && solve(budget), "none");
}

/** The page's brief search must agree with one that is several times longer. */
function assertWeighed(exercise) {
  const { winChance } = engine.coach(descriptionOf(startOf(exercise)), "outlook", { tableMb: 4 });
  const [least, most] = { white: [0.8, 1], even: [0.35, 0.65], black: [0, 0.2] }[exercise.answers];
  assert.ok(winChance >= least && winChance <= most, `White's chance is ${winChance}`);
  assert.ok(weigh(startOf(exercise)).line.length > 1, "no line explains it");
}

/** Formatting throws if the words name a value that the position does not give. */
function assertWorded(describeIt) {
  for (const tag of LANGUAGES) {
    language.value = tag;
    assert.doesNotMatch(Object.values(describeIt()).join(), /[{}]|undefined|NaN/);
  }
}

function check(lesson, step) {
  const exercise = lesson.steps[step];
  const [goal, start] = [goalOf(exercise), attemptAt(exercise)];
  const { cells, result, toMove } = positionOf(start.game);
  assert.equal(result, null);
  const surplus = cells.reduce((sum, cell) => sum + cell, 0);
  assert.equal(surplus, toMove === "black" ? 0 : 1, "the sides have not moved in turn");

  const outcomes = everyOutcome(start);
  const right = outcomes.filter(({ verdict }) => verdict.outcome !== "wrong");
  const name = (points) => lineName(points.toSorted(), exercise.size);
  const found = right.map(({ answers }) => answers[0]);
  if (goal.choices) assert.deepEqual(found, [exercise.answers]);
  else assert.equal(name(found), name(answerPoints(exercise)), "the engine's answers differ");
  assert.ok(CLAIMS[exercise.task](factsOf(exercise)), "the task's words are not true here");

  const wrong = outcomes.filter((outcome) => !right.includes(outcome));
  if (goal.kind !== "weigh") wrong.forEach(assertExplained);
  for (const outcome of right) assert.equal(followed(outcome).verdict.outcome, "solved");
  if (goal.kind === "defend") right.forEach(assertHolds);
  if (goal.kind === "weigh") assertWeighed(exercise);

  const oneOfEach = new Map(outcomes.map((outcome) => [outcome.verdict.reason, outcome]));
  for (const attempt of [start, followed(start), ...oneOfEach.values()]) {
    assertWorded(() => describeExercise({ ...placeAt(lesson, step), attempt }));
  }
}

for (const lesson of LESSONS) {
  describe(lesson.id, () => {
    test("the idea is true of its example", () => {
      const [example] = lesson.steps;
      assert.ok(IDEAS[lesson.id](factsOf(example)));
      assertWorded(() => describeExample(lesson, workedExample(example)));
    });
    for (const [step, { task }] of lesson.steps.entries()) {
      test(`step ${step}, ${task}, agrees with the engine`, () => check(lesson, step));
    }
  });
}

test("a false claim fails", () => {
  const lesson = LESSONS.find(({ id }) => id === "block-a-three");
  const [exercise] = lesson.steps;
  const changed = (change) => () => check({ ...lesson, steps: [{ ...exercise, ...change }] }, 0);
  assert.throws(changed({ answers: `${exercise.answers}a1` }), /answers differ/);
  assert.throws(changed({ answers: exercise.answers.slice(0, 2) }), /answers differ/);
  assert.throws(changed({ task: "blockSplitThree" }), /not true here/);
});

test("a mistake in the middle of a win is explained too, and any right move leads on", () => {
  for (const id of ["four-three", "double-three", "vcf", "vct", "long-trap"]) {
    const start = attemptAt(LESSONS.find((lesson) => lesson.id === id).steps[1]);
    const outcomes = everyOutcome(withAnswer(start, wayOn(start)));
    assert.ok(outcomes.length > 50);
    for (const outcome of outcomes) {
      if (outcome.verdict.outcome === "wrong") assertExplained(outcome);
      else assert.equal(followed(outcome).verdict.outcome, "solved");
    }
  }
});

test("the path has the lessons that others link to, each once and with three exercises", () => {
  const ids = LESSONS.map(({ id }) => id);
  assert.ok(ids.length >= 40);
  assert.equal(new Set(ids).size, ids.length);
  for (const id of LINKED) assert.ok(ids.includes(id), id);
  for (const { id, steps } of LESSONS) assert.ok(steps.length >= 4, id);
});

test("the catalogue has words for all that the path uses, and no others", () => {
  const tasks = new Set(LESSONS.flatMap(({ steps }) => steps.map(({ task }) => task)));
  const named = (suffix) =>
    new Set(
      Object.keys(en).flatMap((key) => (key.endsWith(suffix) ? key.slice(0, -suffix.length) : [])),
    );
  assert.deepEqual(new Set(Object.keys(TASKS)), tasks);
  assert.deepEqual(named(".cue"), tasks);
  assert.deepEqual(named(".idea"), new Set(LESSONS.map(({ id }) => id)));
  assert.deepEqual(named(".chapter"), new Set(CHAPTERS.map(({ id }) => id)));
});

test("the words name no point themselves", () => {
  for (const [key, words] of Object.entries(en)) assert.doesNotMatch(words, /\b[A-O]\d+\b/, key);
});
