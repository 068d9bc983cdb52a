// Changes the rule or the encoding of studies that exist already, and keeps the player's edits.

import type { Game, Rule } from "../../game/game.ts";
import { fromRecord, holdsUnder } from "../../game/record.ts";
import type { Study } from "../../game/tree.ts";
import { database, write } from "./database.ts";
import type { Report } from "./progress.ts";
import { readGames } from "./reading.ts";
import { type Rereading, recode } from "./recode.ts";
import { isReadable, recordOf, uncheckedGameIn } from "./record.ts";
import { getFile } from "./sources.ts";

export type Source = NonNullable<Game["source"]>;
export type Revision = { rule: Rule } | { encoding: string };

const BATCH = 200;

export async function reread({ source, encoding }: { source: Source; encoding: string }) {
  const bytes = await getFile(source.file);
  if (!bytes) return "fileGone" as const;
  return rereader(bytes)(source, encoding) ?? ("notThatEncoding" as const);
}

/** Revises a file's games in the library, and leaves those that the revision would make illegal. */
export async function reviseFile(
  { file, except, revision }: { file: string; except?: string; revision: Revision },
  report: Report,
): Promise<{ changed: number; left: number }> {
  const all = await (await database()).getAllKeysFromIndex("games", "file", file);
  const ids = all.filter((id) => id !== except);
  const bytes = "encoding" in revision ? await getFile(file) : null;
  const rereadGame = bytes && rereader(bytes);
  const revise = (study: Study): Study | null => {
    if ("rule" in revision)
      return holdsUnder(study, revision.rule) ? { ...study, ...revision } : null;
    const rereading = study.source && rereadGame?.(study.source, revision.encoding);
    return rereading ? recode(study, rereading) : null;
  };

  let changed = 0;
  for (let done = 0; done < ids.length; done += BATCH) {
    await write(async (transaction) => {
      const games = transaction.objectStore("games");
      for (const old of await Promise.all(
        ids.slice(done, done + BATCH).map((id) => games.get(id)),
      )) {
        if (!isReadable(old)) continue;
        const game = uncheckedGameIn(old);
        const revised = game?.tree && revise({ ...game, tree: game.tree });
        if (!revised) continue;
        await games.put(recordOf({ ...revised, id: old.id }, old.savedAt, old.name));
        changed++;
      }
    });
    report({ step: "saving", done, total: ids.length });
  }
  return { changed, left: ids.length - changed };
}

/** Reads the file once in each encoding that it is asked for. */
function rereader(bytes: Uint8Array): (source: Source, encoding: string) => Rereading | null {
  const read = (encoding?: string) => {
    const { games, legalParts } = readGames(bytes, encoding);
    return new Map([...games, ...legalParts].map(({ index, record }) => [index, record]));
  };
  const readings = new Map<string | undefined, ReturnType<typeof read>>();
  return (source, encoding) => {
    const [before, after] = [source.encoding, encoding].map((each) => {
      if (!readings.has(each)) readings.set(each, read(each));
      return readings.get(each)?.get(source.index);
    });
    // An encoding that reads other moves has split the file's syntax wrongly.
    if (!before || !after || after.points.length < before.points.length) return null;
    return { before: fromRecord(before), after: fromRecord(after), encoding };
  };
}
