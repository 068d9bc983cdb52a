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
  lines: [],
  heatmap: [],
};

const BOOK_MOVE = { point: at("A1"), score: 0, winChance: 0.5, playable: true };

/** Its book knows every position, if its text is "whole". */
const bindings = {
  annotate(description) {
    const moves = description.moves.map((point) => ({ point }));
    return { snapshot: referee({ ...description, moves }) };
  },
  standard_openings: () => [],
  Book: class {
    constructor(text) {
      if (text !== "whole") throw new Error("it is damaged");
    }
    lookUp = () => ({ depth: 20, moves: [BOOK_MOVE] });
  },
};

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
  const storage = memoryStorage({ "gomoku.game": JSON.stringify({ version: 2, data: game }) });
  const app = { storage, pools: [], fetches: [], reloads: 0, now: 0 };
  const createPool = (workers) => {
    app.pool = Object.assign(new ManualPool(), { workers });
    app.pools.push(app.pool);
    return app.pool;
  };
  app.started = new Controller({
    loadEngine: async () => {
      await loading;
      return { bindings, createPool };
    },
    fetchAsset: (path) =>
      path.endsWith("manifest.json")
        ? Promise.resolve('{"version": 1, "active": "runs/book.json"}')
        : new Promise((resolve) => app.fetches.push({ path, resolve })),
    getDatabase: () => ({ open: () => ({}) }),
    watchLink() {},
    watchUpdates() {},
    now: () => app.now,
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
  assert.deepEqual(savedGame(app, "gomoku.game.2").moves, gameOf("A1").moves);
});

test("a game started while the engine loads is the one that is played", async () => {
  const app = create(gameOf("H8"));
  app.commands.startGame(gameOf("", { size: 9 }));
  await app.started;
  assert.deepEqual([app.state.shown.cells.length, savedGame(app).size], [81, 9]);
});

test("the AI searches while the book loads, and plays from it as soon as it comes", async () => {
  const app = await start(gameOf(ASYMMETRIC));
  await settle();
  assert.deepEqual([app.pool.jobs.length, app.fetches[0].path], [1, "opening-book/runs/book.json"]);
  app.fetches[0].resolve("whole");
  await settle();
  assert.deepEqual([app.pool.jobs[0].signal.aborted, app.pool.jobs.length], [true, 1]);
  assert.deepEqual([app.moves[3], app.state.game.moves[3].analysis.book], [at("A1"), true]);
});

test("a damaged book leaves the search running", async () => {
  const app = await start(gameOf(ASYMMETRIC));
  await settle();
  app.fetches[0].resolve("half");
  await settle();
  assert.deepEqual(
    [app.state.books, app.pool.jobs[0].signal.aborted],
    [{ freestyle: "failed" }, false],
  );
});

test("a clock runs with time, and a move that comes after the flag does not count", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const clock = { initialMs: 60_000, incrementMs: 2000 };
  const app = await start(gameOf("H8", { mode: "twoPlayers", clock }));
  app.now = 10_000;
  app.commands.choosePoint(at("H9"), false);
  assert.equal(savedGame(app).moves[1].leftMs, 52_000);

  app.now = 69_000;
  t.mock.timers.tick(200);
  assert.deepEqual([app.state.spentMs, app.state.latest.result], [59_000, null]);
  app.now = 70_001;
  app.commands.choosePoint(at("H10"), false);
  assert.deepEqual([app.moves.length, savedGame(app).ending], [2, { winner: "white", by: "time" }]);
});

test("the analysis board is saved beside the game, which waits for its player", async () => {
  const app = await start(gameOf(ASYMMETRIC));
  app.commands.analyseGame();
  app.commands.choosePoint(at("A1"), false);
  assert.deepEqual(
    [app.pool.jobs[0].signal.aborted, app.pool.jobs.at(-1).request.lines],
    [true, 3],
  );
  assert.deepEqual(
    [savedGame(app).moves.length, savedGame(app, "gomoku.analysis").moves.length],
    [3, 4],
  );
  app.commands.openActivity("play");
  assert.deepEqual([app.moves, app.pool.jobs.at(-1).request.timeMs], [points(ASYMMETRIC), 5000]);
});

test("puzzles solved in another tab are not overwritten", async () => {
  const app = await start(gameOf(""));
  const data = { solved: { theirs: "clean" }, own: [], rule: "freestyle", grade: "all" };
  app.storage.items["gomoku.puzzles"] = JSON.stringify({ version: 1, data });
  app.commands.choosePuzzles({ rule: "renju" });
  assert.deepEqual(savedGame(app, "gomoku.puzzles"), { ...data, rule: "renju" });
});
