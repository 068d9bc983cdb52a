// A set as an SGF collection, and as a link that holds that file. docs/sharing.md describes both.

import { write_record } from "../../../wasm/gomoku_ai.js";
import { fromRecord, toRecord } from "../../game/record.ts";
import { readGames } from "../../storage/library/reading.ts";
import { isSound, LIMITS, type ProblemSet, problemAt, studyFrom } from "./set.ts";

const VERSION = 1;
/** The root property that marks a game as a problem of a set. Its value is the version. */
const MARK = "PROBLEMSET";
export const MOST_BYTES = LIMITS.kilobytes * 1024;
/** Messengers and mail programs cut longer links, or refuse them. */
const LONGEST_ITEM = 4000;
/** It has no anchor at its end, since a messenger may add a full stop or tracking fields. */
const ITEM = /^1-([\w-]+)-end/;

export interface Refusal {
  fault: "tooLarge" | "damagedLink" | "damagedFile" | "damagedProblem" | "newer" | "missing";
  /** Of the problem, from 1. */
  number?: number;
}

export function sgfOf({ title, problems }: ProblemSet): string {
  const games = problems.map((problem) => {
    const { tree, info, ...game } = studyFrom(problem);
    const root = { ...tree[0], properties: [{ name: MARK, value: String(VERSION) }] };
    const marked = { ...game, tree: tree.with(0, root), info: { ...info, event: title } };
    return new TextDecoder().decode(write_record(toRecord(marked, null), "sgf", false));
  });
  return games.join("");
}

export function isTooLarge(set: ProblemSet): boolean {
  const moves = set.problems.reduce((sum, { tree }) => sum + tree.length - 1, 0);
  if (set.problems.length > LIMITS.problems || moves > LIMITS.moves) return true;
  return new Blob([sgfOf(set)]).size > MOST_BYTES;
}

/** Whether the page wrote this file as a set. */
export async function isMarked(file: Blob): Promise<boolean> {
  const text = await file.slice(0, MOST_BYTES).text();
  // In UTF-16, each letter has a zero byte beside it.
  return text.replaceAll("\0", "").includes(`${MARK}[`);
}

/** Reads any collection of games as a set, whole or not at all. */
export function readSet(bytes: Uint8Array): ProblemSet | Refusal {
  if (bytes.length > MOST_BYTES) return { fault: "tooLarge" };
  const { games, problems: faults } = readGames(bytes);
  const [fault] = faults;
  if (fault?.kind === "inGame") return { fault: "damagedProblem", number: fault.game };
  if (fault || games.length === 0) return { fault: "damagedFile" };
  if (games.length > LIMITS.problems) return { fault: "tooLarge" };

  const studies = games.map(({ record }) => fromRecord(record));
  const properties = studies.flatMap(({ tree }) => tree[0].properties ?? []);
  if (properties.some(({ name, value }) => name === MARK && Number(value) > VERSION)) {
    return { fault: "newer" };
  }
  const problems = studies.map((game) => ({
    ...problemAt({ game, ply: 0 }),
    title: game.info?.name ?? "",
  }));
  const unsound = problems.findIndex((problem) => !isSound(problem));
  if (unsound >= 0) return { fault: "damagedProblem", number: unsound + 1 };
  const set = { title: studies[0].info?.event ?? "", problems };
  return isTooLarge(set) ? { fault: "tooLarge" } : set;
}

/** The part of the link that follows `#sets/`, or null if the set is too large for a link. */
export async function itemOf(set: ProblemSet): Promise<string | null> {
  const packed = new Blob([sgfOf(set)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const item = `${VERSION}-${text}-end`;
  return item.length > LONGEST_ITEM ? null : item;
}

export async function readItem(item: string): Promise<ProblemSet | Refusal> {
  if (Number(/^(\d+)-/.exec(item)?.[1]) > VERSION) return { fault: "newer" };
  // Deflate expands at most about a thousandfold, so this also bounds what is unpacked.
  const text = ITEM.exec(item.slice(0, LONGEST_ITEM))?.[1];
  const bytes = text && (await unpack(text).catch(() => null));
  return bytes ? readSet(bytes) : { fault: "damagedLink" };
}

async function unpack(text: string): Promise<Uint8Array> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
