import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRST_RATING } from "../../../game/rating.ts";
import { decode, encode } from "../../../storage/format.ts";
import {
  daysUntilRepeat,
  dueIds,
  isFresh,
  merge,
  NO_PROGRESS,
  progressSchema,
  ratingOf,
  streakOf,
  withMiss,
  withOwn,
  withoutOwn,
  withSolved,
} from "../progress.ts";

const FORMAT = { key: "gomoku.puzzles", version: 1, schema: progressSchema };
const OWN = { id: "own", grade: "own", position: { rule: "freestyle", size: 15, moves: [112] } };
const [A, B] = ["a", "b"].map((id) => ({ ...OWN, id, rating: 1000 }));
const day = (number, hour = 12) => new Date(2026, 2, number, hour).getTime();

test("the first release's record opens whole, and its solved puzzles are not rated again", () => {
  const data = { solved: { a: "clean", b: "helped" }, own: [OWN], rule: "renju", grade: "longVcf" };
  const progress = decode(FORMAT, JSON.stringify({ version: 1, data }));
  assert.deepEqual(progress, { ...NO_PROGRESS, ...data, theme: "vcf" });
  assert.deepEqual(decode(FORMAT, encode(FORMAT, progress)), progress);
  assert.deepEqual(ratingOf(withSolved(progress, B, true, day(1))), FIRST_RATING);
});

test("only the first attempt at a rated puzzle counts", () => {
  const missed = withMiss(NO_PROGRESS, A, day(1));
  const solved = withSolved(NO_PROGRESS, A, true, day(1));
  assert.ok(
    ratingOf(missed).rating < FIRST_RATING.rating && FIRST_RATING.rating < ratingOf(solved).rating,
  );
  assert.deepEqual(ratingOf(withSolved(missed, A, true, day(2))), ratingOf(missed));
  assert.deepEqual(ratingOf(withMiss(solved, A, day(2))), ratingOf(solved));
  assert.deepEqual(ratingOf(withMiss(NO_PROGRESS, OWN, day(1))), FIRST_RATING);
  assert.equal(withSolved(solved, A, false, day(2)).solved.a, "clean");
});

test("a failed puzzle comes back at growing intervals, and a new failure starts them again", () => {
  let progress = withSolved(withMiss(NO_PROGRESS, A, day(1, 23)), A, false, day(1, 23));
  assert.deepEqual(
    [isFresh(progress, "a", day(1, 23)), isFresh(progress, "a", day(2, 0))],
    [false, true],
  );
  const returns = [];
  for (let today = 1; today < 200; today++) {
    if (dueIds(progress, day(today)).length === 0) continue;
    returns.push(today);
    progress = withSolved(progress, A, true, day(today));
  }
  assert.deepEqual(returns, [2, 5, 12, 33, 93]);
  assert.equal(daysUntilRepeat(withMiss(progress, A, day(200)), "a", day(200)), 1);
});

test("a streak lasts through today, and ends with a day that is left out", () => {
  const progress = [1, 3, 4, 4].reduce(
    (old, number) => withSolved(old, A, true, day(number)),
    NO_PROGRESS,
  );
  assert.deepEqual(
    [4, 5, 6].map((number) => streakOf(progress, day(number))),
    [2, 2, 0],
  );
});

test("a missed win is added once, and not again after it is removed", () => {
  const added = withMiss(withOwn(withOwn(NO_PROGRESS, [OWN]), [OWN]), OWN, day(1));
  assert.deepEqual(added.own, [OWN]);
  const removed = withOwn(withoutOwn(added, OWN.id), [OWN]);
  assert.deepEqual([removed.own, dueIds(removed, day(2))], [[], []]);
});

test("a merge is as if one player had done it all, and a second changes nothing", () => {
  const early = (old) => withOwn(withSolved(withMiss(old, A, day(1)), A, false, day(1)), [OWN]);
  const late = (old) => withSolved(withSolved(old, B, true, day(1, 13)), A, true, day(1, 14));
  const [first, second, whole] = [early(NO_PROGRESS), late(NO_PROGRESS), late(early(NO_PROGRESS))];
  assert.deepEqual(merge(first, second), whole);
  assert.deepEqual(merge(second, first), whole);
  assert.deepEqual(merge(whole, first), whole);
});
