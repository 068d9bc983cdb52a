/** @import { Notice } from "../state/state.js" */

/**
 * @template T
 * @typedef {object} Format
 * @property {string} key
 * @property {number} version The one that is written and read.
 * @property {(data: any) => T | null} parse Null for data of another format.
 */

/**
 * One versioned record in Web Storage. Text that this version cannot read is never overwritten:
 * it stays under its key, and the record moves on to `key.2`, `key.3` and so on.
 * @template T
 */
export class Slot {
  #getStorage;
  #format;
  #notify;
  /** The key's number, and the text last read from it or written to it. */
  #place = { number: 1, text: /** @type {string | null} */ (null) };
  #failing = false;

  /**
   * @param {() => Pick<Storage, "getItem" | "setItem">} getStorage Throws where storage is blocked.
   * @param {Format<T>} format
   * @param {(notice: Notice) => void} notify
   */
  constructor(getStorage, format, notify) {
    this.#getStorage = getStorage;
    this.#format = format;
    this.#notify = notify;
  }

  /**
   * @param {(value: T) => boolean} [accept] A further test, which unreadable records fail.
   * @returns {T | null}
   */
  read(accept = () => true) {
    try {
      return this.#seek(1, accept);
    } catch {
      this.#fail();
      return null;
    }
  }

  /** @param {T} value */
  write(value) {
    try {
      const storage = this.#getStorage();
      // Another tab, perhaps of a newer version, may have written since.
      const { number, text: known } = this.#place;
      if (storage.getItem(this.#key(number)) !== known) this.#seek(number, () => true);

      const text = toText(this.#format, value);
      storage.setItem(this.#key(this.#place.number), text);
      this.#place.text = text;
      this.#failing = false;
    } catch {
      this.#fail();
    }
  }

  /**
   * Moves to the first key from number `first` on that is free or readable, and returns its value.
   * @param {number} first
   * @param {(value: T) => boolean} accept
   */
  #seek(first, accept) {
    for (let number = first; ; number++) {
      const text = this.#getStorage().getItem(this.#key(number));
      this.#place = { number, text };
      if (text === null) {
        if (number > first) this.#notify("dataKept");
        return null;
      }
      const value = fromText(this.#format, text);
      if (value !== null && accept(value)) return value;
    }
  }

  /** @param {number} number */
  #key(number) {
    return number === 1 ? this.#format.key : `${this.#format.key}.${number}`;
  }

  /** Reports a run of failures once, and not at every move. */
  #fail() {
    if (!this.#failing) this.#notify("storageFailed");
    this.#failing = true;
  }
}

/**
 * @template T
 * @param {Format<T>} format
 * @param {T} data
 */
export function toText({ version }, data) {
  return JSON.stringify({ version, data });
}

/**
 * @template T
 * @param {Format<T>} format
 * @param {string} text
 * @returns {T | null} Null if it is damaged, or of another version.
 */
export function fromText(format, text) {
  try {
    const { version, data } = JSON.parse(text);
    return version === format.version ? format.parse(data) : null;
  } catch {
    return null;
  }
}
