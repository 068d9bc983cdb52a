import { FIRST_GAME } from "../state/game.js";
import { DEFAULT_SETTINGS } from "../state/settings.js";
import { initialState, shownPly, thinkTimeMs, wantedJob } from "../state/state.js";
import * as to from "../state/transitions.js";
import { GAME_FORMAT, SETTINGS_FORMAT } from "../storage/formats.js";
import { Slot } from "../storage/slot.js";
import { findForcedWin, findMove } from "./jobs.js";
import { createReferee, isLegal } from "./referee.js";

/** @import { Pool } from "../engine/pool.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Position, Referee } from "../state/game.js" */
/** @import { Notice, State } from "../state/state.js" */
/** @import { Rules } from "./referee.js" */

/**
 * What the controller needs from the browser.
 * @typedef {object} Platform
 * @property {() => Promise<{ Rules: Rules, createPool: (workers: number) => Pool }>} loadEngine
 * @property {() => Pick<Storage, "getItem" | "setItem">} getStorage
 * @property {() => void} reload
 * @property {(commands: Commands) => (state: State) => void} createView
 */

/** Owns the state, and keeps the view, the storage and the worker pool in step with it. */
export class Controller {
  #state = initialState(FIRST_GAME, DEFAULT_SETTINGS);
  #platform;
  #render;
  #storedGame;
  #storedSettings;
  /** @type {{ referee: Referee, createPool: (workers: number) => Pool } | null} */
  #engine = null;
  /** @type {Pool | null} */
  #pool = null;
  /** @type {{ kind: "move" | "solve", position: Position, timeMs: number, abort: AbortController } | null} */
  #job = null;

  /** @param {Platform} platform */
  constructor(platform) {
    /** @param {Notice} notice */
    const notify = (notice) => {
      this.#state = to.addNotice(this.#state, notice);
    };
    this.#platform = platform;
    this.#storedGame = new Slot(platform.getStorage, GAME_FORMAT, notify);
    this.#storedSettings = new Slot(platform.getStorage, SETTINGS_FORMAT, notify);
    this.#render = platform.createView(this.#commands());
  }

  /** Shows the stored game at once, and makes it playable when the engine has loaded. */
  async start() {
    const stored = this.#storedGame.read() ?? FIRST_GAME;
    const settings = this.#storedSettings.read() ?? DEFAULT_SETTINGS;
    this.#state = { ...this.#state, game: stored, settings };
    this.#render(this.#state);

    try {
      const { Rules, createPool } = await this.#platform.loadEngine();
      this.#engine = { referee: createReferee(Rules), createPool };
    } catch (error) {
      this.#fail(error);
      return;
    }
    // Only the rules can tell whether the stored moves are a game.
    const { referee } = this.#engine;
    const legal = this.#storedGame.read((game) => isLegal(game, referee)) ?? FIRST_GAME;
    if (this.#state.game === stored) this.#state = to.replaceGame(this.#state, legal);
    else this.#storedGame.write(this.#state.game);
    this.#update(this.#state);
  }

  /** @returns {Commands} */
  #commands() {
    /**
     * @template {unknown[]} Args
     * @param {(state: State, ...args: Args) => State} transition
     * @returns {(...args: Args) => void}
     */
    const command =
      (transition) =>
      (...args) =>
        this.#update(transition(this.#state, ...args));
    return {
      choosePoint: command(to.choosePoint),
      undo: command(to.undo),
      setPlayback: command(to.setPlayback),
      setChoosingGame: command(to.setChoosingGame),
      startGame: command(to.startGame),
      showPly: command(to.showPly),
      stepBy: (plies) => this.#update(to.showPly(this.#state, shownPly(this.#state) + plies)),
      findForcedWin: command(to.startSolving),
      dismiss: command(to.dismiss),
      changeSettings: command(to.changeSettings),
      clearNotices: command(to.clearNotices),
      stop: () => this.#stop(),
      retryEngine: () => this.#retryEngine(),
    };
  }

  /** @param {State} next */
  #update(next) {
    const previous = this.#state;
    this.#state = this.#engine ? to.judge(next, this.#engine.referee) : next;
    if (this.#engine && next.game !== previous.game) this.#storedGame.write(next.game);
    if (next.settings !== previous.settings) this.#storedSettings.write(next.settings);
    if (next.settings.workers !== previous.settings.workers) this.#closePool();
    this.#render(this.#state);
    this.#openPool();
    this.#syncJob();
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
    const state = this.#state;
    const kind = wantedJob(state);
    const position = kind === "solve" ? state.shown : state.latest;
    const timeMs = thinkTimeMs(state);
    const job = this.#job;
    if (job?.kind === kind && job.position === position && job.timeMs === timeMs) return;

    this.#cancelJob();
    if (!kind || !position || !this.#pool) return;
    this.#job = { kind, position, timeMs, abort: new AbortController() };
    void this.#runJob(this.#pool, kind, position, this.#job.abort.signal);
  }

  #cancelJob() {
    this.#job?.abort.abort();
    this.#job = null;
  }

  /**
   * @param {Pool} pool
   * @param {"move" | "solve"} kind
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  async #runJob(pool, kind, position, signal) {
    /**
     * @template Result
     * @param {(state: State, result: Result) => State} transition
     * @returns {(result: Result) => void}
     */
    const deliver = (transition) => (result) => {
      // A cancelled job can still have reports in flight.
      if (!signal.aborted) this.#update(transition(this.#state, result));
    };
    const state = this.#state;
    try {
      if (kind === "solve") {
        deliver(to.showSolution)(await findForcedWin(pool, state, position, signal));
      } else {
        const onProgress = deliver(to.showProgress);
        deliver(to.addMove)(await findMove(pool, state, position, signal, onProgress));
      }
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  #stop() {
    if (this.#job?.kind === "move") {
      this.#update(to.setPlayback(this.#state, "stepping"));
      this.#pool?.finish();
    } else {
      this.#update(to.dismiss(this.#state));
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#closePool();
    const cause = error instanceof Error ? error.message : String(error);
    this.#update(to.setEngineError(this.#state, cause));
  }

  #retryEngine() {
    // A browser remembers a module that failed to load until the page is loaded again.
    if (this.#engine) this.#update(to.setEngineError(this.#state, null));
    else this.#platform.reload();
  }
}
