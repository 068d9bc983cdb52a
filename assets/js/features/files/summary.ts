// What to tell the player about the files that were opened together.

import type { Note } from "../../../wasm/gomoku_ai.js";
import type { Imported, Restored } from "../../storage/library/index.ts";
import type { OtherImport } from "../more-games/index.ts";
import { t } from "./messages/index.ts";
import { describe, named } from "./words.ts";

/** One file has one of the four, unless both Gomoku and another game have refused it. */
export interface Outcome {
  file: File;
  imported?: Imported;
  other?: OtherImport;
  restored?: Restored;
  error?: string;
}

/** The player can undo these assumptions in Game details. */
const CHANGEABLE: Note["kind"][] = ["ruleAssumed", "ruleUnclear", "encodingGuessed", "textDamaged"];
/** The notice must leave room for the board. */
const MOST_NOTES = 6;

export function isChangeable({ kind }: Note): boolean {
  return CHANGEABLE.includes(kind);
}

export function hasProblem({ imported, other, restored, error }: Outcome): boolean {
  return (
    Boolean(imported?.problemCount || other?.problems.length || restored?.failure) ||
    error !== undefined
  );
}

export function totals(outcomes: Outcome[]): { count: number; saved: number } {
  const sum = (key: "count" | "saved") =>
    outcomes.reduce((total, { imported, other }) => total + ((imported ?? other)?.[key] ?? 0), 0);
  return { count: sum("count"), saved: sum("saved") };
}

/** What was stored, and what was assumed. An assumption that several files share is said once. */
export function describeNews(outcomes: Outcome[]): string[] {
  const { count, saved } = totals(outcomes);
  const lines = [];
  if (saved < count) lines.push(t("notSaved", { saved, count }));
  else if (count > 1) lines.push(t("collection", { count }));

  const files = new Map<string, string[]>();
  for (const { file, imported, other, restored } of outcomes) {
    if (restored && (!restored.failure || restored.added + restored.updated > 0)) {
      const { added, updated, present } = restored;
      lines.push(t("restored", { added, updated, present }));
    }
    const own = imported?.first
      ? imported.notes.map((note) => describe(note, imported.sample))
      : [];
    for (const text of other?.notes.map((note) => note()) ?? own) {
      files.set(text, [...(files.get(text) ?? []), outcomes.length > 1 ? file.name : ""]);
    }
  }
  const notes = [...files].map(([text, names]) => named(names, text));
  const unsaid = notes.length - MOST_NOTES;
  return [
    ...lines,
    ...notes.slice(0, MOST_NOTES),
    ...(unsaid > 0 ? [t("moreNotes", { count: unsaid })] : []),
  ];
}

/** Names each bad file, with what is wrong with it. */
export function describeProblems(outcomes: Outcome[]): string[] {
  const lines = outcomes.flatMap((outcome) =>
    problemsOf(outcome).map((text) => named([outcome.file.name], text)),
  );
  const { count, saved } = totals(outcomes);
  if (count === 0) return lines;
  return [...lines, saved < count ? t("notSaved", { saved, count }) : t("othersOpened", { count })];
}

function problemsOf({ imported, other, restored, error }: Outcome): string[] {
  if (error !== undefined) return [t("unreadableFile", { reason: error })];
  if (restored?.failure)
    return [t(restored.failure === "notSaved" ? "backupNotSaved" : restored.failure)];
  const others = other?.problems.map((problem) => problem()) ?? [];
  if (!imported) return others;
  const unnamed = imported.problemCount - imported.problems.length;
  const lines = [...others, ...imported.problems.map((problem) => describe(problem))];
  return unnamed > 0 ? [...lines, t("moreProblems", { count: unnamed })] : lines;
}
