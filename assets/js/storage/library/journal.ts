// A page that closes cannot finish a write to IndexedDB. It leaves the change in `localStorage`,
// which writes at once, and the next page completes it.

import * as v from "valibot";
import { decode, encode, type Format } from "../format.ts";
import { ANALYSIS_FORMAT, GAME_FORMAT, OTHER_FORMAT } from "../game-formats.ts";
import { write } from "./database.ts";
import { type Edits, editsSchema } from "./edits.ts";
import { applyPatch, type Patch, patchBetween, patchSchema } from "./patch.ts";
import { isReadable, recordOf } from "./record.ts";
import { runTask } from "./run-task.ts";

const FORMAT: Format<{ id: string; savedAt: number; patches: Patch[] }> = {
  key: "gomoku.unsaved.",
  version: 1,
  schema: v.object({ id: v.string(), savedAt: v.number(), patches: v.array(patchSchema) }),
};

const EDITS_FORMAT: Format<Edits> = {
  key: "gomoku.unsaved-edits.",
  version: 1,
  schema: editsSchema,
};

/** Notes that the record `id` should hold `text`, provided that it holds one of `bases`. */
export function leaveUnsaved(id: string, text: string, bases: string[]): void {
  const patches = bases.map((base) => patchBetween(base, text));
  leave(FORMAT, { id, savedAt: Date.now(), patches });
}

export function leaveEdits(edits: Edits): void {
  leave(EDITS_FORMAT, edits);
}

function leave<T extends { id: string }>(format: Format<T>, change: T): void {
  try {
    localStorage.setItem(format.key + change.id, encode(format, change));
  } catch {
    // The page is closing, so there is no other place to try, and nobody to tell.
  }
}

/** For a page that comes back from the browser's cache, and so finishes its own writes. */
export function withdrawUnsaved(id: string): void {
  for (const { key } of [FORMAT, EDITS_FORMAT]) {
    if (journalKeys(key).includes(key + id)) localStorage.removeItem(key + id);
  }
}

export async function completeUnsaved(): Promise<void> {
  for (const key of journalKeys(EDITS_FORMAT.key)) {
    const edits = decode(EDITS_FORMAT, localStorage.getItem(key) ?? "");
    if (!edits) continue;
    await runTask("completeEdits", edits);
    localStorage.removeItem(key);
  }
  for (const key of journalKeys(FORMAT.key)) {
    const change = decode(FORMAT, localStorage.getItem(key) ?? "");
    if (!change) continue;
    const { id, savedAt, patches } = change;
    await write(async (transaction) => {
      const games = transaction.objectStore("games");
      const old = await games.get(id);
      if (old && !isReadable(old)) return;
      const text = applyPatch(old?.text ?? "", patches);
      if (!text || text === old?.text) return;
      const game =
        decode(ANALYSIS_FORMAT, text) ?? decode(GAME_FORMAT, text) ?? decode(OTHER_FORMAT, text);
      if (game) await games.put(recordOf({ ...game, id }, savedAt, old?.name, text));
    });
    localStorage.removeItem(key);
  }
}

function journalKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
