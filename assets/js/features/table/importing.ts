// Reads a file's games into the library.

import type { OtherGame } from "../../game/other-game.ts";
import type { OtherImport } from "../more-games/index.ts";
import { filesT, importOthers, loadOther } from "../more-games/kit.ts";
import type { Kind } from "./kind.ts";
import { t } from "./messages/index.ts";
import { newGame } from "./model.ts";

/** The limit of both engines. */
const MOST_MEGABYTES = 8;
const NAMED_PROBLEMS = 5;

export async function importFile(kind: Kind, file: File): Promise<OtherImport> {
  const nothing = { first: null, count: 0, saved: 0, notes: [] };
  if (file.size > MOST_MEGABYTES * 2 ** 20) return { ...nothing, problems: [tooLarge] };
  const reading = kind.read(await textOf(file));
  const problems = reading.problems.slice(0, NAMED_PROBLEMS);
  const count = reading.problems.length - problems.length;
  if (count > 0) problems.push(() => filesT("moreProblems", { count }));
  if (reading.games.length === 0) return { ...nothing, problems };

  const games = reading.games.map((read): OtherGame => {
    const name = read.info?.black || read.info?.white ? "" : file.name;
    const info = { ...read.info, name };
    return { ...newGame({ ...kind.firstGame, mode: "twoPlayers" }), ...read, info };
  });
  const ids = await importOthers(games, new Uint8Array(await file.arrayBuffer()));
  const first = (ids.length > 0 && (await loadOther(ids[0]))) || games[0];
  const notes = reading.hasMore ? [() => t("mainLineOnly")] : [];
  if (games.some(({ tags }) => JSON.stringify(tags)?.includes("\ufffd"))) {
    notes.push(() => filesT("file_textDamaged", { encoding: "UTF-8" }));
  }
  return { first, count: games.length, saved: ids.length, problems, notes };
}

export function tooLarge(): string {
  return filesT("file_tooLarge", { limit: MOST_MEGABYTES });
}

/** Puts the number of its line before a problem, if it has one. */
export function onLine(line: number | undefined, cause: string): string {
  return line === undefined ? cause : filesT("file_onLine", { line, cause });
}

/** Unlike `file.text()`, a FileReader also reads UTF-16 that has its byte order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
