// Finds the main thread's longest task, in Chromium's own trace.
/** @import { Page } from "@playwright/test" */

const LIMIT_MS = 50;
const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

/**
 * Times are in microseconds. `tdur` leaves out the time for which the thread had no core.
 * @typedef {{ name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number,
 *   args?: { name?: string } }} TraceEvent
 */

/**
 * Traces `work`, and describes the tasks. Playwright's locators run on the same thread, so `work`
 * should keep to the mouse, the keyboard and short scripts.
 * @param {Page} page
 * @param {() => Promise<unknown>} work
 */
export async function describeTasks(page, work) {
  const browser = page.context().browser();
  if (!browser) throw new Error("the page has no browser to trace");
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const { longestMs, busiestMs, over, count } = summariseTasks(traceEvents);
  return (
    `longest task ${longestMs.toFixed(0)} ms, ${over} of ${count} over ${LIMIT_MS} ms; ` +
    `most processor time in one ${busiestMs.toFixed(0)} ms`
  );
}

/** @param {TraceEvent[]} events */
export function summariseTasks(events) {
  const threadOf = (/** @type {TraceEvent} */ { pid, tid }) => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && main.has(threadOf(event)));
  if (tasks.length === 0) throw new Error("the trace holds no task of the main thread");
  const most = (/** @type {"dur" | "tdur"} */ field) =>
    tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  const over = tasks.filter(({ dur = 0 }) => dur > LIMIT_MS * 1000).length;
  return { longestMs: most("dur"), busiestMs: most("tdur"), over, count: tasks.length };
}
