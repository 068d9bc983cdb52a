// Opens files of games, and restores backups.

import { isOtherRule, type OtherRule } from "../../game/other-game.ts";
import { isLarge, type Study } from "../../game/tree.ts";
import { activity, go } from "../../shell/navigation.ts";
import { importFile, load, restore } from "../../storage/library/index.ts";
import { closeDialog, showDialog } from "../../ui/dialog.tsx";
import { openStudy, shownStudy } from "../analysis/index.ts";
import { loadGame, openOtherGame } from "../more-games/index.ts";
import { openIfSet } from "../sets/index.ts";
import { announce } from "./announce.ts";
import { guessOtherRule, isGoRecord } from "./other-games.ts";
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
      for (const file of files) outcomes.push(await readFile(file, legalParts, from?.id));
      // A player who has gone on to something else in the meantime stays there.
      if (activity.peek() === from) await showResult(outcomes);
      announceResult(outcomes);
      if (!legalParts) reportProblems(outcomes);
    })
    .catch(reportError);
}

/** On the board of Go or chess, a file is for that game. Elsewhere it is Gomoku's unless that refuses it. */
async function readFile(file: File, legalParts: boolean, place?: string): Promise<Outcome> {
  const readAs = async (rule: OtherRule) => ({
    file,
    other: await (await loadGame(rule)).importFile(file),
  });
  try {
    if (await looksLikeBackup(file)) return { file, restored: await restore(file) };
    if (isOtherRule(place)) return await readAs(place);
    const imported = await importFile({ content: file, name: file.name, legalParts });
    const rule = imported.count === 0 && (await guessOtherRule(file, imported.problems));
    if (!rule) return { file, imported };
    const outcome = await readAs(rule);
    // If Go refuses it too, it may be Gomoku after all, and the player must learn how to say so.
    const isInDoubt = outcome.other.count === 0 && imported.problems.some(isGoRecord);
    return isInDoubt ? { ...outcome, imported } : outcome;
  } catch (error) {
    return { file, error: error instanceof Error ? error.message : String(error) };
  }
}

/** No format of games begins as a JSON object does. */
async function looksLikeBackup(file: File): Promise<boolean> {
  return /^\s*\{\s*"\w+"\s*:/.test(await file.slice(0, 200).text());
}

/** The first game goes on its board, unless the library is open to list several. */
async function showResult(outcomes: Outcome[]): Promise<void> {
  const first = outcomes.find(({ imported }) => imported?.first)?.imported?.first;
  const other = outcomes.find(({ other }) => other?.first)?.other?.first;
  const isListed = activity.peek()?.id === "library" && totals(outcomes).saved > 1;
  closeDialog();
  if (first && !isListed) openStudy(first);
  else if (other && !isListed) await openOtherGame(other);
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
