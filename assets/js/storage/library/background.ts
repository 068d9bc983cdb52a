// The page's side of the library's long tasks.

import { signal } from "@preact/signals";
import { notify, withdrawNotice } from "../../ui/notices.tsx";
import { allProgress, restoreProgress } from "../progress.ts";
import type { ImportedGame } from "./imported.ts";
import { t } from "./messages/index.ts";
import { askQuietly } from "./persistence.ts";
import { unpack } from "./pieces.ts";
import type { Progress } from "./progress.ts";
import type { Entry } from "./record.ts";
import { type Input, type Result, runTask } from "./run-task.ts";
import { inTurn, noteStored } from "./saving.ts";
import type { Tasks } from "./tasks.ts";

/** Counts the tasks that have changed the library, so that the list knows to read it again. */
export const bulkChanges = signal(0);

const LONG_FILE_BYTES = 2 ** 20;

let tasksStarted = 0;

/** Passes the list on a page at a time. It rejects if storage is blocked, or once it is aborted. */
export function list(onPage: (page: Entry[]) => void, abort: AbortSignal): Promise<void> {
  return run("list", null, onPage, abort);
}

/** The same for the games that came from files. */
export function listImported(
  onPage: (page: ImportedGame[]) => void,
  abort: AbortSignal,
): Promise<void> {
  return run("listImported", null, onPage, abort);
}

export const backUp = () => withProgress("backUp", allProgress());
export const reread = (input: Input<"reread">) => withProgress("reread", input);
export const reviseFile = (input: Input<"reviseFile">) =>
  changing(withProgress("reviseFile", input));

export async function restore(content: Blob): Promise<Result<"restore">> {
  const restored = await changing(withProgress("restore", content));
  if (restored.added > 0) askQuietly();
  const isWhole = restoreProgress(restored.progress);
  return isWhole ? restored : { failure: "badProgress", ...restored };
}

export async function importFile(input: Input<"importFile">): Promise<Result<"importFile">> {
  // One large game gives no sign of progress until all of it is read.
  const isLong = input.content.size > LONG_FILE_BYTES;
  const imported = await changing(withProgress("importFile", input, isLong));
  const { first, packed } = imported;
  if (first && packed) first.tree = await unpack(packed.pieces);
  if (first && imported.saved > 0) {
    noteStored(first, packed);
    askQuietly();
  }
  return imported;
}

function changing<T>(task: Promise<T>): Promise<T> {
  return task.finally(() => bulkChanges.value++);
}

function withProgress<Name extends keyof Tasks>(
  name: Name,
  input: Input<Name>,
  isLong = false,
): Promise<Result<Name>> {
  const id = `progress-${tasksStarted++}`;
  const show = ({ step, done, total = 0 }: Progress) =>
    notify({ id, stays: true, text: () => t(step, { done, total, share: total && done / total }) });
  if (isLong) notify({ id, stays: true, text: () => t("opening") });
  return run(name, input, show).finally(() => withdrawNotice(id));
}

async function run<Name extends keyof Tasks>(
  name: Name,
  input: Input<Name>,
  onReport: (report: never) => void,
  abort?: AbortSignal,
): Promise<Result<Name>> {
  // The task has to see every game that this tab has been asked to keep.
  await inTurn(async () => {});
  abort?.throwIfAborted();
  return runTask(name, input, onReport, abort);
}
