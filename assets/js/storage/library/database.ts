// The library's IndexedDB database. The page and its worker each open it.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Stored } from "./record.ts";

/** One piece of an imported file. */
export interface FilePart {
  file: string;
  version: number;
  part: number;
  parts: number;
  bytes: Uint8Array<ArrayBuffer>;
}

export type ListKey = [
  savedAt: number,
  order: number,
  id: string,
  version: number,
  name: string,
  facts: string,
];

interface Schema extends DBSchema {
  games: { key: string; value: Stored; indexes: { list: ListKey; file: string } };
  files: { key: [file: string, part: number]; value: FilePart };
}

export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, ["games", "files"], "readwrite">;

const [NAME, VERSION] = ["gomoku", 2];

/**
 * The keys of this index hold all that the list shows, so listing reads no game. The browser keeps
 * it true even when a tab of an earlier version renames or deletes a record.
 */
const LIST_KEY = ["savedAt", "listing.order", "id", "version", "name", "listing.facts"];

let connection: Promise<Database> | undefined;

/** Rejects where storage is blocked. The next call tries again. */
export function database(): Promise<Database> {
  connection ??= open().catch((error) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

/** Resolves once all of `work` is committed. If it rejects, none of it is. */
export async function write<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
  const transaction: Writing = (await database()).transaction(["games", "files"], "readwrite");
  const working = work(transaction).catch((error) => {
    try {
      transaction.abort();
    } catch {
      // The failure has already ended it.
    }
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  return result;
}

async function open(): Promise<Database> {
  const letGo = () => {
    void connection?.then((opened) => opened.close());
    connection = undefined;
  };
  const callbacks = { blocking: letGo, terminated: letGo };
  try {
    return await openDB<Schema>(NAME, VERSION, {
      ...callbacks,
      upgrade(opened, oldVersion, _, transaction) {
        if (oldVersion < 1) opened.createObjectStore("games", { keyPath: "id" });
        transaction.objectStore("games").createIndex("list", LIST_KEY);
        transaction.objectStore("games").createIndex("file", "listing.file");
        opened.createObjectStore("files", { keyPath: ["file", "part"] });
      },
    });
  } catch (error) {
    // A later version has upgraded the database. Each record still says whether we can read it.
    if (!(error instanceof DOMException && error.name === "VersionError")) throw error;
    return openDB<Schema>(NAME, undefined, callbacks);
  }
}
