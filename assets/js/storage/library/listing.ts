// Reads the list of games.

import * as v from "valibot";
import { database, type ListKey, write } from "./database.ts";
import {
  type Entry,
  factsSchema,
  isReadable,
  listed,
  RECORD_VERSION,
  type Stored,
} from "./record.ts";
import { dropUnusedFiles } from "./sources.ts";

/** Each page has a transaction of its own, so that saving never waits for the whole list. */
const [FIRST_PAGE, PAGE, UNLISTED_PAGE] = [100, 2000, 500];

const factsText = v.pipe(v.string(), v.parseJson(), factsSchema);

/** Reports the entries a page at a time: the latest first, and last those that the index lacked. */
export async function list(_: null, report: (page: Entry[]) => void): Promise<void> {
  const opened = await database();
  const seen = new Set<string>();
  let isAllReadable = true;
  const send = (page: Entry[]) => {
    for (const { id } of page) seen.add(id);
    isAllReadable &&= page.every(({ facts }) => facts);
    report(page);
  };

  for (let keys = await keysBefore(null, FIRST_PAGE); keys.length > 0; ) {
    send(keys.map(entryOf));
    keys = await keysBefore(keys[keys.length - 1], PAGE);
  }
  if ((await opened.count("games")) !== seen.size) {
    const unlisted = (await opened.getAllKeys("games")).filter((id) => !seen.has(id));
    while (unlisted.length > 0) {
      const ids = unlisted.splice(0, UNLISTED_PAGE);
      const records = await addListings(ids).catch(() => {
        // Storage is full, which must not hide any game.
        isAllReadable = false;
        return Promise.all(ids.map((id) => opened.get("games", id)));
      });
      send(records.flatMap((stored) => (stored ? [entryOfRecord(stored)] : [])));
    }
  }
  // A record that the index does not cover may need any file.
  if (isAllReadable) await dropUnusedFiles().catch(() => {});
}

async function keysBefore(last: ListKey | null, count: number): Promise<ListKey[]> {
  const index = (await database()).transaction("games").store.index("list");
  const keys: ListKey[] = [];
  let cursor = await index.openKeyCursor(last && IDBKeyRange.upperBound(last, true), "prev");
  while (cursor && keys.push(cursor.key) < count) cursor = await cursor.continue();
  return keys;
}

/** An earlier version wrote these records. Nothing in them changes but the listing. */
function addListings(ids: string[]): Promise<(Stored | undefined)[]> {
  return write((transaction) => {
    const games = transaction.objectStore("games");
    return Promise.all(
      ids.map(async (id) => {
        const stored = await games.get(id);
        if (!isReadable(stored)) return stored;
        const record = listed(stored);
        await games.put(record);
        return record;
      }),
    );
  });
}

function entryOf([savedAt, order, id, version, name, text]: ListKey): Entry {
  const facts = v.safeParse(factsText, text);
  const isSound = facts.success && version === RECORD_VERSION && typeof name === "string";
  return isSound ? { id, name, savedAt, order, facts: facts.output } : unreadable(id);
}

function entryOfRecord(stored: Stored): Entry {
  if (!isReadable(stored)) return unreadable(stored.id);
  const { savedAt, id, version, name, listing } = stored.listing ? stored : listed(stored);
  return entryOf([savedAt, listing?.order ?? 0, id, version, name, listing?.facts ?? ""]);
}

function unreadable(id: string): Entry {
  return { id, name: "", savedAt: 0, order: 0, facts: null };
}
