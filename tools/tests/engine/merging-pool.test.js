import assert from "node:assert/strict";
import { test } from "node:test";
import { MergingPool } from "../../../assets/js/engine/merging-pool.js";
import { puppetPool } from "./puppets.js";

const HOUR_MS = 3_600_000;
const merge = (reports) => reports.map(({ nodes }) => nodes);
const start = () => puppetPool({}, (module, options) => new MergingPool(module, merge, options));

test("each worker gets a share, and the answer merges their last reports", async () => {
  const { pool, workers } = await start();
  const shown = [];
  const onProgress = (report) => shown.push(report);
  const search = pool.search("game", { timeMs: HOUR_MS, level: 3 }, { onProgress });
  assert.deepEqual(workers[1].call.request, {
    timeMs: HOUR_MS,
    level: 3,
    worker: { index: 1, count: 2 },
  });
  workers[0].progress({ nodes: 1 });
  workers[1].progress({ nodes: 2 });
  workers[0].answer({ nodes: 3 });
  workers[1].answer({ nodes: 4 });
  assert.deepEqual(await search, [3, 4]);
  assert.deepEqual(shown, [
    [1, 2],
    [3, 2],
  ]);
});

test("a hurried search waits for a word from every share, even after a crash", async () => {
  const { pool, workers } = await start();
  const search = pool.search("game", { timeMs: HOUR_MS });
  workers[0].progress({ nodes: 1 });
  workers[1].crash();
  pool.finish();
  workers[2].start();
  assert.deepEqual(workers[2].call.request, { timeMs: 0, worker: { index: 1, count: 2 } });
  workers[2].answer({ nodes: 2 });
  assert.deepEqual(await search, [1, 2]);
  assert.ok(workers[0].isToldToStop);
});

test("one share leaves the other workers idle", async () => {
  const { pool, workers } = await start();
  const search = pool.search("game", { timeMs: HOUR_MS }, { shares: 1 });
  assert.equal(workers[1].call, undefined);
  workers[0].answer({ nodes: 5 });
  assert.deepEqual(await search, [5]);
});
