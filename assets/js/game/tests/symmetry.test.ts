import assert from "node:assert/strict";
import { test } from "node:test";
import { names, points } from "#tests/games.js";
import { groupBySymmetry } from "../symmetry.ts";

test("moves are grouped by the position's symmetries, and not by equal scores", () => {
  const groups = (line, moves) =>
    groupBySymmetry(
      { rule: "renju", size: 15, moves: points(line) },
      points(moves).map((point) => ({ point, score: 0 })),
    ).map(({ move, images }) => names([move.point, ...images]));
  assert.deepEqual(groups("H8 H9", "G9 I9 H7 J8"), ["G9 I9", "H7", "J8 F8"]);
  assert.deepEqual(groups("H8 H9 J10", "G10 J8 J7"), ["G10", "J8", "J7"]);
});
