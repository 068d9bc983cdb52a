import assert from "node:assert/strict";
import { test } from "node:test";
import { knownMoves, outlookOf } from "../moves.ts";

const BOOK = [1, 2].map((point) => ({
  point,
  winChance: 0.02,
  certainty: "estimate",
  playable: point === 1,
}));
const outline = (standing) =>
  knownMoves(BOOK, standing).map(
    ({ point, certainty, playable }) => `${point} ${certainty}${playable ? " *" : ""}`,
  );
const loss = (point, stubbornness) => ({ point, winIn: -20, stubbornness });

test("the proof's wins come before the book's other moves, and are the ones that the AI plays", () => {
  const moves = [{ point: 2, winIn: 9, playable: true }];
  assert.deepEqual(outline({ kind: "attack", moves }), ["2 proven *", "1 estimate"]);
});

test("where every defence is proven to lose, all are listed by stubbornness", () => {
  const standing = { kind: "defence", winIn: -20, moves: [loss(3, 1e6), loss(1, 1e3), loss(2, 0)] };
  assert.deepEqual(outline(standing), ["3 proven", "1 proven *", "2 proven"]);
  assert.deepEqual(
    knownMoves(BOOK, standing).map(({ stubbornness }) => stubbornness),
    [100, 50, 5],
  );
});

test("a move that a partial proof leaves open stays an estimate", () => {
  const moves = [{ point: 1, winIn: null, stubbornness: null }, loss(2, 10)];
  assert.deepEqual(outline({ kind: "defence", winIn: null, moves }), ["1 estimate *", "2 proven"]);
  assert.deepEqual(outline({ kind: "unknown", trail: null }), ["1 estimate *", "2 estimate"]);
});

test("a position is proven lost only by a whole proof, and then by its longest defence", () => {
  const moves = [{ winChance: 0, winIn: -20 }];
  assert.equal(outlookOf(moves, null).winIn, undefined);
  assert.equal(outlookOf(moves, { kind: "defence", winIn: null }).winIn, undefined);
  assert.equal(outlookOf(moves, { kind: "defence", winIn: -40 }).winIn, -40);
});
