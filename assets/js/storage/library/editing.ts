// What the player can do to the games of the list. Each call rejects if storage fails.

import { database, write } from "./database.ts";
import { isReadable, siblingId } from "./record.ts";
import { forget, inTurn } from "./saving.ts";
import { takeUnusedFile } from "./sources.ts";

const BATCH = 500;

/** The name that the player gave a game, or "". */
export function nameOf(id: string): Promise<string> {
  return inTurn(async () => {
    const stored = await (await database()).get("games", id);
    return isReadable(stored) ? stored.name : "";
  }).catch(() => "");
}

export function rename(id: string, name: string): Promise<void> {
  return inTurn(() =>
    write(async (transaction) => {
      const games = transaction.objectStore("games");
      const stored = await games.get(id);
      if (isReadable(stored)) await games.put(Object.assign(stored, { name }));
    }),
  );
}

/** Deletes a game, with its file if no other game came from that. Gives the way to undo it. */
export async function remove(id: string): Promise<() => Promise<void>> {
  const { stored, parts } = await inTurn(async () => {
    const removed = await write(async (transaction) => {
      const games = transaction.objectStore("games");
      const [stored] = await Promise.all([games.get(id), games.delete(id)]);
      return { stored, parts: await takeUnusedFile(transaction, stored?.listing?.file) };
    });
    forget(id);
    return removed;
  });
  return () =>
    inTurn(() =>
      write(async (transaction) => {
        if (!stored) return;
        const [games, files] = [transaction.objectStore("games"), transaction.objectStore("files")];
        // Another tab may have saved the game again since.
        const isTaken = await games.count(id);
        await games.add(isTaken ? { ...stored, id: siblingId(id) } : stored);
        await Promise.all(parts.map((part) => files.put(part)));
      }),
    );
}

/** The ids of all the games that came from the same file as this one, itself included. */
export async function collectionOf(id: string): Promise<string[]> {
  const opened = await database();
  const file = (await opened.get("games", id))?.listing?.file;
  return file ? opened.getAllKeysFromIndex("games", "file", file) : [];
}

/** Deletes the games of one file for good, a batch at a time, and then the file. */
export async function removeCollection(ids: string[]): Promise<void> {
  for (let done = 0; done < ids.length; done += BATCH) {
    const batch = ids.slice(done, done + BATCH);
    await inTurn(async () => {
      await write(async (transaction) => {
        const games = transaction.objectStore("games");
        const file = (await games.get(batch[0]))?.listing?.file;
        await Promise.all(batch.map((id) => games.delete(id)));
        await takeUnusedFile(transaction, file);
      });
      batch.forEach(forget);
    });
  }
}
