import assert from "node:assert/strict";
import { test } from "node:test";
import { ratioOfTotals } from "../../bench/command.js";

test("a slowdown that hits both sides of a turn adds no error", () => {
  assert.deepEqual(ratioOfTotals([3, 6, 9], [4, 8, 12]), { ratio: 0.75, error: 0 });
});

test("over steady bottoms, the error is that of the tops' mean", () => {
  // A mean of 3 with a standard deviation of 2, over 4.
  const { ratio, error } = ratioOfTotals([2, 2, 2, 6], [4, 4, 4, 4]);
  assert.equal(ratio, 0.75);
  assert.ok(Math.abs(error - (1.96 * 2) / Math.sqrt(4) / 4) < 1e-12, String(error));
});

test("one turn bounds nothing", () => {
  assert.deepEqual(ratioOfTotals([1], [2]), { ratio: 0.5, error: Infinity });
});
