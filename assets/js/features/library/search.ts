import { computed } from "@preact/signals";
import { fold } from "../../i18n/fold.ts";
import { language } from "../../i18n/language.ts";
import type { Entry } from "../../storage/library/index.ts";
import { nextTask } from "../../ui/next-task.ts";
import { describeEntry } from "./words.ts";

/** A search gives the page a turn this often, so that typing and scrolling go on. */
const SLICE_MS = 10;
const ENTRIES_PER_CLOCK = 256;

/** Each entry's words as they are searched. Another language starts it afresh. */
const searched = computed(() => ({
  language: language.value,
  texts: new WeakMap<Entry, string>(),
}));

/** The entries that have every word of `query`. It stops early once `abort` is signalled. */
export async function search(
  entries: Entry[],
  query: string,
  abort?: AbortSignal,
): Promise<Entry[]> {
  const { texts } = searched.value;
  const words = fold(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return entries;
  const found = [];
  let since = performance.now();
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index];
    let text = texts.get(entry);
    if (text === undefined) {
      text = fold(`${Object.values(describeEntry(entry)).join(" ")} ${entry.facts?.title ?? ""}`);
      texts.set(entry, text);
    }
    if (words.every((word) => text.includes(word))) found.push(entry);
    if (index % ENTRIES_PER_CLOCK === 0 && performance.now() - since > SLICE_MS) {
      await nextTask();
      if (abort?.aborted) break;
      since = performance.now();
    }
  }
  return found;
}
