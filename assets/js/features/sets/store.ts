// The sets that this browser has, their Undo, and the problems that have been solved.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { newId } from "../../game/game.ts";
import { type History, historyOf, record } from "../../game/history.ts";
import { progressValue } from "../../storage/progress.ts";
import { isTooLarge, sgfOf } from "./formats.ts";
import { isSound, mergeSets, type ProblemSet, progressKey, setSchema, textOf } from "./set.ts";

/** By id, the oldest first. */
export const sets = progressValue(
  { key: "gomoku.sets", version: 1, schema: v.record(v.string(), setSchema) },
  {},
  mergeSets,
);

/** By `progressKey`: whether the problem has been solved with no help. */
export const solved = progressValue(
  { key: "gomoku.sets-solved", version: 1, schema: v.record(v.string(), v.boolean()) },
  {},
  mergeSolved,
);

/** The edits that this tab has made to each set. */
const histories = signal<Record<string, History<ProblemSet>>>({});
const soundness = new WeakMap<ProblemSet, boolean>();

export function mergeSolved(
  present: Record<string, boolean>,
  more: Record<string, boolean>,
): Record<string, boolean> {
  const joined = Object.entries(more).map(([key, isClean]) => [key, isClean || !!present[key]]);
  return { ...present, ...Object.fromEntries(joined) };
}

/** Gives nothing for a set that is gone, or that breaks the rules. */
export function setWithId(id: string): ProblemSet | undefined {
  const all = sets.current.value;
  if (!Object.hasOwn(all, id)) return undefined;
  const set = all[id];
  if (!soundness.has(set)) soundness.set(set, set.problems.every(isSound));
  return soundness.get(set) ? set : undefined;
}

export function countSolved({ problems }: ProblemSet): number {
  return problems.filter((problem) => progressKey(problem) in solved.current.value).length;
}

/** Keeps a set that was shared, unless this browser has just that one. Gives its id. */
export function adopt(set: ProblemSet): string {
  const sgf = sgfOf(set);
  const known = Object.keys(sets.current.peek()).find((id) => {
    const other = setWithId(id);
    return other?.problems.length === set.problems.length && sgfOf(other) === sgf;
  });
  const id = known ?? newId();
  if (!known) sets.update((all) => ({ ...all, [id]: set }));
  return id;
}

/** Another tab's edit ends this tab's history, so that Undo never takes that edit away. */
export function historyFor(id: string, set: ProblemSet): History<ProblemSet> {
  const history = histories.value[id];
  return history && textOf(history.present) === textOf(set) ? history : historyOf(set);
}

/** Makes one edit that can be undone, unless the set would be too large. Tells whether it did. */
export function edit(id: string, next: ProblemSet): boolean {
  if (isTooLarge(next)) return false;
  const before = setWithId(id) ?? { ...next, problems: [] };
  travel(id, record(historyFor(id, before), next));
  return true;
}

export function travel(id: string, history: History<ProblemSet>): void {
  histories.value = { ...histories.peek(), [id]: history };
  sets.update((all) => ({ ...all, [id]: history.present }));
}

export function deleteSet(id: string): void {
  sets.update(({ [id]: _, ...others }) => others);
}
