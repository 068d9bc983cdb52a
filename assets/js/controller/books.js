/** @import { Bindings } from "../engine/types.js" */
/** @import { BookAdvice } from "../state/analysis.js" */
/** @import { Description, Rule } from "../state/game.js" */

const FOLDER = "opening-book/";
const MANIFEST_VERSION = 1;

/** The opening books that have been loaded, one for each rule. */
export class Books {
  /** @type {Map<Rule, InstanceType<Bindings["Book"]>>} */
  #books = new Map();
  #Book;
  #fetchAsset;

  /**
   * @param {Bindings["Book"]} Book
   * @param {(path: string) => Promise<string>} fetchAsset
   */
  constructor(Book, fetchAsset) {
    this.#Book = Book;
    this.#fetchAsset = fetchAsset;
  }

  /**
   * Reads the manifest, then its book for `rule`. Rejects if either is missing, stalled or damaged.
   * @param {Rule} rule
   */
  async load(rule) {
    const { version, active, activeByRule } = JSON.parse(
      await this.#fetchAsset(`${FOLDER}manifest.json`),
    );
    const path = rule === "freestyle" ? active : activeByRule?.[rule];
    if (version !== MANIFEST_VERSION || typeof path !== "string") {
      throw new Error(`the manifest names no book for ${rule}`);
    }
    this.#books.set(rule, new this.#Book(await this.#fetchAsset(FOLDER + path), rule));
  }

  /**
   * @param {Description} game
   * @returns {BookAdvice | null}
   */
  lookUp(game) {
    return this.#books.get(game.rule)?.lookUp(game) ?? null;
  }
}
