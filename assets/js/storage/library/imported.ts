// Reads the main line of every game that came from a file, for the explorer.

import type { Outcome } from "../../../wasm/gomoku_ai.js";
import type { Rule } from "../../game/game.ts";
import { statedOutcome } from "../../game/record.ts";
import { lineFrom, type Study } from "../../game/tree.ts";
import { database } from "./database.ts";
import { isReadable, type Stored } from "./record.ts";

export interface ImportedGame {
  id: string;
  rule: Rule;
  size: number;
  /** A character for each move, whose code is its point plus one. This is small, and quick to copy. */
  line: string;
  result: Outcome | null;
  black: string;
  white: string;
  event: string;
  date: string;
}

const PAGE = 1000;
/** A longer record is a library of variations, and not a game. */
const LONGEST_TEXT = 2 ** 20;
const LONGEST_FACT = 200;

export async function listImported(_: null, report: (page: ImportedGame[]) => void): Promise<void> {
  const opened = await database();
  for (let range: IDBKeyRange | null = null; ; ) {
    const records: Stored[] = await opened.getAll("games", range, PAGE);
    if (records.length === 0) return;
    report(records.flatMap((stored) => importedIn(stored) ?? []));
    range = IDBKeyRange.lowerBound(records[records.length - 1].id, true);
  }
}

/** Checking each game in full would take most of the time. That is left until one is opened. */
function importedIn(stored: Stored): ImportedGame | null {
  if (!stored.listing?.file || !isReadable(stored) || stored.text.length > LONGEST_TEXT)
    return null;
  const { id, summary, text } = stored;
  try {
    const study: Study = JSON.parse(text).data;
    if (study.start) return null;
    const line = String.fromCharCode(...lineFrom(study.tree, 0).map((point) => point + 1));
    const [black, white, event, date] = ["black", "white", "event", "date"].map((key) =>
      (study.info?.[key] ?? "").slice(0, LONGEST_FACT),
    );
    // The summary's result is that of the line that was on show, which may be a variation.
    const isSummed = study.moves.every(({ point }, ply) => line.charCodeAt(ply) === point + 1);
    const result = statedOutcome(study)?.result ?? (isSummed ? summary.result : null);
    return { id, rule: study.rule, size: summary.size, line, result, black, white, event, date };
  } catch {
    // The library's list is the place that shows damaged records.
    return null;
  }
}
