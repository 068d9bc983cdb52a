// Every game, in IndexedDB. A record is replaced only by the tab that knows what it holds, so no
// tab overwrites another's game, nor one that it cannot read.

import { PLAYING_MODES, RULES, SIDES, SIZES } from "../state/game.js";
import { isCount, isObject, isText, oneOf, orNull, shape } from "./checks.js";
import { ANALYSIS_FORMAT, GAME_FORMAT } from "./formats.js";
import { fromText, toText } from "./slot.js";

/** @import { Game } from "../state/game.js" */
/** @import { Entry, Summary } from "../state/library.js" */

/**
 * @typedef {object} Stored
 * @property {string} id
 * @property {number} version Of this record. The game has its own.
 * @property {string} name
 * @property {number} savedAt
 * @property {Summary} summary
 * @property {string} text The game, as Web Storage holds one.
 */

const [DATABASE, STORE, VERSION] = ["gomoku", "games", 1];
const BACKUP = { format: "gomoku-library", version: 1 };

const isReadable = shape({
  version: oneOf([VERSION]),
  name: isText,
  savedAt: isCount,
  text: isText,
  summary: shape({
    mode: oneOf([...PLAYING_MODES, "analysis"]),
    rule: oneOf(RULES),
    size: oneOf(SIZES),
    moves: isCount,
    result: orNull(oneOf([...SIDES, "draw"])),
    players: isText,
  }),
});

/** Its methods reject if storage is blocked or full. */
export class Library {
  #getFactory;
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /**
   * The text that this tab last read from each record, or wrote to it.
   * @type {Map<string, string>}
   */
  #known = new Map();

  /** @param {() => IDBFactory} getFactory */
  constructor(getFactory) {
    this.#getFactory = getFactory;
  }

  /** @returns {Promise<Entry[]>} Latest first. */
  async list() {
    const entries = (await this.#all()).map((stored) => {
      const { id, name, savedAt, summary } = stored;
      return isReadable(stored)
        ? { id, name, savedAt, summary }
        : { id, name: "", savedAt: 0, summary: null };
    });
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  }

  /**
   * @param {string} id
   * @returns {Promise<Game | null>} Null if it is gone, or cannot be read.
   */
  async load(id) {
    const stored = await this.#transact("readonly", (store) => outcome(store.get(id)));
    const game = isReadable(stored) ? fromText(formatOf(stored.summary), stored.text) : null;
    if (game) this.#known.set(id, stored.text);
    return game && { ...game, id };
  }

  /**
   * Takes `game`, which was restored from elsewhere, for what its record should hold.
   * @param {Game} game
   */
  resume(game) {
    if (game.id) this.#known.set(game.id, textOf(game));
  }

  /**
   * Saves each game under its id, or under a new one if that record has changed elsewhere.
   * @param {{ game: Game & { id: string }, summary: Summary }[]} games
   * @returns {Promise<string[]>} The ids.
   */
  async save(games) {
    const records = await this.#transact("readwrite", (store) =>
      Promise.all(
        games.map(async ({ game, summary }) => {
          const old = await outcome(store.get(game.id));
          const isOurs =
            old === undefined || (isReadable(old) && old.text === this.#known.get(game.id));
          const name = isReadable(old) ? old.name : (game.info?.name ?? "");
          const record = {
            id: isOurs ? game.id : newId(),
            version: VERSION,
            name,
            savedAt: Date.now(),
            summary,
            text: textOf(game),
          };
          store.put(record);
          return record;
        }),
      ),
    );
    for (const { id, text } of records) this.#known.set(id, text);
    return records.map(({ id }) => id);
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  rename(id, name) {
    return this.#transact("readwrite", async (store) => {
      const stored = await outcome(store.get(id));
      if (isReadable(stored)) store.put({ ...stored, name });
    });
  }

  /**
   * @param {string} id
   * @returns {Promise<unknown[]>} What `add` takes to undo it.
   */
  remove(id) {
    return this.#transact("readwrite", async (store) => {
      const removed = await outcome(store.getAll(id));
      store.delete(id);
      return removed;
    });
  }

  /**
   * Adds records, readable or not, and replaces none. One that is there already is skipped.
   * @param {any[]} records
   * @returns {Promise<number>} How many were new.
   */
  add(records) {
    /** @param {any} record */
    const content = ({ id: _, ...rest }) => JSON.stringify(rest);
    return this.#transact("readwrite", async (store) => {
      /** @type {Stored[]} */
      const present = await outcome(store.getAll());
      const [ids, contents] = [new Set(present.map(({ id }) => id)), new Set(present.map(content))];
      const fresh = records.filter((record) => !contents.has(content(record)));
      for (const record of fresh) {
        const id = isText(record.id) && !ids.has(record.id) ? record.id : newId();
        ids.add(id);
        store.add({ ...record, id });
      }
      return fresh.length;
    });
  }

  /** All of it, as the text of one file. */
  async backUp() {
    return JSON.stringify({ ...BACKUP, games: await this.#all() });
  }

  /** @returns {Promise<Stored[]>} */
  #all() {
    return this.#transact("readonly", (store) => outcome(store.getAll()));
  }

  /**
   * Resolves once the work is committed.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #transact(mode, work) {
    this.#database ??= this.#open();
    const transaction = (await this.#database).transaction(STORE, mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([work(transaction.objectStore(STORE)), committed]);
    return result;
  }

  /** With no version, so that one that a later release has upgraded still opens. */
  async #open() {
    const request = this.#getFactory().open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
    const database = await outcome(request);
    database.onversionchange = database.onclose = () => {
      database.close();
      this.#database = undefined;
    };
    return database;
  }
}

/**
 * Whether a file begins as a backup does.
 * @param {string} start
 */
export function isBackup(start) {
  return start.trimStart().startsWith("{") && start.includes(`"${BACKUP.format}"`);
}

/**
 * The records of a backup, or null if it is damaged or from a newer version.
 * @param {string} text
 * @returns {unknown[] | null}
 */
export function parseBackup(text) {
  try {
    const { version, games } = JSON.parse(text);
    return version === BACKUP.version && games.every(isObject) ? games : null;
  } catch {
    return null;
  }
}

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(36)).join("-");
}

/** @param {{ mode: string }} game */
function formatOf({ mode }) {
  return mode === "analysis" ? ANALYSIS_FORMAT : GAME_FORMAT;
}

/** @param {Game} game */
function textOf({ id: _, ...game }) {
  return toText(formatOf(game), game);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
