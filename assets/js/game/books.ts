// The opening books, one for each rule. Nothing waits for one: until it is there, the AI searches.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { Book, type BookAdvice } from "../../wasm/gomoku_ai.js";
import { fetchAsset } from "./assets.ts";
import type { Description, Rule } from "./game.ts";

/** The only size that has books and named openings. */
export const BOOK_SIZE = 15;
const FOLDER = "opening-book/";

const manifestSchema = v.object({
  version: v.literal(1),
  active: v.nullish(v.string()),
  activeByRule: v.optional(v.record(v.string(), v.string())),
});

const books = signal<Partial<Record<Rule, Book | "loading" | "failed">>>({});

export function bookStatus(rule: Rule): "loading" | "ready" | "failed" {
  const book = books.value[rule] ?? "loading";
  return book instanceof Book ? "ready" : book;
}

export function lookUp(game: Description): BookAdvice | null {
  const book = books.value[game.rule];
  return (book instanceof Book && book.lookUp(game)) || null;
}

/** Fetches the book for a board unless it is there, or on its way. One that failed is tried again. */
export function fetchBook({ rule, size }: Pick<Description, "rule" | "size">): void {
  if (size !== BOOK_SIZE || (books.peek()[rule] ?? "failed") !== "failed") return;
  const set = (book: Book | "loading" | "failed") => {
    books.value = { ...books.peek(), [rule]: book };
  };
  set("loading");
  read(rule).then(set, () => set("failed"));
}

async function read(rule: Rule): Promise<Book> {
  const manifest = v.parse(manifestSchema, JSON.parse(await fetchAsset(`${FOLDER}manifest.json`)));
  const path = rule === "freestyle" ? manifest.active : manifest.activeByRule?.[rule];
  if (!path) throw new Error(`the manifest names no book for ${rule}`);
  return new Book(await fetchAsset(FOLDER + path), rule);
}
