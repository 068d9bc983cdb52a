// A shipped proof, through the Wasm API.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { engine } from "../../node/engine.js";
import { pointIndex } from "../../node/positions.js";

const read = (rule) =>
  readFileSync(new URL(`../../../assets/opening-book/proofs/${rule}.proof`, import.meta.url));
const bytes = read("freestyle");
const proof = new engine.Proof(bytes, "freestyle");

function game(text, rule = "freestyle") {
  const moves = (text.match(/[a-z]\d+/g) ?? []).map((name) => pointIndex(name, 15));
  return { rule, size: 15, moves };
}

/** The first choice of the side to move, as the page gets it. */
function next(position) {
  const standing = proof.lookUp(position);
  return standing.moves?.[0] ?? engine.coach(position, { follow: standing.trail });
}

test("a proof that is damaged or for another rule is refused", () => {
  assert.throws(() => new engine.Proof(bytes, "standard"), /it is a proof for freestyle/);
  assert.throws(() => new engine.Proof(bytes.subarray(0, 999), "freestyle"), /it is damaged/);
  assert.throws(() => new engine.Proof(new Uint8Array(9), "freestyle"), /it is not a proof/);
});

test("Black is proven to win from the empty board, under freestyle and standard", () => {
  for (const rule of ["freestyle", "standard"]) {
    const shipped = new engine.Proof(read(rule), rule);
    assert.deepEqual(shipped.lookUp(game("", rule)), {
      kind: "attack",
      moves: [{ point: pointIndex("h8", 15), winIn: shipped.winIn, playable: true }],
    });
  }
});

test("every reply to the first stone is listed, and mirror images are equally stubborn", () => {
  const { kind, moves } = proof.lookUp(game("h8"));
  assert.deepEqual([kind, moves.length], ["defence", 224]);
  const of = (name) => moves.find(({ point }) => point === pointIndex(name, 15));
  assert.ok(of("a15").stubbornness > 0 && of("a15").winIn < 0);
  assert.equal(of("o1").stubbornness, of("a15").stubbornness);
});

test("against the most stubborn defence, Black wins within every winIn on the way", () => {
  for (const opening of ["", "h8a15", "h8i9"]) {
    const position = game(opening);
    const referee = new engine.Game("freestyle", 15);
    for (const point of position.moves) referee.play(point);
    const ends = [];
    while (referee.snapshot().result === null) {
      const { point, winIn } = next(position);
      assert.equal(winIn > 0, position.moves.length % 2 === 0);
      ends.push(position.moves.length + Math.abs(winIn));
      position.moves.push(point);
      referee.play(point);
    }
    assert.equal(referee.snapshot().result, "black");
    assert.deepEqual(
      ends,
      ends.toSorted((a, b) => b - a),
    );
    assert.equal(ends.at(-1), position.moves.length);
    assert.deepEqual(proof.lookUp(position), { kind: "unknown", trail: null });
  }
});

test("the seed chooses among the images of a win", () => {
  const points = [0, 1, 2, 3, 4, 5, 6, 7].map(
    (seed) => proof.winningMove(game("h8a15"), seed).point,
  );
  assert.ok(new Set(points).size > 1);
  assert.equal(proof.winningMove(game("h8a15", "renju"), 0), null);
});

test("a move outside the tree is a known win only if the solver proves it", () => {
  const judge = (text) => {
    const { kind, trail } = proof.lookUp(game(text));
    assert.equal(kind, "unknown");
    return engine.coach(game(text), { follow: trail })?.winIn ?? null;
  };
  assert.deepEqual(["c3l12d3l11e3l10f3", "c3l12d3l11e3l10a15"].map(judge), [-2, null]);
});
