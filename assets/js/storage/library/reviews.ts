// A review lies in its game's record, beside the game's text. Saving one leaves the date alone.

import * as v from "valibot";
import { type StoredReview, storedReviewSchema } from "../../game/findings.ts";
import type { Game } from "../../game/game.ts";
import { database, write } from "./database.ts";
import { gameIn, isReadable } from "./record.ts";
import { inTurn } from "./saving.ts";

/** Does nothing if the game is not in the library. A review can be made again, so a failure is quiet. */
export function keepReview(id: string, review: StoredReview): Promise<void> {
  return inTurn(() =>
    write(async (transaction) => {
      const games = transaction.objectStore("games");
      const stored = await games.get(id);
      if (isReadable(stored)) await games.put(Object.assign(stored, { review }));
    }),
  ).catch(() => {});
}

/** Gives null if the game has none that can be read. */
export async function loadReview(id: string): Promise<StoredReview | null> {
  const review = v.safeParse(storedReviewSchema, (await recordWith(id))?.review);
  return review.success ? review.output : null;
}

/** The game as the library has it, for reading alone. */
export async function peek(id: string): Promise<Game | null> {
  const stored = await recordWith(id);
  return stored && gameIn(stored);
}

async function recordWith(id: string) {
  const stored = await inTurn(async () => (await database()).get("games", id)).catch(() => null);
  return isReadable(stored) ? stored : null;
}
