import { BOOK_SIZE } from "../state/activities.js";
import { TRANSITIONS } from "../state/commands.js";
import { FIRST_GAME } from "../state/game.js";
import { isAiWorking, jobInputs, wantedJob } from "../state/jobs.js";
import { passTime } from "../state/playing.js";
import { parsePuzzles, receivePuzzles, settleExercise } from "../state/puzzles.js";
import { DEFAULT_SETTINGS } from "../state/settings.js";
import { initialState, isClockRunning } from "../state/state.js";
import * as to from "../state/transitions.js";
import { Books } from "./books.js";
import { JOBS } from "./jobs.js";
import { createReferee } from "./referee.js";
import { Saving } from "./saving.js";

/** @import { Pool } from "../engine/pool.js" */
/** @import { Bindings } from "../engine/types.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Referee, Rule } from "../state/game.js" */
/** @import { JobKind } from "../state/jobs.js" */
/** @import { State } from "../state/state.js" */
/** @import { Work } from "./jobs.js" */

/**
 * What the controller needs from the browser.
 * @typedef {object} Platform
 * @property {() => Promise<{ bindings: Bindings, createPool: (workers: number) => Pool }>} loadEngine
 * @property {(path: string) => Promise<string>} fetchAsset Rejects if the file is missing or stalls.
 * @property {() => Pick<Storage, "getItem" | "setItem">} getStorage
 * @property {() => number} now In milliseconds.
 * @property {() => void} reload
 * @property {(commands: Commands) => (state: State) => void} createView
 */

const TICK_MS = 200;

