// Opens files of games, and restores backups.

import { isLarge, type Study } from "../../game/tree.ts";
import { activity, go } from "../../shell/navigation.ts";
import { importFile, load, restore } from "../../storage/library/index.ts";
import { closeDialog, showDialog } from "../../ui/dialog.tsx";
import { openStudy, shownStudy } from "../analysis/index.ts";
import { openIfSet } from "../sets/index.ts";
import { announce } from "./announce.ts";
import { ProblemDialog } from "./problem-dialog.tsx";
import {
  describeNews,
  describeProblems,
  hasProblem,
  isChangeable,
  type Outcome,
  totals,
} from "./summary.ts";

/** One file is read at a time, which bounds the memory that they take. */
let queue = Promise.resolve();

/** With `legalParts`, it takes what is legal of the games that could not be opened. */
export function openFiles(files: File[], legalParts = false): void {
  if (files.length === 0) return;
  const from = activity.peek();
  queue = queue
    .then(async () => {
      if (files.length === 1 && (await openIfSet(files[0]))) return;
      const outcomes = [];
      for (const file of files) outcomes.push(await readFile(file, legalParts));
      // A player who has gone on to something else in the meantime stays there.
      if (activity.peek() === from) showResult(outcomes);
      announceResult(outcomes);
      if (!legalParts) reportProblems(outcomes);
    })
    .catch(reportError);
}

async function readFile(file: File, legalParts: boolean): Promise<Outcome> {
  try {
    if (await looksLikeBackup(file)) return { file, restored: await restore(file) };
    return { file, imported: await importFile({ content: file, name: file.name, legalParts }) };
  } catch (error) {
    return { file, error: error instanceof Error ? error.message : String(error) };
  }
}

/** No format of games begins as a JSON object does. */
async function looksLikeBackup(file: File): Promise<boolean> {
  return /^\s*\{\s*"\w+"\s*:/.test(await file.slice(0, 200).text());
}

/** The first game goes on the analysis board, unless the library is open to list several. */
function showResult(outcomes: Outcome[]): void {
  const first = outcomes.find(({ imported }) => imported?.first)?.imported?.first;
  const isListed = activity.peek()?.id === "library" && totals(outcomes).saved > 1;
  closeDialog();
  if (first && !isListed) openStudy(first);
  else if (outcomes.some(({ restored }) => restored && !restored.failure)) go("library");
}

function announceResult(outcomes: Outcome[]): void {
  const doubtful = outcomes.find(
    ({ imported }) => imported?.first && imported.notes.some(isChangeable),
  );
  const study = doubtful?.imported?.first;
  announce(() => describeNews(outcomes), study ? () => showAsItIsNow(study) : undefined);
}

/** The player may have edited the game since it was opened. */
async function showAsItIsNow(study: Study): Promise<void> {
  if (shownStudy().id === study.id) {
    go("analysis");
    return;
  }
  const game = study.id ? await load(study.id, isLarge(study)) : null;
  openStudy(game?.tree ? { ...game, tree: game.tree } : study);
}

function reportProblems(outcomes: Outcome[]): void {
  if (!outcomes.some(hasProblem)) return;
  const partly = outcomes.filter(({ imported }) => imported?.hasLegalParts).map(({ file }) => file);
  showDialog(
    <ProblemDialog
      lines={describeProblems(outcomes)}
      isPartial={totals(outcomes).count > 0}
      openLegalPart={partly.length > 0 ? () => openFiles(partly, true) : undefined}
    />,
  );
}
