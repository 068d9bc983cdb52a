// The networks that the page's module lacks, each fetched when a rule first needs it.

/** @import { Rule } from "../../wasm/gomoku_ai.js" */
/** @import { Bindings } from "./types.js" */

const FOLDER = new URL("../../wasm/", import.meta.url);
/** A file that takes longer than this has stalled. */
const TIMEOUT_MS = 120_000;

export class Networks {
  /** @type {Map<string, Promise<Uint8Array>>} */
  #files = new Map();
  #bindings;
  #read;

  /**
   * @param {Bindings} bindings
   * @param {(path: string) => Promise<Uint8Array>} [read] Gives a file in the module's folder.
   */
  constructor(bindings, read = fetchFile) {
    this.#bindings = bindings;
    this.#read = read;
  }

  /**
   * Gives this thread's instance the network that plays `rule`, and resolves with its file. If the
   * file is missing or damaged it rejects, and the next call tries again.
   * @param {Rule} rule
   */
  async load(rule) {
    const path = this.#bindings.network_path(rule);
    const file = this.#files.get(path) ?? this.#add(rule, path);
    this.#files.set(path, file);
    return { path, file: await file };
  }

  /**
   * @param {Rule} rule
   * @param {string} path
   */
  #add(rule, path) {
    return this.#read(path)
      .then((file) => {
        this.#bindings.add_network(rule, file);
        return file;
      })
      .catch((cause) => {
        this.#files.delete(path);
        throw new Error(`${path}: ${cause.message}`, { cause });
      });
  }
}

/** @param {string} path */
async function fetchFile(path) {
  // The browser's cache must not answer a second try with the file that was refused.
  const response = await fetch(new URL(path, FOLDER), {
    cache: "no-cache",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
