// Saves games as they change. A tab replaces a record only if it knows what that holds, so it never
// overwrites another tab's game, or one that it cannot read.

import type { Game } from "../../game/game.ts";
import { isOther, type OtherGame } from "../../game/other-game.ts";
import { isLarge, type Study, type Tree } from "../../game/tree.ts";
import { notify, withdrawNotice } from "../../ui/notices.tsx";
import { t } from "../messages/index.ts";
import { database } from "./database.ts";
import { changesFrom, type Edits } from "./edits.ts";
import { completeUnsaved, leaveEdits, leaveUnsaved, withdrawUnsaved } from "./journal.ts";
import { fingerprint } from "./patch.ts";
import { askQuietly } from "./persistence.ts";
import { type Packed, pack, textOfPieces, unpack } from "./pieces.ts";
import {
  type AnyGame,
  gameIn,
  isReadable,
  otherGameIn,
  type Readable,
  recordOf,
  textOf,
} from "./record.ts";
import { replaceKnown } from "./replacing.ts";
import { runTask } from "./run-task.ts";

type MoveListener = (from: string, to: string | null) => void;

/** By id: the latest state of each game that is still to be saved. */
const unsaved = new Map<string, AnyGame>();
/** By id: the text that this tab last read from a record, or wrote to it; or a large one's fingerprint. */
const known = new Map<string, string | Pick<Packed, "fingerprint">>();
/** The large study that was last read or written, as its record has it. */
let lastLarge: { fingerprint: string; tree: Tree; pieces: Blob[] } | undefined;
/** The game that is on its way to a record. */
let inFlight: { game: AnyGame; savedAt: number } | undefined;
const listeners: MoveListener[] = [];
let queue: Promise<unknown> | undefined;
let isFailing = false;

/** Saves a game that has an id. One that equals its record is not written, so its date stays. */
export function keep(game: AnyGame): void {
  if (!game.id) return;
  unsaved.set(game.id, game);
  void inTurn(saveAll);
}

/** Takes `game`, from Web Storage, for what its record should hold, unless this tab knows better. */
export function resume(game: AnyGame): void {
  if (game.id && !known.has(game.id)) noteStored(game);
}

/** Notes that the game's record holds just this. */
export function noteStored({ id, ...game }: AnyGame, packed?: Packed): void {
  if (!id) return;
  known.set(id, packed ? { fingerprint: packed.fingerprint } : textOf(game));
  if (packed && game.tree) lastLarge = { ...packed, tree: game.tree };
}

/**
 * Gives null if the game is gone or cannot be read, or if storage is blocked. One that `mayBeLarge`
 * is read by a worker.
 */
export function load(id: string, mayBeLarge = false): Promise<Game | null> {
  return inTurn(async () => {
    const waiting = unsaved.get(id);
    if (waiting) return isOther(waiting) ? null : waiting;
    return mayBeLarge ? loadLarge(id) : loadSmall(id, gameIn);
  }).catch(() => null);
}

/** The same for a game of Go or chess. */
export function loadOther(id: string): Promise<OtherGame | null> {
  return inTurn(async () => {
    const waiting = unsaved.get(id);
    return waiting && isOther(waiting) ? waiting : loadSmall(id, otherGameIn);
  }).catch(() => null);
}

async function loadSmall<T>(id: string, read: (record: Readable) => T | null): Promise<T | null> {
  const stored = await (await database()).get("games", id);
  const game = isReadable(stored) ? read(stored) : null;
  if (game && isReadable(stored)) known.set(id, stored.text);
  return game;
}

async function loadLarge(id: string): Promise<Game | null> {
  const loaded = await runTask("loadPacked", id);
  if (!loaded) return null;
  const { game, packed } = loaded;
  if (game.tree) game.tree = await unpack(packed.pieces);
  noteStored(game, packed);
  return game;
}

/**
 * `to` is a game's new id if another tab went on with it first, in which case both are kept. It is
 * null if the player deleted the game in this tab.
 */
export function onMoved(listener: MoveListener): void {
  listeners.push(listener);
}

/** Stops saving a game that has been deleted, and tells whoever has it open. */
export function forget(id: string): void {
  unsaved.delete(id);
  known.delete(id);
  for (const listener of listeners) listener(id, null);
}

