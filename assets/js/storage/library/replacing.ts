import { write } from "./database.ts";
import { isReadable, type Readable, siblingId } from "./record.ts";

/**
 * Stores `record`, and gives the id that it got. It replaces only a text that `isKnown` to the tab,
 * and takes a new id beside any other. The name and the review stay.
 */
export function replaceKnown(
  record: Readable,
  isKnown: (text: string) => boolean,
): Promise<string> {
  return write(async (transaction) => {
    const games = transaction.objectStore("games");
    const stored = await games.get(record.id);
    const old = isReadable(stored) ? stored : undefined;
    if (old && (record.text === old.text || isKnown(record.text))) return record.id;
    const id = !stored || (old && isKnown(old.text)) ? record.id : siblingId(record.id);
    const next = { ...record, id, name: old?.name ?? "" };
    await games.put(old?.review ? Object.assign(next, { review: old.review }) : next);
    return id;
  });
}
