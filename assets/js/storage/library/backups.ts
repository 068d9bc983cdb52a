// Backs the library up, and restores a backup into it.

import { BadBackup, readBackup, writeBackup } from "./backup-file.ts";
import { includes } from "./compare.ts";
import { database, type Writing, write } from "./database.ts";
import type { Report } from "./progress.ts";
import {
  gameIn,
  isReadable,
  listed,
  otherGameIn,
  type Readable,
  type Stored,
  siblingId,
  siblingsOf,
} from "./record.ts";

export interface Restored {
  added: number;
  /** Games that the backup took further than the library had them. */
  updated: number;
  present: number;
  /** The stored text of each kind of progress. Only the page can put it back. */
  progress: Record<string, string>;
  /** What went wrong. All that came before it is restored. */
  failure?: "badBackup" | "notSaved" | "badProgress";
}

const RECORDS_AT_ONCE = 200;

export async function backUp(progress: Record<string, string>, report: Report): Promise<Blob> {
  const opened = await database();
  const total = await opened.count("games");
  const after = (key?: IDBValidKey) =>
    key === undefined ? null : IDBKeyRange.lowerBound(key, true);
  async function* games() {
    let page: Stored[] = [];
    for (let done = 0; ; done += page.length) {
      report({ step: "backingUp", done, total });
      page = await opened.getAll("games", after(page.at(-1)?.id), RECORDS_AT_ONCE);
      if (page.length === 0) return;
      yield page.map((stored) => (isReadable(stored) ? { ...stored, listing: undefined } : stored));
    }
  }
  async function* files() {
    for (const key of await opened.getAllKeys("files")) {
      const part = await opened.get("files", key);
      if (part) yield [part];
    }
  }
  return writeBackup(games(), files(), progress);
}

export async function restore(content: Blob, report: Report): Promise<Restored> {
  const restored: Restored = { added: 0, updated: 0, present: 0, progress: {} };
  try {
    for await (const { games, files, progress, offset } of readBackup(content)) {
      Object.assign(restored.progress, progress);
      const fates = await write(async (transaction) => {
        const store = transaction.objectStore("files");
        for (const part of files) {
          if (!(await store.count([part.file, part.part]))) await store.add(part);
        }
        return mergeAll(transaction, games);
      }).catch(() => null);
      if (!fates) return { ...restored, failure: "notSaved" };
      for (const fate of fates) restored[fate]++;
      report({ step: "restoring", done: offset, total: content.size });
    }
  } catch (error) {
    if (!(error instanceof BadBackup)) throw error;
    return { ...restored, failure: "badBackup" };
  }
  return restored;
}

type Fate = "added" | "updated" | "present";

/** Different games merge side by side, for speed, and the versions of one game in turn. */
function mergeAll(transaction: Writing, records: Record<string, unknown>[]): Promise<Fate[]> {
  const turns = new Map<string, Promise<unknown>>();
  return Promise.all(
    records.map((record) => {
      const id = typeof record.id === "string" ? record.id : "unnamed";
      const family = siblingsOf(id).lower;
      const fate = Promise.resolve(turns.get(family)).then(() =>
        merge(transaction, { ...record, id }),
      );
      turns.set(family, fate);
      return fate;
    }),
  );
}

/** Of two versions of a game it keeps the fuller, or both if each has something of its own. */
async function merge(transaction: Writing, record: Stored): Promise<Fate> {
  const games = transaction.objectStore("games");
  const siblings = await games.getAll(siblingsOf(record.id));
  const contentOf = (each: Stored) =>
    isReadable(each) ? each.text : JSON.stringify({ ...each, id: "" });
  const isSame = (each: Stored) => contentOf(each) === contentOf(record);
  const same = siblings.find(isSame);
  if (isReadable(same) && isReadable(record) && record.review && !same.review) {
    await games.put(Object.assign(same, { review: record.review }));
  }
  if (same) return "present";

  if (siblings.length > 0 && isReadable(record)) {
    // Earlier versions restored a second version under an unrelated id, but kept its date.
    const sameDate = IDBKeyRange.bound([record.savedAt, 0], [record.savedAt, 1]);
    if ((await games.index("list").getAll(sameDate)).some(isSame)) return "present";
    const read = (each: Readable) => gameIn(each) ?? otherGameIn(each);
    const theirs = read(record);
    const versions = siblings.filter(isReadable).map((old) => ({ old, ours: read(old) }));
    if (versions.some(({ ours }) => ours && theirs && includes(ours, theirs))) return "present";
    const behind = versions.find(({ ours }) => ours && theirs && includes(theirs, ours))?.old;
    if (behind) {
      await games.put(listed({ ...record, id: behind.id, name: behind.name || record.name }));
      return "updated";
    }
  }
  const id = siblings.some((each) => each.id === record.id) ? siblingId(record.id) : record.id;
  await games.add(isReadable(record) ? listed({ ...record, id }) : { ...record, id });
  return "added";
}
