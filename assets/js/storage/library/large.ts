// The worker's side of large studies, whose text would take the page too long to read or write.

import type { Game } from "../../game/game.ts";
import { decode } from "../format.ts";
import { ANALYSIS_FORMAT } from "../game-formats.ts";
import { database, write } from "./database.ts";
import { applyEdits, type Edits } from "./edits.ts";
import { fingerprint } from "./patch.ts";
import { type Packed, pack } from "./pieces.ts";
import { gameIn, isReadable, type Readable, recordOf, textOf } from "./record.ts";
import { replaceKnown } from "./replacing.ts";

/** A study comes with an empty tree, beside its pieces. */
export async function loadPacked(id: string): Promise<{ game: Game; packed: Packed } | null> {
  const stored = await (await database()).get("games", id);
  const game = isReadable(stored) && gameIn(stored);
  if (!game) return null;
  const packed = { pieces: await pack(game.tree ?? []), fingerprint: fingerprint(stored.text) };
  return { game: game.tree ? { ...game, tree: [] } : game, packed };
}

/** `record` lacks its text. `known` is the fingerprint of the text that it may replace. */
export async function savePacked(input: { record: Readable; content: Blob; known?: string }) {
  const text = await input.content.text();
  const own = fingerprint(text);
  const isKnown = (each: string) => (each === text ? own : fingerprint(each)) === input.known;
  return { id: await replaceKnown({ ...input.record, text }, isKnown), fingerprint: own };
}

/** Makes the edits that a closing page left, if the record is still the one that it knew. */
export function completeEdits(edits: Edits): Promise<void> {
  return write(async (transaction) => {
    const games = transaction.objectStore("games");
    const old = await games.get(edits.id);
    if (!isReadable(old)) return;
    if (old.savedAt !== edits.inFlightAt && fingerprint(old.text) !== edits.base) return;
    const tree = applyEdits(JSON.parse(old.text).data.tree, edits);
    const text = textOf({ ...edits.study, tree });
    const game = text !== old.text && decode(ANALYSIS_FORMAT, text);
    if (!game) return;
    const record = recordOf({ ...game, id: old.id }, edits.savedAt, old.name, text);
    await games.put(old.review ? Object.assign(record, { review: old.review }) : record);
  });
}
