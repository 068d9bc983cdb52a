// Saves games as they change. A tab replaces a record only if it knows what that holds, so it never
// overwrites another tab's game, or one that it cannot read.

import type { Game } from "../../game/game.ts";
import { notify, withdrawNotice } from "../../ui/notices.tsx";
import { t } from "../messages/index.ts";
import { database, write } from "./database.ts";
import { completeUnsaved, leaveUnsaved, withdrawUnsaved } from "./journal.ts";
import { askQuietly } from "./persistence.ts";
import { gameIn, isReadable, recordOf, siblingId, textOf } from "./record.ts";

type MoveListener = (from: string, to: string | null) => void;

/** By id: the latest state of each game that is still to be saved. */
const unsaved = new Map<string, Game>();
/** By id: the text that this tab last read from a record, or wrote to it. */
const known = new Map<string, string>();
/** The text that is on its way to a record. */
let inFlight: { id: string; text: string } | undefined;
const listeners: MoveListener[] = [];
let queue: Promise<unknown> | undefined;
let isFailing = false;

/** Saves a game that has an id. One that equals its record is not written, so its date stays. */
export function keep(game: Game): void {
  if (!game.id) return;
  unsaved.set(game.id, game);
  void inTurn(saveAll);
}

/** Takes `game`, from Web Storage, for what its record should hold, unless this tab knows better. */
export function resume(game: Game): void {
  if (game.id && !known.has(game.id)) noteStored(game);
}

/** Notes that the game's record holds just this. */
export function noteStored(game: Game): void {
  if (game.id) known.set(game.id, textOf(game));
}

/** Gives null if the game is gone or cannot be read, or if storage is blocked. */
export function load(id: string): Promise<Game | null> {
  return inTurn(async () => {
    const waiting = unsaved.get(id);
    if (waiting) return waiting;
    const stored = await (await database()).get("games", id);
    const game = isReadable(stored) ? gameIn(stored) : null;
    if (game && isReadable(stored)) known.set(id, stored.text);
    return game;
  }).catch(() => null);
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
  const text = textOf(game);
  inFlight = { id: from, text };
  const to = await write(async (transaction) => {
    const games = transaction.objectStore("games");
    const stored = await games.get(from);
    const old = isReadable(stored) ? stored : undefined;
    if (old && (text === old.text || text === known.get(from))) return from;
    const id = !stored || (old && old.text === known.get(from)) ? from : siblingId(from);
    const record = recordOf({ ...game, id }, Date.now(), old?.name, text);
    await games.put(old?.review ? Object.assign(record, { review: old.review }) : record);
    return id;
  });
  known.set(to, text);
  const latest = unsaved.get(from);
  if (latest === game || to !== from) unsaved.delete(from);
  if (to === from) return;
  known.delete(from);
  if (latest && latest !== game) keep({ ...latest, id: to });
  for (const listener of listeners) listener(from, to);
}

/** A write that is under way may or may not be committed, so the journal allows for both. */
function journalUnsaved(): void {
  for (const [id, game] of unsaved) {
    const bases = [known.get(id) ?? "", ...(inFlight?.id === id ? [inFlight.text] : [])];
    leaveUnsaved(id, textOf(game), bases);
  }
}

/** Reports a run of failures once, and not at every move. */
function reportFailure(): void {
  if (!isFailing) notify({ id: "libraryFailed", text: () => t("libraryFailed") });
  isFailing = true;
}
