import assert from "node:assert/strict";
import { test } from "node:test";
import { join, linesOf, NOTHING, outlookOf, trimmed } from "../result.ts";

const estimate = (point, score) => ({ score, winChance: 0.5, line: [point] });
const proof = (point, winIn) => ({
  score: Math.sign(winIn) * 30_000 - winIn,
  winChance: Number(winIn > 0),
  winIn,
  line: [point],
});
const search = (depth, ...lines) => ({ ...NOTHING, depth, lines });
const proven = (point, winIn) => ({ ...NOTHING, proven: [{ point, winIn }] });

test("a shallower search never replaces a deeper one, unless it has a proof", () => {
  const [deep, shallow] = [search(20, estimate(1, 5)), search(8, estimate(2, 90), estimate(1, 0))];
  assert.deepEqual([join(deep, shallow), join(shallow, deep)], [deep, deep]);
  const won = search(3, proof(2, 9));
  assert.deepEqual([join(deep, won), join(won, deep)], [won, won]);
});

test("a proven move outlasts later searches, and takes the place of its estimate", () => {
  const known = join(
    join(proven(1, -12), proven(1, -8)),
    search(9, estimate(1, 50), estimate(2, 0)),
  );
  assert.deepEqual(linesOf(known), [estimate(2, 0), proof(1, -8)]);
  assert.equal(outlookOf(join(known, proven(7, 5))).winIn, 5);
});

test("a position is lost only when no move is left open", () => {
  assert.equal(outlookOf(join(search(9, estimate(1, 50)), proven(1, -8))), null);
  assert.equal(outlookOf(proven(1, -8)), null);
  assert.equal(outlookOf(proven(1, -8), [1]).winIn, -8);
  assert.equal(outlookOf(proven(1, -8), [1, 2]), null);
  assert.equal(outlookOf(join(proven(1, -8), proven(2, -4)), [1, 2]).winIn, -8);
  const lastHope = search(9, estimate(1, -50), proof(2, -4));
  assert.equal(outlookOf(join(lastHope, proven(1, -8))).winIn, -8);
});

test("the oldest estimates make room first, and the size is kept", () => {
  const all = [
    ["a", proven(1, 3)],
    ["b", search(5, estimate(1, 0))],
    ["c", search(5, estimate(1, 0))],
  ];
  const size = JSON.stringify(all).length;
  const keys = (letters) => trimmed(all, letters).map(([key]) => key);
  assert.deepEqual([size, size - 1, 80, 2].map(keys), [["a", "b", "c"], ["a", "c"], ["a"], []]);
});
