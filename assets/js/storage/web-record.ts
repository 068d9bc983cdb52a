import { decode, encode, type Format } from "./format.ts";

export type Trouble = "storageFailed" | "dataKept";
type Area = Pick<Storage, "getItem" | "setItem">;

/**
 * One versioned record in Web Storage. Text that this version cannot read is never overwritten:
 * it stays under its key, and the record moves on to `key.2`, `key.3` and so on.
 */
export class WebRecord<T> {
  /** The key's number, and the text last read from it or written to it. */
  #place: { number: number; text: string | null } = { number: 1, text: null };
  #isFailing = false;

  /** `area` throws where storage is blocked. */
  constructor(
    private readonly area: () => Area,
    private readonly format: Format<T>,
    private readonly report: (trouble: Trouble) => void,
  ) {}

  read(): T | null {
    try {
      return this.#seek(1);
    } catch {
      this.#fail();
      return null;
    }
  }

  /** Tells whether the value was stored. */
  write(value: T): boolean {
    try {
      const area = this.area();
      // Another tab, perhaps of a newer version, may have written since.
      const { number, text: known } = this.#place;
      if (area.getItem(this.#key(number)) !== known) this.#seek(number);

      const text = encode(this.format, value);
      area.setItem(this.#key(this.#place.number), text);
      this.#place.text = text;
      this.#isFailing = false;
    } catch {
      this.#fail();
    }
    return !this.#isFailing;
  }

  /** Moves to the first key from number `first` on that is free or readable, and gives its value. */
  #seek(first: number): T | null {
    for (let number = first; ; number++) {
      const text = this.area().getItem(this.#key(number));
      this.#place = { number, text };
      if (text === null) {
        if (number > first) this.report("dataKept");
        return null;
      }
      const value = decode(this.format, text);
      if (value !== null) return value;
    }
  }

  #key(number: number): string {
    return number === 1 ? this.format.key : `${this.format.key}.${number}`;
  }

  /** Reports a run of failures once, and not at every move. */
  #fail(): void {
    if (!this.#isFailing) this.report("storageFailed");
    this.#isFailing = true;
  }
}
