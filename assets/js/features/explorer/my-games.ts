// The player's imported games. They are read when first wanted, and again once the library has changed.

import { batch, effect, signal } from "@preact/signals";
import {
  bulkChanges,
  type ImportedGame,
  listImported,
  onMoved,
} from "../../storage/library/index.ts";
import type { PlayerFilter } from "./tally.ts";

/** Whether their tab is open. The board and the status then speak of them, and not of the book. */
export const isOnShow = signal(false);
export const filter = signal<PlayerFilter>({ name: "", side: "either" });
/** It grows while the library is being read. */
export const myGames = signal<ImportedGame[]>([]);
export const state = signal<"stale" | "reading" | "read" | "failed">("stale");

let reading: AbortController | undefined;

export function watchMyGames(): void {
  bulkChanges.subscribe(markStale);
  onMoved(markStale);
  effect(() => {
    if (isOnShow.value && state.value === "stale") void read();
  });
}

export function markStale(): void {
  reading?.abort();
  state.value = "stale";
}

async function read(): Promise<void> {
  reading = new AbortController();
  const abort = reading.signal;
  batch(() => ([myGames.value, state.value] = [[], "reading"]));
  try {
    await listImported((page) => (myGames.value = myGames.peek().concat(page)), abort);
    state.value = "read";
  } catch {
    if (!abort.aborted) state.value = "failed";
  }
}
