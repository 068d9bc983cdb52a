// Runs one task of the library, away from the page's thread.

import { loadEngine } from "../../engine/load.js";
import { type Reply, TASKS, type Tasks } from "./tasks.ts";

/** A task that is over sooner than this reports no progress. */
const PROGRESS_MS = 700;
/** Their reports are their results. */
const LISTINGS: (keyof Tasks)[] = ["list", "listImported"];
const WITHOUT_RULES: (keyof Tasks)[] = [...LISTINGS, "backUp", "savePacked"];

const reply = (message: Reply) => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<{ name: keyof Tasks; input: never }>) => {
  const { name, input } = data;
  let reportedAt = performance.now();
  const report = (value: unknown) => {
    if (!LISTINGS.includes(name) && performance.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = performance.now();
    reply({ report: value });
  };
  try {
    if (!WITHOUT_RULES.includes(name)) await loadEngine({ bare: true });
    reply({ result: await TASKS[name](input, report) });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
});
