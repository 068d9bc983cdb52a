// The games of a file, with what there is to say about it.

import { type GameRecord, type Note, type Problem, read_record } from "../../../wasm/gomoku_ai.js";

export interface Reading {
  /** The games that have no problem. They stay in this compact form until they are needed. */
  games: FileGame[];
  /** What is legal of the others. */
  legalParts: FileGame[];
  /** Each kind of assumption once. */
  notes: Note[];
  /** The first few. */
  problems: Problem[];
  problemCount: number;
}

export interface FileGame {
  index: number;
  record: GameRecord;
}

/** The page holds a whole file's games in memory, so it takes fewer than the command line. */
const MOST_GAMES = 500_000;
const NAMED_PROBLEMS = 5;
const SAMPLE_LENGTH = 30;

export function readGames(
  bytes: Uint8Array,
  encoding?: string,
  onGame?: (count: number) => void,
): Reading {
  const [games, legalParts]: FileGame[][] = [[], []];
  const [notes, named] = [new Map<string, Note>(), new Map<number, Problem>()];
  let problemCount = 0;
  const addNote = (note: Note) => {
    const key = note.kind + ("rule" in note ? note.rule : "");
    if (!notes.has(key)) notes.set(key, note);
  };
  const whole = read_record(bytes, { encoding }, ({ index, record, problem, notes: own }) => {
    if (index >= MOST_GAMES) return;
    if (record) (problem ? legalParts : games).push({ index, record });
    if (record) own.forEach(addNote);
    if (problem && problemCount++ < NAMED_PROBLEMS) named.set(index, problem);
    onGame?.(index + 1);
  });
  const refusal: Problem | null =
    whole.count > MOST_GAMES ? { kind: "tooManyGames", limit: MOST_GAMES } : whole.problem;
  if (refusal)
    return { games: [], legalParts: [], notes: [], problems: [refusal], problemCount: 1 };
  whole.notes.forEach(addNote);
  const problems = [...named].map(
    ([index, cause]): Problem =>
      whole.count > 1 ? { kind: "inGame", game: index + 1, cause } : cause,
  );
  return { games, legalParts, notes: [...notes.values()], problems, problemCount };
}

/** A little of the first text that depends on the encoding, by which a reader can judge that. */
export function sampleOf(texts: Iterable<string | undefined>): string {
  for (const text of texts) {
    const at = text?.search(/\P{ASCII}/u) ?? -1;
    if (!text || at < 0) continue;
    const from = Math.max(0, at - SAMPLE_LENGTH / 3);
    const letters = [...text.slice(from, from + 2 * SAMPLE_LENGTH).replace(/\s+/g, " ")];
    return letters.slice(0, SAMPLE_LENGTH).join("").trim();
  }
  return "";
}
