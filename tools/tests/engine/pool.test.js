import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { position } from "../../node/positions.js";
import { puppetPool, unstartedPool } from "./puppets.js";

const REQUEST = { ...position({ moves: "h8" }), timeMs: 1000 };
const SHARDED = { isolated: false };
const CANCELLED = { name: "AbortError" };

const summary = ({ c, score, depth }) => ({ c, score, depth });
const isPending = (promise) => Promise.race([promise.then(() => false), setImmediate(true)]);

test("a pool of one runs a plain search for the whole time", async () => {
  const { pool, workers } = await puppetPool({ workers: 1 });
  const seen = [];
  const search = pool.search(REQUEST, { onProgress: ({ depth }) => seen.push(depth) });
  assert.deepEqual(
    [workers[0].call.request.timeMs, workers[0].call.options],
    [1000, { heatmap: true }],
  );
  workers[0].progress({ depth: 1 });
  workers[0].progress({ depth: 2 });
  workers[0].answer({ c: 2, score: 7, depth: 3 });
  assert.deepEqual(summary(await search), { c: 2, score: 7, depth: 3 });
  assert.deepEqual(seen, [1, 2]);
});

test("no helper is started for a move that the leader settles at once", async () => {
  const { pool, workers } = await puppetPool(SHARDED);
  const search = pool.search(REQUEST);
  workers[0].progress({ c: 1, settled: true });
  assert.ok(await isPending(search));
  workers[0].answer({ c: 1, settled: true });
  assert.equal((await search).c, 1);
  assert.ok(workers.every((worker) => !worker.call));
});

test("shards are merged with the leader's heatmap, their own line and all nodes", async () => {
  const { pool, workers, clock } = await puppetPool({ ...SHARDED, workers: 3 });
  const [leader, first, second] = workers;
  const heatmap = [{ r: 0, c: 0, score: 5 }];
  const search = pool.search(REQUEST);
  clock.advance(100);
  leader.progress({});
  assert.deepEqual(
    workers.map(({ call }) => call.moves),
    [undefined, [0, 1, 2], [0, 1, 3]],
  );
  assert.deepEqual([first.call.request.timeMs, first.call.request.analyse], [900, true]);
  leader.answer({ c: 0, score: 20, depth: 5, heatmap });
  first.answer({ c: 1, score: 90, depth: 4 });
  assert.ok(await isPending(search));
  second.answer({ c: 3, score: 30, depth: 5 });

  const result = await search;
  assert.deepEqual(summary(result), { c: 3, score: 30, depth: 5 });
  assert.deepEqual([result.pv.length, result.pv[1].c, result.heatmap], [2, 3, heatmap]);
  assert.deepEqual([result.nodes, result.nps], [3000, 30_000]);
  assert.ok(result.winChance > 0.5 && !("winIn" in result));
});

test("a win that a shard proves ends the search, and its worker leads the next", async () => {
  const { pool, workers } = await puppetPool(SHARDED);
  const search = pool.search(REQUEST);
  workers[0].progress({ depth: 9 });
  workers[1].answer({ c: 1, score: 29_991, depth: 5, settled: true });
  const { c, winIn, settled, winChance } = await search;
  assert.deepEqual([c, winIn, settled, winChance], [1, 9, true, 1]);
  workers[2].start();
  void pool.search(REQUEST);
  assert.deepEqual([workers[1].call.options, workers[2].call], [{ heatmap: true }, undefined]);
});

test("a shard in which every move loses settles nothing", async () => {
  const { pool, workers } = await puppetPool({ ...SHARDED, workers: 3 });
  const search = pool.search(REQUEST);
  workers[0].progress({});
  workers[1].answer({ c: 1, score: -29_992, depth: 5, rootMoves: [1], settled: true });
  assert.ok(await isPending(search));
  pool.finish();
  const { c, pv, winIn, settled } = await search;
  assert.deepEqual([c, pv, winIn, settled], [3, [{ r: 0, c: 3 }], undefined, false]);
});

for (const [isIsolated, hasBuffer, shares] of [
  [true, true, true],
  [true, false, false],
  [false, true, false],
]) {
  const page = `isolated: ${isIsolated}, SharedArrayBuffer: ${hasBuffer}`;
  test(`memory is shared only where the page can do so (${page})`, async (t) => {
    const before = { SharedArrayBuffer, crossOriginIsolated: globalThis.crossOriginIsolated };
    t.after(() => Object.assign(globalThis, before));
    globalThis.crossOriginIsolated = isIsolated;
    if (!hasBuffer) delete globalThis.SharedArrayBuffer;
    const { workers } = await puppetPool({ isolated: undefined });
    const { liveJob, sharedTable } = workers[0].setup;
    assert.deepEqual([Boolean(liveJob), Boolean(sharedTable)], [shares, shares]);
  });
}

