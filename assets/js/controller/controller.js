import { BOOK_SIZE } from "../state/activities.js";
import { TRANSITIONS } from "../state/commands.js";
import { FIRST_GAME } from "../state/game.js";
import { isAiWorking } from "../state/jobs.js";
import { passTime } from "../state/playing.js";
import { parsePuzzles, receivePuzzles, settleExercise } from "../state/puzzles.js";
import { DEFAULT_SETTINGS } from "../state/settings.js";
import { initialState, isClockRunning } from "../state/state.js";
import * as to from "../state/transitions.js";
import { Books } from "./books.js";
import { Keeping } from "./keeping.js";
import { createReferee } from "./referee.js";
import { Runner } from "./runner.js";
import { Saving } from "./saving.js";
import { Transfer } from "./transfer.js";

/** @import { Pool } from "../engine/pool.js" */
/** @import { Bindings } from "../engine/types.js" */
/** @import { Commands, Effects } from "../state/commands.js" */
/** @import { Referee, Rule } from "../state/game.js" */
/** @import { State } from "../state/state.js" */

/**
 * What the controller needs from the browser.
 * @typedef {object} Platform
 * @property {() => Promise<{ bindings: Bindings, createPool: (workers: number) => Pool }>} loadEngine
 * @property {(path: string) => Promise<string>} fetchAsset Rejects if the file is missing or stalls.
 * @property {() => Pick<Storage, "getItem" | "setItem">} getStorage
 * @property {() => IDBFactory} getDatabase
 * @property {(name: string, content: BlobPart) => void} download
 * @property {(open: (link: string) => void) => void} watchLink Tells of each game in the address.
 * @property {() => void} clearLink
 * @property {(announce: (update: "ready" | "blocked") => void) => void} watchUpdates
 * @property {() => void} applyUpdate
 * @property {() => number} now In milliseconds.
 * @property {() => void} reload
 * @property {(commands: Commands) => (state: State) => void} createView
 */

/**
 * All that needs the Wasm module.
 * @typedef {object} Engine
 * @property {Bindings} bindings
 * @property {Referee} referee
 * @property {Books} books
 * @property {Transfer} transfer
 * @property {Runner} runner
 */

const TICK_MS = 200;

/** Owns the state, and keeps the view, the storage and the engine in step with it. */
export class Controller {
  #state = initialState(FIRST_GAME, DEFAULT_SETTINGS);
  #platform;
  #render;
  #saving;
  #keeping;
  /** @type {Engine | null} */
  #engine = null;
  /**
   * Commands that came before the engine.
   * @type {((engine: Engine) => void)[]}
   */
  #waiting = [];
  /** The variations of the game in the address, which stays there until the player goes on from it. */
  #linked = /** @type {unknown} */ (undefined);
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
    this.#keeping = new Keeping(platform.getDatabase, (transition) => this.#update(transition));
    this.#render = platform.createView(this.#commands());
  }

  /** Shows the stored game at once, and makes it playable when the engine has loaded. */
  async start() {
    const stored = this.#saving.read();
    this.#state = { ...this.#state, ...stored };
    this.#render(this.#state);
    this.#platform.watchUpdates((update) => this.#update((state) => ({ ...state, update })));

    try {
      const { bindings, createPool } = await this.#platform.loadEngine();
      const books = new Books(bindings.Book, this.#platform.fetchAsset);
      const referee = createReferee(bindings, books);
      const host = { bindings, update: this.#update.bind(this) };
      const { download } = this.#platform;
      const transfer = new Transfer({ ...host, referee, download, keeping: this.#keeping });
      const runner = new Runner({ ...host, createPool, fail: this.#fail.bind(this) });
      this.#engine = { bindings, books, referee, transfer, runner };
    } catch (error) {
      this.#fail(error);
      return;
    }
    const restore = this.#saving.readChecked(this.#engine.referee);
    this.#state = { ...restore(this.#state), openings: this.#engine.bindings.standard_openings() };
    this.#keeping.resume(this.#state);
    this.#update((state) => state);
    for (const command of this.#waiting.splice(0)) command(this.#engine);
    this.#platform.watchLink((link) => {
      this.#linked = undefined;
      this.#engine?.transfer.openLink(link);
      this.#linked = this.#state.game.tree;
    });
  }

  /** @returns {Commands} */
  #commands() {
    const commands = Object.entries(TRANSITIONS).map(([name, transition]) => [
      name,
      (/** @type {any[]} */ ...args) =>
        this.#update((state) => Reflect.apply(transition, null, [state, ...args])),
    ]);
    return { ...Object.fromEntries(commands), ...this.#effects() };
  }

  /** @returns {Effects} */
  #effects() {
    const keeping = this.#keeping;
    /** @param {(engine: Engine) => void} command */
    const whenLoaded = (command) =>
      this.#engine ? command(this.#engine) : this.#waiting.push(command);
    return {
      stop: () => this.#stop(),
      retryEngine: () => this.#retryEngine(),
      applyUpdate: () => this.#platform.applyUpdate(),
      openLibrary: () => keeping.openLibrary(),
      openSaved: (id) => whenLoaded(({ referee }) => keeping.openSaved(id, referee)),
      renameSaved: (id, name) => keeping.rename(id, name),
      removeSaved: (id) => keeping.remove(id),
      undoRemove: () => keeping.undoRemove(),
      backUp: () => keeping.backUp((text) => this.#platform.download("gomoku-library.json", text)),
      openFile: (file) => whenLoaded(({ transfer }) => transfer.openFile(file)),
      openLegalPart: () => whenLoaded(({ transfer }) => transfer.openLegalPart(this.#state)),
      openShare: () => whenLoaded(({ transfer }) => transfer.openShare(this.#state)),
      download: (format) => whenLoaded(({ transfer }) => transfer.download(this.#state, format)),
    };
  }

  /** @param {(state: State) => State} transition */
  #update(transition) {
    const now = this.#platform.now();
    const timed = passTime(this.#state, now - this.#clock.readAt);
    this.#clock.readAt = now;
    // A flag that has fallen ends the game before anything else can happen in it.
    if (timed.game === this.#state.game) this.#state = timed;
    else this.#commit(timed);
    this.#commit(transition(this.#state));
  }

  /** @param {State} next */
  #commit(next) {
    const previous = this.#state;
    this.#state = this.#engine ? settleExercise(to.judge(next, this.#engine.referee)) : next;
    this.#state = this.#keeping.follow(this.#state, previous);
    this.#saving.write(this.#state, previous, this.#engine !== null);
    if (this.#linked && this.#linked !== next.game.tree) {
      this.#linked = undefined;
      this.#platform.clearLink();
    }
    if (next.puzzles === "loading" && previous.puzzles !== "loading") void this.#loadPuzzles();
    this.#openBook();
    this.#render(this.#state);

    clearTimeout(this.#clock.timer);
    if (isClockRunning(this.#state))
      this.#clock.timer = setTimeout(() => this.#update((state) => state), TICK_MS);
    this.#engine?.runner.follow(this.#state);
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

  #stop() {
    if (isAiWorking(this.#state)) {
      this.#update((state) => to.setPlayback(state, "stepping"));
      this.#engine?.runner.hurry();
    } else {
      this.#update(to.dismiss);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    const cause = error instanceof Error ? error.message : String(error);
    this.#update((state) => to.setEngineError(state, cause));
  }

  #retryEngine() {
    // A browser remembers a module that failed to load until the page is loaded again.
    if (this.#engine) this.#update((state) => to.setEngineError(state, null));
    else this.#platform.reload();
  }
}
