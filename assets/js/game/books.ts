// The opening books, at most one for each rule. Nothing waits for one: until it is there, the AI
// searches.

import * as v from "valibot";
import { Book, type BookAdvice } from "../../wasm/gomoku_ai.js";
import { fetchAsset, RuleAssets } from "./assets.ts";
import type { Description } from "./game.ts";

/** The only size that has books and named openings. */
export const BOOK_SIZE = 15;
const FOLDER = "opening-book/";

const manifestSchema = v.object({
  version: v.literal(1),
  active: v.nullish(v.string()),
  activeByRule: v.optional(v.record(v.string(), v.string())),
});

export const books = new RuleAssets(async (rule) => {
  const manifest = v.parse(
    manifestSchema,
    await (await fetchAsset(`${FOLDER}manifest.json`)).json(),
  );
  const path = rule === "freestyle" ? manifest.active : manifest.activeByRule?.[rule];
  return { book: path ? new Book(await (await fetchAsset(FOLDER + path)).text(), rule) : null };
});

/** The moves that are `playable` are those of `level`, or of full strength. */
export function lookUp(game: Description, level?: number): BookAdvice | null {
  return books.get(game.rule)?.book?.lookUp(game, level) ?? null;
}

/** Fetches the book for a board, if its size has one. */
export function fetchBook({ rule, size }: Pick<Description, "rule" | "size">): void {
  if (size === BOOK_SIZE) books.fetch(rule);
}