test("workers that share a table all search, and the leader's move has all their nodes", async () => {
  const { pool, workers } = await puppetPool();
  const search = pool.search(REQUEST);
  const [leader, helper] = workers;
  assert.ok(leader.setup.sharedTable.buffer instanceof SharedArrayBuffer);
  assert.equal(leader.setup.sharedTable, helper.setup.sharedTable);
  assert.deepEqual(
    [leader.call.options, helper.call.options],
    [{ heatmap: true }, { heatmap: false }],
  );
  leader.answer({ c: 1, nodes: 5 });
  helper.answer({ c: 2, nodes: 7 });
  const { c, nodes } = await search;
  assert.deepEqual([c, nodes], [1, 12]);
});

for (const [name, led, helped, chosen] of [
  ["a deeper move", { depth: 8, score: 50 }, { depth: 9, score: 20 }, 2],
  ["a better move at the same depth", { depth: 8, score: 20 }, { depth: 8, score: 50 }, 2],
  ["a proven win", { depth: 9 }, { depth: 5, score: 29_991, winIn: 9 }, 2],
  ["a refutation of the leader's move", { depth: 9 }, { depth: 8, rootMoves: [2, 0] }, 2],
  ["a shallower move", { depth: 9, score: 20 }, { depth: 8, score: 50 }, 1],
  ["a move that the leader has refuted", { depth: 8, rootMoves: [1, 0] }, { depth: 9 }, 1],
  ["more depth than a settled leader", { depth: 3, settled: true }, { depth: 9 }, 1],
]) {
  test(`a helper with ${name} is ${chosen === 2 ? "followed" : "overruled"}`, async () => {
    const { pool, workers } = await puppetPool();
    const search = pool.search(REQUEST);
    const heatmap = [{ r: 0, c: 0, score: 5 }];
    workers[1].answer({ c: 2, rootMoves: [2, 1, 0], ...helped });
    workers[0].answer({ c: 1, rootMoves: [1, 2, 0], heatmap, ...led });
    const result = await search;
    assert.deepEqual([result.c, result.pv[0].c, result.heatmap], [chosen, chosen, heatmap]);
  });
}

test("a leader that settles the search stops its helpers", async () => {
  const { pool, workers } = await puppetPool();
  const search = pool.search(REQUEST);
  workers[0].answer({ c: 1, settled: true });
  assert.equal((await search).c, 1);
  assert.ok(workers[1].isToldToStop);
});

test("a crashed leader's replacement leads, and a finished helper is left idle", async () => {
  const { pool, workers } = await puppetPool();
  const search = pool.search(REQUEST);
  workers[0].crash();
  workers[2].start();
  workers[1].answer({ c: 1 });
  assert.deepEqual([workers[1].call, workers[2].call.options], [undefined, { heatmap: true }]);
  workers[2].answer({ c: 2 });
  assert.equal((await search).c, 2);
});

test("if the leader is silent at the deadline, a helper's move is played", async () => {
  const { pool, workers, clock } = await puppetPool();
  const search = pool.search(REQUEST);
  workers[1].answer({ c: 1 });
  clock.advance(1015);
  assert.equal((await search).c, 1);
});

for (const isolated of [true, false]) {
  test(`the deadline holds when workers overrun it (isolated: ${isolated})`, async () => {
    const { pool, workers, clock } = await puppetPool({ isolated });
    const search = pool.search(REQUEST);
    workers[0].progress({ c: 2, depth: 4 });
    clock.advance(999);
    assert.ok(await isPending(search));
    clock.advance(15);
    assert.equal((await search).c, 2);
  });
}

test("with no move at the deadline, another worker is asked for one", async () => {
  const { pool, workers, clock } = await puppetPool(SHARDED);
  const search = pool.search(REQUEST);
  clock.advance(1015);
  assert.equal(workers[1].call.request.timeMs, 0);
  workers[1].answer({ c: 2 });
  assert.equal((await search).c, 2);
});

