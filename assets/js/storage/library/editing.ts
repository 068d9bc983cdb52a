// What the player can do to one game of the list. Each call rejects if storage fails.

import { database, write } from "./database.ts";
import { isReadable, siblingId } from "./record.ts";
import { forget, inTurn } from "./saving.ts";
import { takeUnusedFile } from "./sources.ts";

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
