// The order of a search's lines, and the lines of its proofs, through the Wasm API.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../../node/engine.js";
import { position } from "../../node/positions.js";

const HOUR_MS = 3_600_000;

function search(moves, options) {
  const { cells, isBlackTurn } = position({ moves });
  return engine.search_best_move(cells, isBlackTurn, HOUR_MS, [], { tableMb: 4, ...options });
}

test("lines are best first wherever a node limit falls", () => {
  for (let maxNodes = 10_000; maxNodes <= 80_000; maxNodes += 7000) {
    const { r, c, score, lines } = search("h8i9i7g9", { lines: 5, maxNodes });
    const scores = lines.map((line) => line.score);
    const sorted = scores.toSorted((a, b) => b - a);
    assert.deepEqual(scores, sorted);
    assert.deepEqual([lines.length, lines[0].pv[0], lines[0].score], [5, { r, c }, score]);
  }
});

test("a proven line runs to the five", () => {
  for (const moves of ["h8a1g8a3f9a5f10o1", "h8a1g8a3f9a5f10o1f8"]) {
    for (const { winIn, pv } of search(moves, { lines: 3, maxNodes: 300_000 }).lines) {
      assert.ok(pv.length <= Math.abs(winIn));
      const { cells } = position({ moves });
      const first = winIn > 0 ? 1 : -1;
      for (const [ply, { r, c }] of pv.entries()) {
        assert.equal(cells[r * 15 + c], 0);
        cells[r * 15 + c] = ply % 2 ? -first : first;
      }
      assert.throws(() => engine.search_best_move(cells, false, 0, []), /over/);
    }
  }
});