/** Owns the state, and keeps the view, the storage and the worker pool in step with it. */
export class Controller {
  #state = initialState(FIRST_GAME, DEFAULT_SETTINGS);
  #platform;
  #render;
  #saving;
  /** @type {{ bindings: Bindings, referee: Referee, books: Books, createPool: (workers: number) => Pool } | null} */
  #engine = null;
  /** @type {Pool | null} */
  #pool = null;
  /** @type {{ kind: JobKind, inputs: unknown[], abort: AbortController } | null} */
  #job = null;
  /** When the game clock was last brought up to date, and the timer for the next time. */
  #clock = {
    readAt: 0,
    timer: /** @type {ReturnType<typeof setTimeout> | undefined} */ (undefined),
  };

  /** @param {Platform} platform */
  constructor(platform) {
    this.#platform = platform;
    this.#saving = new Saving(platform.getStorage, (notice) => {
      this.#state = to.addNotice(this.#state, notice);
    });
    this.#render = platform.createView(this.#commands());
  }

  /** Shows the stored game at once, and makes it playable when the engine has loaded. */
  async start() {
    const stored = this.#saving.read();
    this.#state = { ...this.#state, ...stored };
    this.#render(this.#state);

    try {
      const { bindings, createPool } = await this.#platform.loadEngine();
      const books = new Books(bindings.Book, this.#platform.fetchAsset);
      this.#engine = { bindings, createPool, books, referee: createReferee(bindings, books) };
    } catch (error) {
      this.#fail(error);
      return;
    }
    const restore = this.#saving.readChecked(this.#engine.referee);
    this.#state = { ...restore(this.#state), openings: this.#engine.bindings.standard_openings() };
    this.#update((state) => state);
  }

  /** @returns {Commands} */
  #commands() {
    const commands = Object.entries(TRANSITIONS).map(([name, transition]) => [
      name,
      (/** @type {any[]} */ ...args) =>
        this.#update((state) => Reflect.apply(transition, null, [state, ...args])),
    ]);
    return {
      ...Object.fromEntries(commands),
      stop: () => this.#stop(),
      retryEngine: () => this.#retryEngine(),
    };
  }

  /** @param {(state: State) => State} transition */
  #update(transition) {
    const previous = this.#state;
    const now = this.#platform.now();
    const timed = passTime(previous, now - this.#clock.readAt);
    this.#clock.readAt = now;
    // What comes after the flag has fallen comes too late.
    const next = timed.game === previous.game ? transition(timed) : timed;
    this.#state = this.#engine ? settleExercise(to.judge(next, this.#engine.referee)) : next;
    this.#saving.write(this.#state, previous, this.#engine !== null);
    if (next.settings.workers !== previous.settings.workers) this.#closePool();
    if (next.puzzles === "loading" && previous.puzzles !== "loading") void this.#loadPuzzles();
    this.#openBook();
    this.#render(this.#state);

    clearTimeout(this.#clock.timer);
    if (isClockRunning(this.#state))
      this.#clock.timer = setTimeout(() => this.#update((state) => state), TICK_MS);
    this.#openPool();
    this.#syncJob();
  }

  /** Nothing waits for a book: until it is there, the AI searches. */
  #openBook() {
    const { game, books } = this.#state;
    const engine = this.#engine;
    if (!engine || books[game.rule] || game.size !== BOOK_SIZE || game.mode === "puzzle") return;
    this.#state = { ...this.#state, books: { ...books, [game.rule]: "loading" } };
    engine.books.load(game.rule).then(
      () => this.#receiveBook(game.rule, "ready", engine.referee),
      () => this.#receiveBook(game.rule, "failed", engine.referee),
    );
  }

  /**
   * @param {Rule} rule
   * @param {"ready" | "failed"} status
   * @param {Referee} referee
   */
  #receiveBook(rule, status, referee) {
    this.#update((state) => {
      const { latest, shown } = to.judge({ ...state, latest: null }, referee);
      // A new position restarts its job, which is worth it only where the book has an answer.
      const known = { ...(latest?.book && { latest }), ...(shown?.book && { shown }) };
      return { ...state, ...known, books: { ...state.books, [rule]: status } };
    });
  }

  async #loadPuzzles() {
    const loading = this.#platform.fetchAsset("puzzles.jsonl").then(parsePuzzles);
    const puzzles = await loading.catch(() => /** @type {const} */ ("failed"));
    this.#update((state) => receivePuzzles(state, puzzles));
  }

  #openPool() {
    if (this.#pool || !this.#engine || this.#state.engineError !== null) return;
    try {
      const pool = this.#engine.createPool(this.#state.settings.workers);
      this.#pool = pool;
      pool.ready.catch((error) => pool === this.#pool && this.#fail(error));
    } catch (error) {
      this.#fail(error);
    }
  }

  #closePool() {
    this.#cancelJob();
    this.#pool?.dispose();
    this.#pool = null;
  }

  /** Cancels a job that the state no longer wants, and starts the one that it does. */
  #syncJob() {
    const kind = wantedJob(this.#state);
    const inputs = kind ? jobInputs(this.#state, kind) : [];
    if (kind && inputs.every((input, index) => input === this.#job?.inputs[index])) return;

    this.#cancelJob();
    if (!kind || !this.#pool || !this.#engine) return;
    this.#job = { kind, inputs, abort: new AbortController() };
    const { signal } = this.#job.abort;
    JOBS[kind]({
      pool: this.#pool,
      bindings: this.#engine.bindings,
      state: /** @type {Work["state"]} */ (this.#state),
      signal,
      // A cancelled job can still have reports in flight.
      deliver: (transition, result) =>
        signal.aborted || this.#update((state) => transition(state, result)),
    }).catch((error) => signal.aborted || this.#fail(error));
  }

  #cancelJob() {
    this.#job?.abort.abort();
    this.#job = null;
  }

  #stop() {
    if (isAiWorking(this.#state)) {
      this.#update((state) => to.setPlayback(state, "stepping"));
      if (this.#job?.kind === "move") this.#pool?.finish();
    } else {
      this.#update(to.dismiss);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#closePool();
    const cause = error instanceof Error ? error.message : String(error);
    this.#update((state) => to.setEngineError(state, cause));
  }

  #retryEngine() {
    // A browser remembers a module that failed to load until the page is loaded again.
    if (this.#engine) this.#update((state) => to.setEngineError(state, null));
    else this.#platform.reload();
  }
}
