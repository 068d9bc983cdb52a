// Puts the games of a Go or chess file into the library.

import type { OtherGame } from "../../game/other-game.ts";
import { bulkChanges } from "./background.ts";
import { write } from "./database.ts";
import { addOnce } from "./importing.ts";
import { askQuietly } from "./persistence.ts";
import { recordOf } from "./record.ts";
import { inTurn } from "./saving.ts";
import { keyOfFile } from "./sources.ts";

/** Gives the id that each game got, or none at all if storage is full or blocked. */
export async function importOthers(
  games: OtherGame[],
  bytes: Uint8Array<ArrayBuffer>,
): Promise<string[]> {
  const [file, savedAt] = [await keyOfFile(bytes), Date.now()];
  // The list shows the latest first, and a file's games belong in the file's order.
  const records = games.map((game, index) =>
    recordOf({ ...game, id: `${file}-${index}` }, savedAt - index),
  );
  const ids = await inTurn(() =>
    write((transaction) => Promise.all(records.map((record) => addOnce(transaction, record)))),
  ).catch(() => []);
  if (ids.length > 0) askQuietly();
  bulkChanges.value++;
  return ids;
}
