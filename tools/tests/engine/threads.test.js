// The pool with the real engine on real threads. Depth limits the searches, not time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createPool, engine, spawnThread } from "../../node/engine.js";
import { position } from "../../node/positions.js";
import { NEEDS_DATA } from "../public-data.js";
import { assertNoFaults } from "./faults.js";

const timeMs = 3_600_000;
const QUIET = { ...position({ moves: "h8i9j8g8" }), timeMs };
// Black's e8 makes a four and a three.
const WON = {
  ...position({
    black: ["b8", "c8", "d8", "e9", "e10"],
    white: ["a8", "o1", "o15", "a15", "k1"],
    to_move: "black",
  }),
  timeMs,
};

function open(t, options) {
  const pool = createPool(options);
  t.after(() => pool.dispose());
  return pool;
}

test("without isolation, every worker searches to the last depth", async (t) => {
  const results = [];
  const spawn = (receive) =>
    spawnThread((message) => {
      if (message.type === "result") results.push(message.value);
      receive(message);
    });
  const pool = open(t, { workers: 3, spawn, isolated: false });
  await pool.ready;
  const { r, c, pv, heatmap, depth, score } = await pool.search({ ...QUIET, maxDepth: 8 });
  assert.deepEqual([depth, ...results.map((result) => result.depth)], [8, 8, 8, 8]);
  assert.ok(results.some((result) => result.r === r && result.c === c && result.score === score));
  assert.ok(heatmap.length > 1 && pv.length > 1);
  assert.deepEqual([QUIET.cells[r * 15 + c], pv[0]], [0, { r, c }]);
});

test("a proven result does not depend on the number of workers", async (t) => {
  for (const options of [
    { workers: 1 },
    { workers: 2 },
    { workers: 5 },
    { workers: 3, isolated: false },
  ]) {
    const { r, c, winIn } = await open(t, options).search(WON);
    assert.deepEqual({ r, c, winIn }, { r: 7, c: 4, winIn: 5 });
  }
});

test("the pool solves, and passes on the engine's refusals", async (t) => {
  const pool = open(t, { workers: 2 });
  await assert.rejects(pool.search({ ...QUIET, cells: new Int8Array(224) }), /224/);
  await assert.rejects(pool.solve({ ...QUIET, rule: "chess" }), /chess/);
  const { result, line } = await pool.solve(WON);
  assert.deepEqual([result, line[0]], ["win", { r: 7, c: 4 }]);
});

test("with no time at all there is still a move", async (t) => {
  const { r, c } = await open(t, { workers: 2 }).search({ ...QUIET, timeMs: 0 });
  assert.equal(QUIET.cells[r * 15 + c], 0);
});

for (const isolated of [true, false]) {
  test(`an hour's search gives way to the next (isolated: ${isolated})`, async (t) => {
    const pool = open(t, { workers: 1, isolated });
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    await assert.rejects(pool.search(QUIET, options), { name: "AbortError" });
    assert.equal((await pool.search(WON)).winIn, 5);
  });
}

test("a search outlives all its workers", async (t) => {
  const threads = [];
  const spawn = (receive) => threads[threads.push(spawnThread(receive)) - 1];
  const pool = open(t, { workers: 2, spawn });
  await pool.ready;
  const search = pool.search({ ...QUIET, maxDepth: 8 });
  for (const thread of [...threads]) thread.terminate();
  assert.equal((await search).depth, 8);
});

for (const isolated of [true, false]) {
  test(`three workers answer the known faults (isolated: ${isolated})`, NEEDS_DATA, async (t) => {
    const pool = open(t, { workers: 3, isolated });
    const onProgress = ({ nodes }) => nodes > 300_000 && pool.finish();
    await assertNoFaults((request) => pool.search({ ...request, timeMs }, { onProgress }));
  });
}

test("an instance with an empty table gains from what another has shared", () => {
  const sharedTable = new Int32Array(new SharedArrayBuffer(2 ** 22));
  // Only deep entries are shared, and a selective search may take another turn the second time.
  // None of these is a forced win, whose cost is a matter of luck.
  const openings = ["h8i9j8g8", "m12k11l9j12", "c8e9d6f7", "b12d11e13f10"];
  // A new table size gives a new engine.
  const cost = (tableMb, shared) => {
    const options = { maxDepth: 12, heatmap: false, tableMb, sharedTable: shared };
    const nodes = (moves) =>
      engine.search_best_move(position({ moves }).cells, true, timeMs, [], options).nodes;
    return openings.reduce((sum, moves) => sum + nodes(moves), 0);
  };
  const first = cost(2, sharedTable);
  assert.ok(cost(3, sharedTable) < 0.7 * first);
  assert.ok(cost(2, undefined) > 0.7 * first);
  assert.throws(() => cost(2, new Int32Array(8)), /sharedTable must be an Int32Array/);
});
