import assert from "node:assert/strict";
import { test } from "node:test";
import { toTiles } from "../heatmap.ts";

const tilesOf = (outlooks, more = {}) =>
  toTiles(
    { ply: 0, candidates: outlooks.map((each, point) => ({ point, ...each })), ...more },
    false,
  );
const chances = (...all) => all.map((winChance) => ({ winChance }));
const grades = (outlooks) =>
  tilesOf(outlooks)
    .map(({ grade }) => grade)
    .join(" ");

test("candidates are graded against the best, and only the best few are labelled", () => {
  const candidates = chances(0.6, 0.59, 0.5, 0.49, 0.48, 0.3, 0.1);
  const tiles = tilesOf(candidates);
  assert.equal(grades(candidates), "strong strong fair fair fair weak weak");
  assert.deepEqual(
    tiles.map(({ label }) => label),
    ["60%", "59%", "50%", "49%", "", "", ""],
  );
  assert.ok(tiles.slice(1).every((tile, index) => tile.strength < tiles[index].strength));
});

test("a rough search is labelled by rank", () => {
  assert.deepEqual(
    tilesOf(chances(0.9, 0.8), { isRough: true }).map(({ label }) => label),
    ["1", "2"],
  );
});

test("moves are told apart in a lopsided position", () => {
  assert.equal(grades(chances(0.999, 0.997, 0.8, 0.6)), "strong fair fair weak");
  assert.equal(grades(chances(0.03, 0.015, 0.002)), "strong fair weak");
  assert.equal(grades(chances(0.0001, 0.000001)), "fair weak");
});

test("a move that gives up a proven win is weak, and a slower win is not", () => {
  const win = (winIn) => ({ winChance: 1, winIn });
  assert.equal(grades([win(5), win(5), win(21), { winChance: 0.99 }]), "strong strong fair weak");
});

test("a proven loss is never strong, and the one that lasts longer is larger", () => {
  const losses = [-20, -4].map((winIn) => ({ winChance: 0, winIn }));
  const [long, short] = tilesOf(losses);
  assert.equal(grades(losses), "weak weak");
  assert.deepEqual([long.label, short.label], ["L10", "L2"]);
  assert.ok(long.strength > short.strength);
});