for (const isolated of [true, false]) {
  const mode = isolated ? "with isolation" : "without isolation";

  test(`${mode}, every way to end a search stops the workers`, async () => {
    const endings = {
      abort: (_pool, controller) => controller.abort(),
      finish: (pool) => pool.finish(),
      dispose: (pool) => pool.dispose(),
      replace: (pool) => void pool.solve(REQUEST),
    };
    for (const [name, end] of Object.entries(endings)) {
      const { pool, workers } = await puppetPool({ isolated });
      const busy = [...workers];
      const controller = new AbortController();
      const search = pool.search(REQUEST, { signal: controller.signal });
      workers[0].progress({ c: 2, depth: 4 });
      assert.ok(busy.every((worker) => worker.call && !worker.isToldToStop));
      end(pool, controller);
      assert.ok(
        busy.every((worker) => worker.isToldToStop),
        name,
      );
      assert.equal(busy[0].isTerminated, name === "dispose" || !isolated, name);
      if (name === "finish") assert.equal((await search).c, 2);
      else await assert.rejects(search, CANCELLED);
    }
  });

  test(`${mode}, a cancelled search's late messages do not reach the next`, async () => {
    const { pool, workers } = await puppetPool({ workers: 1, isolated });
    const first = pool.search(REQUEST);
    const second = pool.search(REQUEST, { onProgress: () => assert.fail("stale progress") });
    await assert.rejects(first, CANCELLED);
    workers[0].progress({ c: 1 });
    workers[0].answer({ c: 1 });
    if (!isolated) workers[1].start();
    workers.at(-1).answer({ c: 2 });
    assert.equal((await second).c, 2);
  });
}

test("without isolation, workers that reach the deadline keep their tables", async () => {
  const { pool, workers, clock } = await puppetPool({ isolated: false });
  const search = pool.search(REQUEST);
  workers[0].progress({ depth: 4 });
  clock.advance(1015);
  await search;
  assert.ok(workers.every((worker) => !worker.isTerminated));
});

test("finishing before there is a move waits for the first", async () => {
  const { pool, workers } = await puppetPool({ workers: 1 });
  const search = pool.search(REQUEST);
  pool.finish();
  assert.ok(await isPending(search));
  workers[0].progress({ c: 2 });
  assert.equal((await search).c, 2);
  assert.ok(workers[0].isToldToStop);
});

