// The page's module, which has no networks until it is given them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Networks } from "../../../assets/js/engine/networks.js";
import { Pool } from "../../../assets/js/engine/pool.js";
import { RULES as PAGE_RULES } from "../../../assets/js/game/schema.ts";
import { engine, spawnThread } from "../../node/engine.js";
import { puppetPool } from "./puppets.js";

const FOLDER = new URL("../../../assets/wasm/", import.meta.url);
const read = (path) => readFileSync(new URL(path, FOLDER));
const module = new WebAssembly.Module(read("gomoku_ai_bare.wasm"));
/** Each network is named for a rule that it plays. */
const RULES = readdirSync(new URL("networks", FOLDER)).map((name) => name.replace(".bin", ""));

const cells = new Int8Array(225);
[cells[112], cells[98]] = [1, -1];
const request = (rule) => ({ cells, isBlackTurn: true, rule, timeMs: 1e6, maxDepth: 4 });
const searchWith = (bindings, rule) => {
  const game = { rule, size: 15, moves: [112, 98] };
  return bindings.coach(game, { play: { level: 4, seed: 1 } }).heatmap;
};

let instances = 0;
async function bareInstance() {
  const bindings = await import(`${FOLDER}gomoku_ai.js?${instances++}`);
  bindings.initSync({ module });
  return bindings;
}

test("the bare module refuses to search until it has the network, and then plays as the whole one", async () => {
  const bare = await bareInstance();
  assert.throws(() => bare.bench(), /has not been added/);
  for (const rule of RULES) {
    assert.throws(() => bare.search_best_move(cells, true, 0, [], { rule }), /has not been added/);
    assert.throws(() => searchWith(bare, rule), /has not been added/);
    bare.add_network(rule, read(bare.network_path(rule)));
    assert.deepEqual(searchWith(bare, rule), searchWith(engine, rule));
  }
});

test("every rule of the page plays from one of those files", async () => {
  const bare = await bareInstance();
  const networks = new Networks(bare, async (path) => read(path));
  for (const rule of PAGE_RULES) {
    await networks.load(rule);
    assert.deepEqual(searchWith(bare, rule), searchWith(engine, rule), rule);
  }
});

test("a file that is missing, damaged or another rule's is refused by name, and tried again", async () => {
  const [bare, whole] = [await bareInstance(), read("networks/renju.bin")];
  for (const [given, cause] of [
    [Promise.reject(new Error("HTTP 404")), "HTTP 404"],
    [Buffer.from("<!doctype html><title>Sign in to this network</title>"), "not a weights file"],
    [whole.subarray(0, -1), "damaged"],
    [read("networks/standard.bin"), "for standard, not renju"],
  ]) {
    const networks = new Networks(bare, async () => given);
    await assert.rejects(networks.load("renju"), new RegExp(`networks/renju.bin: .*${cause}`));
    assert.deepEqual([bare.has_network("renju"), bare.has_network("standard")], [false, false]);
  }
  const files = [whole.subarray(1), whole];
  const networks = new Networks(bare, async () => files.shift());
  await assert.rejects(networks.load("renju"));
  await networks.load("renju");
  assert.ok(bare.has_network("renju"));
});

test("a pool reads each network once, for its workers and for those that replace them", async (context) => {
  const paths = [];
  const networks = new Networks(await bareInstance(), async (path) =>
    read(paths[paths.push(path) - 1]),
  );
  const pool = new Pool(module, { workers: 1, isolated: false, spawn: spawnThread, networks });
  context.after(() => pool.dispose());
  assert.equal((await pool.search(request("renju"))).depth, 4);
  // Without shared memory, cancelling a search replaces its worker.
  const abort = new AbortController();
  const options = { signal: abort.signal, onProgress: () => abort.abort() };
  const endless = pool.search({ ...request("standard"), maxDepth: undefined }, options);
  await assert.rejects(endless, { name: "AbortError" });
  const [outlook] = await pool.coach({ rule: "renju", size: 15, moves: [112, 98] }, ["outlook"]);
  assert.ok(outlook.winChance > 0.5);
  assert.deepEqual(paths, ["networks/renju.bin", "networks/standard.bin"]);
});

/** A pool whose networks come when `arrive` is called with their rule. */
async function waitingPool() {
  const arrivals = {};
  const load = (rule) => new Promise((resolve) => (arrivals[rule] = resolve));
  const parts = await puppetPool({ workers: 1, networks: { load } });
  const arrive = (rule, network = { path: rule }) => settle(arrivals[rule](network));
  return { ...parts, worker: parts.workers[0], arrive };
}

test("a job's time starts when its network has come", async () => {
  const { pool, clock, worker, arrive } = await waitingPool();
  const search = pool.search({ ...request("renju"), timeMs: 500 });
  clock.advance(10_000);
  assert.equal(worker.call, undefined);
  await arrive("renju");
  assert.equal(worker.call.request.timeMs, 500);
  worker.answer({ c: 3 });
  assert.equal((await search).c, 3);
});

test("a job that waits can be hurried, and can be replaced without its failure ending the next", async () => {
  const { pool, worker, arrive } = await waitingPool();
  const first = pool.search(request("renju"));
  const second = pool.search(request("standard"));
  await assert.rejects(first, { name: "AbortError" });
  pool.finish();
  await arrive("renju", Promise.reject(new Error("HTTP 404")));
  await arrive("standard");
  assert.deepEqual([worker.call.request.rule, worker.call.request.timeMs], ["standard", 0]);
  worker.answer({ c: 2 });
  assert.equal((await second).c, 2);
});
