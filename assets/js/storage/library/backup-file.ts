// The backup's format. It is written and read a piece at a time, since it may not fit in a string.

import { JSONParser } from "@streamparser/json";
import * as v from "valibot";
import { count } from "../../game/schema.ts";
import type { FilePart } from "./database.ts";

const HEADER = { format: "gomoku-library", version: 1 };
const READ_BYTES = 2 ** 20;
/** More arguments than this can overflow the stack. */
const LETTERS_AT_ONCE = 8192;

const recordSchema = v.pipe(
  v.unknown(),
  v.check((record) => !Array.isArray(record)),
  v.looseObject({}),
);
const partSchema = v.object({
  file: v.string(),
  version: count,
  part: count,
  parts: count,
  bytes: v.pipe(v.string(), v.transform(fromBase64)),
});

/** A stretch of a backup. Its records may be of any version, or damaged. */
export interface Stretch {
  games: Record<string, unknown>[];
  files: FilePart[];
  progress: Record<string, string>;
  /** How many bytes have been read. */
  offset: number;
}

export class BadBackup extends Error {}

export async function writeBackup(
  games: AsyncIterable<unknown[]>,
  files: AsyncIterable<FilePart[]>,
  progress: Record<string, string> = {},
): Promise<Blob> {
  const pieces: BlobPart[] = [JSON.stringify({ ...HEADER, progress }).slice(0, -1)];
  async function addList<T>(key: string, pages: AsyncIterable<T[]>, toJson: (item: T) => unknown) {
    pieces.push(`,"${key}":[`);
    let gap = "\n";
    for await (const page of pages) {
      // The browser can move a blob out of memory, as it cannot a string.
      pieces.push(new Blob([gap, page.map((item) => JSON.stringify(toJson(item))).join(",\n")]));
      gap = ",\n";
    }
    pieces.push("]");
  }
  await addList("games", games, (record) => record);
  await addList("files", files, (part) => ({ ...part, bytes: toBase64(part.bytes) }));
  return new Blob([...pieces, "}\n"], { type: "application/json" });
}

/** Throws `BadBackup` at once for another format or version, and after all that precedes damage. */
export async function* readBackup(content: Blob): AsyncGenerator<Stretch> {
  await checkHeader(content);
  let stretch: Stretch = { games: [], files: [], progress: {}, offset: 0 };
  const parser = new JSONParser({
    paths: ["$.games.*", "$.files.*", "$.progress.*"],
    keepStack: false,
  });
  parser.onValue = ({ key, value, stack }) => {
    if (stack[1].key === "games") stretch.games.push(v.parse(recordSchema, value));
    else if (stack[1].key === "progress") stretch.progress[String(key)] = String(value);
    else stretch.files.push(v.parse(partSchema, value));
  };
  for await (const { bytes, offset } of chunksOf(content)) {
    const isSound = feed(parser, bytes);
    yield { ...stretch, offset };
    if (!isSound) throw new BadBackup();
    stretch = { games: [], files: [], progress: {}, offset };
  }
  if (!parser.isEnded) throw new BadBackup();
}

/** We write the header first, but a tool that sorts keys puts it after the games. */
async function checkHeader(content: Blob): Promise<void> {
  const header: Record<string, unknown> = {};
  const parser = new JSONParser({ paths: ["$.format", "$.version"], keepStack: false });
  parser.onValue = ({ key, value }) => {
    header[String(key)] = value;
  };
  for await (const { bytes } of chunksOf(content)) {
    if (!feed(parser, bytes) || ("format" in header && "version" in header)) break;
  }
  if (header.format !== HEADER.format || header.version !== HEADER.version) throw new BadBackup();
}

/** Tells whether the parser could take the bytes. */
function feed(parser: JSONParser, bytes: Uint8Array): boolean {
  try {
    parser.write(bytes);
    return true;
  } catch {
    return false;
  }
}

async function* chunksOf(content: Blob): AsyncGenerator<{ bytes: Uint8Array; offset: number }> {
  for (let start = 0; start < content.size; start += READ_BYTES) {
    const bytes = new Uint8Array(await content.slice(start, start + READ_BYTES).arrayBuffer());
    yield { bytes, offset: start + bytes.length };
  }
}

function toBase64(bytes: Uint8Array): string {
  let letters = "";
  for (let at = 0; at < bytes.length; at += LETTERS_AT_ONCE) {
    letters += String.fromCharCode(...bytes.subarray(at, at + LETTERS_AT_ONCE));
  }
  return btoa(letters);
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
}
