import assert from "node:assert/strict";
import { test } from "node:test";
import { reflect } from "../../../assets/js/state/points.js";
import { openingMove, someSymmetry } from "../../../assets/js/state/variety.js";
import { at, gameOf, points, referee } from "./page-support.js";

const ROLLS = Array.from({ length: 48 }, (_, index) => index / 48);

/** Every three-move opening that some rolls give. */
function openings(size) {
  const extend = (moves) => {
    const game = {
      ...gameOf("", { mode: "aiVsAi", size }),
      moves: moves.map((point) => ({ point })),
    };
    return [...new Set(ROLLS.map((roll) => openingMove(game, roll)))].map((next) => [
      ...moves,
      next,
    ]);
  };
  return extend([]).flatMap(extend).flatMap(extend);
}

test("AI vs AI opens in exactly 26 ways, symmetries folded", () => {
  const images = (moves) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((s) => moves.map((p) => reflect(p, 15, s)).join());
  assert.equal(new Set(openings(15).map((moves) => images(moves).sort()[0])).size, 26);
});

test("openings fit the smallest boards", () => {
  for (const size of [5, 6]) {
    for (const moves of openings(size)) {
      assert.equal(new Set(moves).size, 3);
      assert.ok(moves.every((point) => point >= 0 && point < size * size));
    }
  }
});

test("the engine searches from the fourth move, and always against a human", () => {
  assert.equal(openingMove(gameOf("H8 I9 J10", { mode: "aiVsAi" }), 0), null);
  assert.equal(openingMove(gameOf("H8"), 0), null);
});

test("a reply varies only among its mirror images in the position", () => {
  const replies = (names, reply) => {
    const { cells } = referee(gameOf(names));
    return new Set(ROLLS.map((roll) => reflect(at(reply), 15, someSymmetry(cells, 15, roll))));
  };
  assert.deepEqual(replies("H8", "I9"), new Set(points("I9 G9 I7 G7")));
  assert.deepEqual(replies("H8 H9", "I9"), new Set(points("I9 G9")));
  assert.deepEqual(replies("G8 I8", "I9"), new Set(points("I9 I7")));
  assert.deepEqual(replies("H8 H9 J10", "I9"), new Set(points("I9")));
});
