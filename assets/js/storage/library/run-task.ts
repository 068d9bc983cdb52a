// Runs one of the library's long tasks in a worker of its own, whose memory goes with it.

import { t } from "./messages/index.ts";
import type { Reply, Tasks } from "./tasks.ts";

export type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
export type Result<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

export function runTask<Name extends keyof Tasks>(
  name: Name,
  input: Input<Name>,
  onReport?: (report: never) => void,
  abort?: AbortSignal,
): Promise<Result<Name>> {
  const worker = new Worker(new URL("./library-worker.js", import.meta.url), { type: "module" });
  return new Promise<Result<Name>>((resolve, reject) => {
    abort?.addEventListener("abort", () => reject(abort.reason));
    worker.onerror = ({ message }) => reject(new Error(message ?? t("workerFailed")));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("error" in data) reject(new Error(data.error));
      else if ("result" in data) resolve(data.result as Result<Name>);
      else if (!abort?.aborted) onReport?.(data.report as never);
    };
    worker.postMessage({ name, input });
  }).finally(() => worker.terminate());
}