/** Runs `work` after all that this tab has asked of the library so far. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  if (!queue) {
    queue = completeUnsaved().catch(reportFailure);
    addEventListener("beforeunload", askIfTooLarge);
    addEventListener("pagehide", journalUnsaved);
    addEventListener("pageshow", () => [...unsaved.keys()].forEach(withdrawUnsaved));
  }
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** Games that cannot be saved stay in `unsaved`, and are tried again with the next. */
async function saveAll(): Promise<void> {
  if (unsaved.size === 0) return;
  const ids = [...unsaved.keys()];
  let saved = 0;
  for (const id of ids) await save(id).then(() => saved++, reportFailure);
  if (saved > 0) askQuietly();
  if (saved < ids.length || !isFailing) return;
  isFailing = false;
  withdrawNotice("libraryFailed");
}

async function save(from: string): Promise<void> {
  const game = unsaved.get(from);
  if (!game) return;
  const savedAt = Date.now();
  inFlight = { game, savedAt };
  const { tree } = game;
  const to = await (!isOther(game) && tree && isLarge(game)
    ? saveLarge({ ...game, id: from, tree }, savedAt)
    : saveSmall({ ...game, id: from }, savedAt));
  const latest = unsaved.get(from);
  if (latest === game || to !== from) unsaved.delete(from);
  if (to === from) return;
  known.delete(from);
  if (latest && latest !== game) keep({ ...latest, id: to });
  for (const listener of listeners) listener(from, to);
}

/** Each of these two gives the id that the game got. */
async function saveSmall(game: AnyGame & { id: string }, savedAt: number): Promise<string> {
  const [record, base] = [recordOf(game, savedAt), known.get(game.id)];
  const id = await replaceKnown(record, (text) =>
    typeof base === "object" ? fingerprint(text) === base.fingerprint : text === base,
  );
  known.set(id, record.text);
  return id;
}

async function saveLarge(study: Study & { id: string }, savedAt: number): Promise<string> {
  const [pieces, base] = [await pack(study.tree, lastLarge), known.get(study.id)];
  const saved = await runTask("savePacked", {
    record: recordOf(study, savedAt, "", ""),
    content: textOfPieces(study, pieces),
    known: typeof base === "string" ? fingerprint(base) : base?.fingerprint,
  });
  noteStored({ ...study, id: saved.id }, { pieces, fingerprint: saved.fingerprint });
  return saved.id;
}

/** A write that is under way may or may not be committed, so the journal allows for both. */
function journalUnsaved(): void {
  for (const [id, game] of unsaved) {
    const [base = "", edits] = [known.get(id), editsOf(id, game)];
    if (edits) leaveEdits(edits);
    if (typeof base !== "string" || (!base && isLarge(game))) continue;
    const others = inFlight?.game.id === id ? [textOf(inFlight.game)] : [];
    leaveUnsaved(id, textOf(game), [base, ...others]);
  }
}

/** Gives null unless they are a few edits of the last large study. */
function editsOf(id: string, game: AnyGame): Edits | null {
  if (isOther(game)) return null;
  const base = known.get(id);
  if (typeof base !== "object" || base.fingerprint !== lastLarge?.fingerprint) return null;
  const sent = inFlight?.game.id === id ? inFlight : undefined;
  const changes =
    game.tree && changesFrom([lastLarge.tree, sent?.game.tree ?? lastLarge.tree], game.tree);
  if (!changes) return null;
  const study = { ...game, tree: [] };
  return {
    id,
    savedAt: Date.now(),
    base: base.fingerprint,
    inFlightAt: sent?.savedAt,
    study,
    ...changes,
  };
}

/** The journal cannot hold a change to most of a large study, so the browser asks before it closes. */
function askIfTooLarge(event: Event): void {
  for (const [id, game] of unsaved) {
    const needsEdits = isLarge(game) || typeof known.get(id) === "object";
    if (needsEdits && !editsOf(id, game)) event.preventDefault();
  }
}

/** Reports a run of failures once, and not at every move. */
function reportFailure(): void {
  if (!isFailing) notify({ id: "libraryFailed", text: () => t("libraryFailed") });
  isFailing = true;
}
