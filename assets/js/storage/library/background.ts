// The page's side of the library's long tasks. Each gets a worker, whose memory goes with it.

import { signal } from "@preact/signals";
import { notify, withdrawNotice } from "../../ui/notices.tsx";
import { allProgress, restoreProgress } from "../progress.ts";
import { t } from "./messages/index.ts";
import { askQuietly } from "./persistence.ts";
import type { Progress } from "./progress.ts";
import type { Entry } from "./record.ts";
import { inTurn, noteStored } from "./saving.ts";
import type { Reply, Tasks } from "./tasks.ts";

type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Result<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** Counts the tasks that have changed the library, so that the list knows to read it again. */
export const bulkChanges = signal(0);

let tasksStarted = 0;

/** Passes the list on a page at a time. It rejects if storage is blocked, or once it is aborted. */
export function list(onPage: (page: Entry[]) => void, abort: AbortSignal): Promise<void> {
  return run("list", null, onPage, abort);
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
  const imported = await changing(withProgress("importFile", input));
  if (imported.first && imported.saved > 0) {
    noteStored(imported.first);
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
): Promise<Result<Name>> {
  const id = `progress-${tasksStarted++}`;
  const show = ({ step, done, total = 0 }: Progress) =>
    notify({ id, stays: true, text: () => t(step, { done, total, share: total && done / total }) });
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
  const worker = new Worker(new URL("./library-worker.js", import.meta.url), { type: "module" });
  return new Promise<Result<Name>>((resolve, reject) => {
    abort?.addEventListener("abort", () => reject(abort.reason));
    worker.onerror = ({ message }) => reject(new Error(message ?? t("workerFailed")));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("error" in data) reject(new Error(data.error));
      else if ("result" in data) resolve(data.result as Result<Name>);
      else if (!abort?.aborted) onReport(data.report as never);
    };
    worker.postMessage({ name, input });
  }).finally(() => worker.terminate());
}
