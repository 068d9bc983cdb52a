// Puts the games of a file into the library.

import type { Note, Problem } from "../../../wasm/gomoku_ai.js";
import { fromRecord } from "../../game/record.ts";
import { isLarge, type Study } from "../../game/tree.ts";
import { type Writing, write } from "./database.ts";
import { fingerprint } from "./patch.ts";
import { type Packed, pack } from "./pieces.ts";
import type { Report } from "./progress.ts";
import { type FileGame, readGames, sampleOf } from "./reading.ts";
import { isReadable, type Readable, recordOf, siblingId, siblingsOf, textOf } from "./record.ts";
import { keyOfFile, putFile } from "./sources.ts";

export interface ImportRequest {
  content: Blob;
  /** Empty for pasted text. */
  name: string;
  /** True takes the legal parts of the games that have problems, in place of the other games. */
  legalParts?: boolean;
}

export interface Imported {
  /** Its first game, whether or not that could be saved. */
  first: Study | null;
  /** The tree of a large first game, which leaves the worker with an empty one. */
  packed?: Packed;
  count: number;
  /** How many of them the library holds now. It is fewer if storage is full or blocked. */
  saved: number;
  notes: Note[];
  /** Some text in the encoding that was guessed. */
  sample: string;
  problems: Problem[];
  problemCount: number;
  hasLegalParts: boolean;
}

/** The engine's limit for a file, and one byte more, by which it knows that a file is over it. */
const READ_BYTES = 400 * 2 ** 20 + 1;
const BATCH = 500;

export async function importFile(request: ImportRequest, report: Report): Promise<Imported> {
  const bytes = new Uint8Array(await request.content.slice(0, READ_BYTES).arrayBuffer());
  const reading = readGames(bytes, undefined, (done) => report({ step: "reading", done }));
  const { notes, problems, problemCount } = reading;
  const waiting = request.legalParts ? reading.legalParts : reading.games;
  const [count, hasLegalParts] = [waiting.length, reading.legalParts.length > 0];
  const encoding = notes.find((note) => note.kind === "encodingGuessed")?.encoding;
  const sample = encoding ? sampleOf(textsOf(waiting)) : "";
  const [file, savedAt] = [await keyOfFile(bytes), Date.now()];
  const studyOf = ({ index, record }: FileGame) => ({
    ...fromRecord(record),
    source: { file, name: request.name, index, encoding },
    id: `${file}-${index}`,
  });

  const first = count > 0 ? studyOf(waiting[0]) : null;
  const firstText = first ? textOf(first) : "";
  let [saved, isRepeat] = [0, false];
  try {
    while (waiting.length > 0) {
      const records = waiting
        .splice(0, BATCH)
        .map((game, at) =>
          first && saved + at === 0
            ? recordOf(first, savedAt, "", firstText)
            : recordOf(studyOf(game), savedAt),
        );
      const ids = await write(async (transaction) => {
        const games = transaction.objectStore("games");
        if (saved === 0) {
          await putFile(transaction, file, bytes);
          isRepeat = Boolean(await games.getKey(IDBKeyRange.bound(file, `${file}\uffff`)));
        }
        return Promise.all(
          records.map((record) => (isRepeat ? addOnce(transaction, record) : games.add(record))),
        );
      });
      if (first && saved === 0) first.id = ids[0];
      saved += records.length;
      report({ step: "saving", done: saved, total: count });
    }
  } catch {
    // `saved` tells the player how far it got.
  }
  const imported = { first, count, saved, notes, sample, problems, problemCount, hasLegalParts };
  if (!first || !isLarge(first)) return imported;
  const packed = { pieces: await pack(first.tree), fingerprint: fingerprint(firstText) };
  return { ...imported, first: { ...first, tree: [] }, packed };
}

/** A file that is opened again adds only the games that have been changed or deleted since. */
export async function addOnce(transaction: Writing, record: Readable): Promise<string> {
  const games = transaction.objectStore("games");
  const siblings = await games.getAll(siblingsOf(record.id));
  const same = siblings.find((each) => isReadable(each) && each.text === record.text);
  return (
    same?.id ?? games.add(siblings.length > 0 ? { ...record, id: siblingId(record.id) } : record)
  );
}

function* textsOf(games: FileGame[]): Generator<string> {
  for (const { record } of games) {
    yield* Object.values(record.info);
    for (const [, comment] of record.comments) yield comment;
    for (const [, properties] of record.properties) yield* properties.map(({ value }) => value);
  }
}
