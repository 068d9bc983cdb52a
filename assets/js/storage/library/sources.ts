// The bytes of imported files, kept so that their games can be read again in another encoding.

import { newId } from "../../game/game.ts";
import { database, type FilePart, type Writing, write } from "./database.ts";

const PART_VERSION = 1;
/** A backup holds one part at a time as text. */
const PART_BYTES = 2 ** 20;

/** The same bytes get the same key, so that they are stored once. */
export async function keyOfFile(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  // A page that is served over plain HTTP from another machine has no digests.
  if (!crypto.subtle) return newId();
  const digest = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes), 0, 3);
  return [...digest].map((word) => word.toString(36)).join("-");
}

export async function putFile(
  transaction: Writing,
  file: string,
  bytes: Uint8Array,
): Promise<void> {
  const files = transaction.objectStore("files");
  const parts = Math.ceil(bytes.length / PART_BYTES);
  if ((await files.count(partsOf(file))) === parts) return;
  for (let part = 0; part < parts; part++) {
    const piece = bytes.slice(part * PART_BYTES, (part + 1) * PART_BYTES);
    await files.put({ file, version: PART_VERSION, part, parts, bytes: piece });
  }
}

/** Gives null unless the library holds the whole file. */
export async function getFile(file: string): Promise<Uint8Array | null> {
  const parts = await (await database()).getAll("files", partsOf(file));
  const isWhole = parts.every(
    (each) => each.version === PART_VERSION && each.parts === parts.length,
  );
  if (parts.length === 0 || !isWhole) return null;
  return new Uint8Array(await new Blob(parts.map(({ bytes }) => bytes)).arrayBuffer());
}

/** Deletes a file that no game needs, and gives its parts. */
export async function takeUnusedFile(transaction: Writing, file?: string): Promise<FilePart[]> {
  if (!file || (await transaction.objectStore("games").index("file").getKey(file))) return [];
  const files = transaction.objectStore("files");
  const [parts] = await Promise.all([files.getAll(partsOf(file)), files.delete(partsOf(file))]);
  return parts;
}

/** For the files whose games an earlier version deleted. Every record must have its listing. */
export function dropUnusedFiles(): Promise<void> {
  return write(async (transaction) => {
    const keys = await transaction.objectStore("files").getAllKeys();
    for (const file of new Set(keys.map(([file]) => file))) await takeUnusedFile(transaction, file);
  });
}

function partsOf(file: string): IDBKeyRange {
  return IDBKeyRange.bound([file, 0], [file, Infinity]);
}

/** How many games of the library came from a file, not counting the one with the id `except`. */
export async function countGamesOf(file: string, except = ""): Promise<number> {
  const opened = await database();
  const isCounted = (await opened.get("games", except))?.listing?.file === file;
  return (await opened.countFromIndex("games", "file", file)) - Number(isCounted);
}
