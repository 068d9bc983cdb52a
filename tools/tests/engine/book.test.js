// The shipped freestyle book, through the Wasm API.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { engine } from "../../node/engine.js";

const read = (name) =>
  readFileSync(new URL(`../../../assets/opening-book/${name}`, import.meta.url), "utf8");
const book = new engine.Book(read(JSON.parse(read("manifest.json")).active), "freestyle");
const game = (...moves) => ({ rule: "freestyle", size: 15, moves });
const playable = (position, level) =>
  book
    .lookUp(position, level)
    .moves.filter((move) => move.playable)
    .map((move) => move.point);

test("the lost replies to the first stone come most stubborn first", () => {
  const { moves } = book.lookUp(game(112));
  const stubbornness = moves.map((move) => move.resistance.stubbornness);
  assert.deepEqual(
    stubbornness,
    [...stubbornness].sort((a, b) => b - a),
  );
  assert.ok(moves[0].playable && !moves.at(-1).playable);
});

test("only a proven move has winIn, and the end of the scale is never an estimate", () => {
  for (const { moves: line } of engine.standard_openings()) {
    for (const { certainty, winIn, score } of book.lookUp(game(...line)).moves) {
      assert.equal(certainty === "proven", winIn !== undefined);
      assert.equal(["estimate", "atMost"].includes(certainty), Math.abs(score) < 4000);
    }
  }
});

test("a weak level answers beside the first stone, and level 1 knows no fourth move", () => {
  assert.deepEqual(
    playable(game(112), 4).sort((a, b) => a - b),
    [96, 97, 98, 111, 113, 126, 127, 128],
  );
  assert.deepEqual(playable(game(112, 97, 98), 1), []);
  assert.notDeepEqual(playable(game(112, 97, 98)), []);
});