test("a search may be cancelled from its own progress report", async () => {
  const { pool, workers } = await puppetPool(SHARDED);
  const controller = new AbortController();
  const search = pool.search(REQUEST, {
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  workers[0].progress({ depth: 4 });
  await assert.rejects(search, CANCELLED);
  assert.ok(workers.slice(0, 2).every((worker) => worker.isToldToStop));
});

test("a bad or already cancelled request leaves the running search alone", async () => {
  const { pool, workers } = await puppetPool();
  const search = pool.search(REQUEST);
  for (const timeMs of [-1, Number.NaN, Infinity, "5"]) {
    await assert.rejects(pool.search({ ...REQUEST, timeMs }), /timeMs/);
  }
  await assert.rejects(pool.search(REQUEST, { signal: AbortSignal.abort() }), CANCELLED);
  workers[0].answer({ c: 1, settled: true });
  assert.equal((await search).c, 1);
});

test("a crashed worker is replaced and its shard is searched again", async () => {
  const { pool, workers } = await puppetPool(SHARDED);
  const search = pool.search(REQUEST);
  workers[0].progress({ rootMoves: [0, 1] });
  workers[1].crash();
  assert.ok(workers[1].isTerminated);
  workers[2].start();
  workers[0].crash();
  workers[3].start();
  assert.deepEqual([workers[2].call.moves, workers[3].call.options], [[0, 1], { heatmap: true }]);
  workers[2].answer({ c: 1, score: 9, depth: 5 });
  workers[3].answer({ c: 0, score: 1, depth: 5 });
  assert.deepEqual(summary(await search), { c: 1, score: 9, depth: 5 });
});

test("a worker that falls silent is replaced, and the search still answers", async () => {
  const { pool, workers, clock } = await puppetPool({ workers: 1 });
  const search = pool.search(REQUEST);
  clock.advance(5000);
  workers[1].start();
  workers[1].answer({ c: 2 });
  assert.equal((await search).c, 2);
});

test("a position that always crashes fails with the cause", async () => {
  const { pool, workers } = await puppetPool({ workers: 1 });
  const search = pool.search(REQUEST);
  while (workers.at(-1).call && workers.length < 20) {
    workers.at(-1).crash();
    workers.at(-1).start();
  }
  await assert.rejects(search, /keeps crashing: out of luck/);
});

test("workers that cannot start fail the pool, and the next job tries again", async () => {
  const { pool, workers } = unstartedPool({ workers: 1 });
  const search = pool.search(REQUEST);
  while (!workers.at(-1).isTerminated && workers.length < 20) workers.at(-1).crash();
  await assert.rejects(pool.ready, /cannot start: out of luck/);
  await assert.rejects(search, /cannot start/);

  const retry = pool.search(REQUEST);
  workers.at(-1).start();
  workers.at(-1).answer({ c: 2 });
  assert.equal((await retry).c, 2);
});

test("a browser that refuses workers fails the pool", async () => {
  const { pool } = unstartedPool({ spawn: () => assert.fail("no workers here") });
  await assert.rejects(pool.ready, /cannot start: .*no workers here/);
  await assert.rejects(pool.solve(REQUEST), /cannot start/);
});

test("the solver waits for the one worker that has its table", async () => {
  const { pool, workers } = await puppetPool();
  const search = pool.search(REQUEST);
  const solve = pool.solve(REQUEST);
  await assert.rejects(search, CANCELLED);
  workers[1].answer({});
  assert.equal(workers[1].call, undefined);
  workers[0].answer({});
  assert.equal(workers[0].call.kind, "solve");
  pool.finish();
  assert.equal((await solve).result, "unknown");
});

test("a disposed pool leaves no timer or worker, and takes no job", async () => {
  const { pool, workers, clock } = await puppetPool();
  const search = pool.search(REQUEST);
  pool.dispose();
  await assert.rejects(search, CANCELLED);
  await assert.rejects(pool.search(REQUEST), /disposed/);
  assert.deepEqual([clock.timers.size, workers.length], [0, 2]);
  assert.ok(workers.every((worker) => worker.isTerminated));
});

test("many lines are dealt out by root move, with or without isolation, and a crash loses none", async () => {
  const linesOf = (...scores) => ({ score: scores[0], lines: scores.map((score) => ({ score })) });
  for (const options of [{}, SHARDED]) {
    const { pool, workers } = await puppetPool(options);
    const search = pool.search({ ...REQUEST, lines: 6 });
    assert.equal(workers[1].call, undefined);
    workers[0].answer({ ...linesOf(0), rootMoves: [10, 11, 12, 13, 14, 15, 16, 17] });
    assert.deepEqual(
      workers.map(({ call }) => [call.moves, call.request.lines]),
      [
        [[10, 13, 14, 17], 5],
        [[11, 12, 15, 16], 5],
      ],
    );
    workers[0].answer({ c: 1, depth: 9, ...linesOf(40, 30, 5, 0) });
    workers[1].crash();
    assert.deepEqual(workers[0].call.moves, [11, 12, 15, 16]);
    workers[0].answer({ c: 2, depth: 8, ...linesOf(50, 20, 10, -5) });
    const { c, depth, lines } = await search;
    assert.deepEqual([c, depth, lines.map(({ score }) => score)], [2, 8, [50, 40, 30, 20, 10, 5]]);
  }
});

test("a lost line is left out while another shard may have moves that do not lose", async () => {
  const { pool, workers } = await puppetPool();
  const search = pool.search({ ...REQUEST, lines: 8 });
  workers[0].answer({ lines: [], rootMoves: [...Array(20).keys()] });
  workers[0].answer({ lines: [5, 4, 3, 2, 1].map((score) => ({ score })) });
  workers[1].answer({ lines: [{ score: 0 }, { score: -29_990, winIn: -10 }] });
  assert.deepEqual(
    (await search).lines.map(({ score }) => score),
    [5, 4, 3, 2, 1, 0],
  );
});

test("the coach's tasks are shared out in order, and a crashed worker's goes to another", async () => {
  const { pool, workers } = await puppetPool(SHARDED);
  const heard = [];
  const all = pool.coach({}, ["a", "b", "c"], { onResult: (index) => heard.push(index) });
  const [first, second] = workers;
  assert.deepEqual([first.call.task, second.call.task], ["a", "b"]);
  first.send({ type: "crashed", message: "trap" });
  for (const c of [1, 0, 2]) {
    assert.equal(second.call.task, "abc"[c]);
    second.answer({ c });
  }
  assert.deepEqual(
    (await all).map(({ c }) => c),
    [0, 1, 2],
  );
  assert.deepEqual(heard, [1, 0]);
});
