import assert from "node:assert/strict";
import { test } from "node:test";
import "../../../../../tools/node/engine.js";
import { followed, wayOn, withAnswer, withoutMistake } from "../attempt.ts";
import { LESSONS } from "../path/index.ts";
import { fromStored, placeAt, toStored, withAttempt } from "../place.ts";
import { isNewcomer, mergeProgress, NO_PROGRESS, withLesson } from "../progress.ts";

const VCF = LESSONS.find(({ id }) => id === "vcf");

test("a merge loses nothing of either side, in either order, and can be repeated", () => {
  const here = { lessons: { vcf: "done", vct: "begun" }, hasPlayed: false };
  const there = { lessons: { vcf: "begun", vct: "done", later: "begun" }, hasPlayed: true };
  const both = { lessons: { vcf: "done", vct: "done", later: "begun" }, hasPlayed: true };
  assert.deepEqual(mergeProgress(here, there), both);
  assert.deepEqual(mergeProgress(there, here), both);
  assert.deepEqual(mergeProgress(both, there), both);
});

test("a newcomer has begun no lesson, and played no game", () => {
  assert.ok(isNewcomer(NO_PROGRESS));
  assert.ok(!isNewcomer(withLesson(NO_PROGRESS, "vcf", "begun")));
  assert.ok(!isNewcomer({ ...NO_PROGRESS, hasPlayed: true }));
});

test("only a solved exercise is passed", () => {
  const start = placeAt(VCF, 1);
  const begun = withAnswer(start.attempt, wayOn(start.attempt));
  assert.equal(withAttempt(start, begun).passed, 1);
  assert.equal(withAttempt(start, withAnswer(begun, 0)).passed, 1);
  assert.equal(withAttempt(start, followed(begun)).passed, 2);
});

test("a stored place comes back with its mistake, and taking that back keeps the good moves", () => {
  const start = placeAt(VCF, 2, 2);
  const begun = withAnswer(start.attempt, wayOn(start.attempt));
  const place = withAttempt(start, withAnswer(begun, 0));
  const restored = fromStored(VCF, JSON.parse(JSON.stringify(toStored(place))));
  assert.deepEqual(restored, place);
  assert.deepEqual(withoutMistake(restored.attempt), begun);
});

test("a stored place that does not fit the lesson is left out", () => {
  const stored = { id: "vcf", step: 1, passed: 1, answers: [] };
  assert.deepEqual(fromStored(VCF, { ...stored, id: "vct" }), placeAt(VCF));
  assert.deepEqual(fromStored(VCF, { ...stored, step: 99 }), placeAt(VCF));
  assert.deepEqual(fromStored(VCF, { ...stored, answers: [9999, "even"] }), placeAt(VCF, 1));
});
