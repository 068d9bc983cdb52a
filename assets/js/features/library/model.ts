// The list of games. It outlives the page, so that coming back shows it at once.

import { batch, effect, signal, untracked } from "@preact/signals";
import { language } from "../../i18n/language.ts";
import { bulkChanges, type Entry, list } from "../../storage/library/index.ts";
import { search } from "./search.ts";

export const entries = signal<Entry[]>([]);
export const state = signal<"listing" | "listed" | "blocked">("listing");
export const query = signal("");
/** The entries that match `query`, and the query that they answer. */
export const found = signal<{ query: string; entries: Entry[] }>({ query: "", entries: [] });

let listing: AbortController | undefined;

/** Keeps the list and the search up to date, until the function that it gives is called. */
export function watchLibrary(): () => void {
  const onReturn = () => document.hidden || void relist();
  document.addEventListener("visibilitychange", onReturn);
  const stops = [bulkChanges.subscribe(() => void relist()), effect(searchAgain)];
  return () => {
    document.removeEventListener("visibilitychange", onReturn);
    for (const stop of stops) stop();
    listing?.abort();
  };
}

/** Shows a change that has been stored, without reading the whole list again. */
export function changeEntries(change: (old: Entry[]) => Entry[]): void {
  entries.value = change(entries.peek());
  // A listing that is under way may have read the record before the change.
  if (state.peek() === "listing") void relist();
}

/** The latest first, a file's games in their order, and last those that cannot be read. */
export function inOrder(a: Entry, b: Entry): number {
  return b.savedAt - a.savedAt || b.order - a.order || Number(b.id > a.id) - Number(b.id < a.id);
}

async function relist(): Promise<void> {
  listing?.abort();
  listing = new AbortController();
  const abort = listing.signal;
  let fresh: Entry[] = [];
  const onPage = (page: Entry[]) => {
    const isFirst = fresh.length === 0;
    const isInOrder = [...fresh.slice(-1), ...page].every(
      (entry, at, all) => at === 0 || inOrder(all[at - 1], entry) < 0,
    );
    fresh = fresh.concat(page);
    if (!isInOrder) fresh.sort(inOrder);
    // The last list stays on show until this one outgrows it, but the latest games join it at once.
    if (fresh.length >= entries.peek().length) entries.value = fresh;
    else if (isFirst && page.length > 0) entries.value = withTop(fresh, entries.peek());
  };
  state.value = "listing";
  try {
    await list(onPage, abort);
    batch(() => ([entries.value, state.value] = [fresh, "listed"]));
  } catch {
    if (!abort.aborted) state.value = "blocked";
  }
}

function withTop(top: Entry[], old: Entry[]): Entry[] {
  const [ids, last] = [new Set(top.map(({ id }) => id)), top[top.length - 1]];
  return top.concat(old.filter((entry) => inOrder(last, entry) < 0 && !ids.has(entry.id)));
}

function searchAgain(): () => void {
  const [all, words] = [entries.value, query.value, language.value];
  const searching = new AbortController();
  void untracked(() => search(all, words, searching.signal)).then((matches) => {
    if (!searching.signal.aborted) found.value = { query: words, entries: matches };
  });
  return () => searching.abort();
}
