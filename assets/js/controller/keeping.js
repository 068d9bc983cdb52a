import {
  changePanel,
  isWorthKeeping,
  openGame,
  relabel,
  showPanel,
  summaryOf,
} from "../state/library.js";
import { addNotice } from "../state/transitions.js";
import { Library, newId } from "../storage/library.js";
import { isLegal } from "./referee.js";

/** @import { Game, Referee } from "../state/game.js" */
/** @import { Summary } from "../state/library.js" */
/** @import { State, Update } from "../state/state.js" */
/** @import { Tree } from "../state/tree.js" */

/** Keeps the library in step with the game on the board, and carries out its dialog's commands. */
export class Keeping {
  #library;
  #update;
  /**
   * The latest state of each game that is still to be saved, by id.
   * @type {Map<string, { game: Game & { id: string }, summary: Summary }>}
   */
  #unsaved = new Map();
  /** All work on the library runs in order, behind this. */
  #queue = Promise.resolve();
  #isFailing = false;
  /** @type {unknown[][]} */
  #removed = [];
  /**
   * A copy of a game or a link, which is not saved until it is changed.
   * @type {Tree | undefined}
   */
  #untouched;

  /**
   * @param {() => IDBFactory} getDatabase
   * @param {Update} update
   */
  constructor(getDatabase, update) {
    this.#library = new Library(getDatabase);
    this.#update = update;
  }

  /** @param {State} state With the games of the last visit. */
  resume({ game, shelf }) {
    for (const each of [game, ...Object.values(shelf)]) this.#library.resume(each);
  }

  /**
   * Saves the game on the board if it has changed. Returns the state, in which it now has an id.
   * @param {State} state
   * @param {State} previous
   * @returns {State}
   */
  follow(state, previous) {
    const { game, latest, shelf } = state;
    const isSaved = game.id && (game === previous.game || game === previous.shelf.play);
    if (isSaved || !latest || !isWorthKeeping(game)) return state;
    if (game.mode === "analysis") {
      if (shelf !== previous.shelf) this.#untouched = game.tree;
      if (game.tree === this.#untouched) return state;
      this.#untouched = undefined;
    }
    const id = game.id ?? newId();
    this.#unsaved.set(id, { game: { ...game, id }, summary: summaryOf(game, latest.result) });
    void this.#enqueue(() => this.#flush());
    return game.id ? state : relabel(state, undefined, id);
  }

  /**
   * Adds games that came from a file, and returns them with their ids.
   * @param {Game[]} games
   * @param {Referee} referee
   */
  addGames(games, referee) {
    const added = games.map((game) => ({ ...game, id: newId() }));
    for (const game of added)
      this.#unsaved.set(game.id, { game, summary: summaryOf(game, referee(game).result) });
    void this.#enqueue(() => this.#flush());
    return added;
  }

  openLibrary() {
    this.#removed = [];
    this.#update((state) => showPanel(state, { kind: "library", entries: null, canUndo: false }));
    void this.#thenList(async () => {});
  }

  /**
   * @param {string} id
   * @param {Referee} referee
   */
  openSaved(id, referee) {
    void this.#enqueue(async () => {
      const game = await this.#library.load(id);
      this.#update((state) =>
        game && isLegal(game, referee)
          ? openGame(state, game, [])
          : showPanel(state, {
              kind: "problem",
              problems: [{ kind: "unreadableGame" }],
              legalPart: [],
              notes: [],
            }),
      );
    });
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  rename(id, name) {
    void this.#thenList(() => this.#library.rename(id, name));
  }

  /** @param {string} id */
  remove(id) {
    void this.#thenList(async () => this.#removed.push(await this.#library.remove(id)));
  }

  undoRemove() {
    void this.#thenList(async () => {
      await this.#library.add(this.#removed.at(-1) ?? []);
      this.#removed.pop();
    });
  }

  /** @param {unknown[]} records */
  restore(records) {
    this.openLibrary();
    void this.#thenList(async () => {
      const count = await this.#library.add(records);
      this.#update((state) => ({ ...state, remarks: [{ kind: "restored", count }] }));
    });
  }

  /** @param {(text: string) => void} deliver */
  backUp(deliver) {
    void this.#enqueue(async () => deliver(await this.#library.backUp()));
  }

  /** Games that could not be saved stay, and are tried again with the next. */
  async #flush() {
    const batch = [...this.#unsaved.values()];
    if (batch.length === 0) return;
    const ids = await this.#library.save(batch);
    this.#isFailing = false;
    for (const [index, saved] of batch.entries()) {
      const [from, to] = [saved.game.id, ids[index]];
      const latest = this.#unsaved.get(from);
      if (latest === saved || from !== to) this.#unsaved.delete(from);
      if (from === to) continue;
      // Another tab went on with this game first, so ours goes on as a new one.
      if (latest && latest !== saved)
        this.#unsaved.set(to, { ...latest, game: { ...latest.game, id: to } });
      this.#update((state) => relabel(state, from, to));
    }
  }

  /** @param {() => Promise<unknown>} work */
  async #thenList(work) {
    await this.#enqueue(work);
    const entries = await this.#library.list().catch(() => /** @type {const} */ ("failed"));
    this.#update((state) =>
      changePanel(state, "library", { entries, canUndo: this.#removed.length > 0 }),
    );
  }

  /**
   * Reports a run of failures once, and not at every move.
   * @param {() => Promise<unknown>} work
   */
  #enqueue(work) {
    const fail = () => {
      if (!this.#isFailing) this.#update((state) => addNotice(state, "libraryFailed"));
      this.#isFailing = true;
    };
    this.#queue = this.#queue.then(work).then(() => {}, fail);
    return this.#queue;
  }
}
