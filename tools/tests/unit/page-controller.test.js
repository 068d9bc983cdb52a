import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Controller } from "../../../assets/js/controller/controller.js";
import { at, gameOf, memoryStorage, points, referee } from "./page-support.js";

const ASYMMETRIC = "H8 H9 J10";
const REPORT = {
  r: 0,
  c: 1,
  winChance: 0.5,
  score: 0,
  depth: 1,
  nodes: 1,
  nps: 1,
  timeMs: 1,
  pv: [],
  heatmap: [],
};

class Rules {
  moves = [];
  constructor(_, size) {
    this.size = size;
  }
  play = (point) => this.moves.push({ point });
  snapshot = () => referee(this);
  free() {}
}

/** Its jobs end only when the test says so, even after they are cancelled. */
class ManualPool {
  ready = Promise.resolve();
  jobs = [];
  disposed = false;
  search = (request, options) =>
    new Promise((resolve, reject) => this.jobs.push({ request, ...options, resolve, reject }));
  solve = this.search;
  finish = () => this.jobs.at(-1).resolve(REPORT);
  dispose() {
    this.disposed = true;
  }
}

/** A controller with `game` in storage, whose engine loads once `loading` has resolved. */
function create(game, loading) {
  const storage = memoryStorage({ "gomoku.game": JSON.stringify({ version: 1, data: game }) });
  const app = { storage, pools: [], reloads: 0 };
  const createPool = (workers) => {
    app.pool = Object.assign(new ManualPool(), { workers });
    app.pools.push(app.pool);
    return app.pool;
  };
  app.started = new Controller({
    loadEngine: async () => {
      await loading;
      return { Rules, createPool };
    },
    getStorage: () => storage,
    reload: () => app.reloads++,
    createView(commands) {
      app.commands = commands;
      return (state) => {
        app.state = state;
        app.moves = state.game.moves.map((move) => move.point);
      };
    },
  }).start();
  return app;
}

async function start(game) {
  const app = create(game);
  await app.started;
  return app;
}

const savedGame = (app, key = "gomoku.game") => JSON.parse(app.storage.items[key]).data;

test("the AI takes up a restored game, and its move is saved", async () => {
  const app = await start(gameOf(ASYMMETRIC, { rule: "renju" }));
  const [{ request, resolve }] = app.pool.jobs;
  assert.deepEqual([request.rule, request.isBlackTurn, request.timeMs], ["renju", false, 5000]);
  resolve(REPORT);
  await settle();
  assert.deepEqual(app.moves, points(`${ASYMMETRIC} B15`));
  assert.equal(savedGame(app).moves[3].analysis.depth, 1);
});

const CANCELLERS = {
  Undo: (commands) => commands.undo(),
  "opening New game": (commands) => commands.setChoosingGame(true),
  "starting a game": (commands) => commands.startGame(gameOf("")),
};
for (const [name, cancel] of Object.entries(CANCELLERS)) {
  test(`${name} cancels the search, and its late reports are dropped`, async () => {
    const app = await start(gameOf(ASYMMETRIC));
    const [job] = app.pool.jobs;
    cancel(app.commands);
    const { state } = app;
    job.onProgress(REPORT);
    job.resolve(REPORT);
    await settle();
    assert.equal(job.signal.aborted, true);
    assert.equal(app.state, state);
    assert.equal(app.pool.jobs.length, 1);
  });
}

test("progress, looking back and a change of theme leave the search running", async () => {
  const { pool, commands } = await start(gameOf(ASYMMETRIC));
  pool.jobs[0].onProgress(REPORT);
  commands.stepBy(-1);
  commands.changeSettings({ theme: "dark" });
  assert.deepEqual(
    pool.jobs.map((job) => job.signal.aborted),
    [false],
  );
});

test("Stop in AI vs AI plays one move and goes no further", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const app = await start(gameOf(ASYMMETRIC, { mode: "aiVsAi" }));
  app.commands.setPlayback("playing");
  app.commands.stop();
  t.mock.timers.runAll();
  await settle();
  assert.deepEqual([app.moves.length, app.state.playback, app.pool.jobs.length], [4, "paused", 1]);
});

test("a forced win is sought in the position on show", async () => {
  const app = await start(gameOf(ASYMMETRIC, { mode: "twoPlayers" }));
  app.commands.showPly(2);
  app.commands.findForcedWin();
  const [{ request, resolve }] = app.pool.jobs;
  assert.deepEqual([request.isBlackTurn, request.cells[at("J10")]], [true, 0]);
  resolve({ result: "win", line: [{ r: 0, c: 1 }] });
  await settle();
  assert.deepEqual(app.state.solver, { result: "win", line: points("B15") });
});

test("a failed search is reported, and Try again gives it to a new pool", async () => {
  const app = await start(gameOf(ASYMMETRIC));
  app.pool.jobs[0].reject(new Error("out of memory"));
  await settle();
  assert.equal(app.state.engineError, "out of memory");
  app.commands.retryEngine();
  assert.equal(app.state.engineError, null);
  assert.deepEqual(
    app.pools.map((pool) => [pool.disposed, pool.jobs.length]),
    [
      [true, 1],
      [false, 1],
    ],
  );
});

test("a new thread count moves the search to a new pool", async () => {
  const app = await start(gameOf(ASYMMETRIC));
  app.commands.changeSettings({ workers: 1 });
  assert.deepEqual(
    app.pools.map((pool) => [pool.workers, pool.disposed]),
    [
      [0, true],
      [1, false],
    ],
  );
  assert.equal(app.pool.jobs.length, 1);
});

test("an engine that fails to load leaves the stored game on show and in storage", async () => {
  const app = create(gameOf("H8"), Promise.reject(new Error("HTTP 404")));
  await app.started;
  app.commands.retryEngine();
  assert.deepEqual([app.state.engineError, app.moves, app.reloads], ["HTTP 404", points("H8"), 1]);
  assert.deepEqual(savedGame(app), gameOf("H8"));
});

test("a stored game that the rules refuse is kept", async () => {
  const app = await start(gameOf("H8 H8"));
  assert.deepEqual([app.moves, app.state.notices], [[], ["dataKept"]]);
  app.commands.choosePoint(at("A1"), false);
  assert.deepEqual(savedGame(app), gameOf("H8 H8"));
  assert.deepEqual(savedGame(app, "gomoku.game.2"), gameOf("A1"));
});

test("a game started while the engine loads is the one that is played", async () => {
  const app = create(gameOf("H8"));
  app.commands.startGame(gameOf("", { size: 9 }));
  await app.started;
  assert.deepEqual([app.state.shown.cells.length, savedGame(app).size], [81, 9]);
});
