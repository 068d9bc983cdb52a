import assert from "node:assert/strict";
import { test } from "node:test";
import { summariseTasks } from "../../bench/long-tasks.js";

const thread = (tid, name) => ({ name: "thread_name", pid: 1, tid, args: { name } });
const task = (tid, dur, tdur) => ({ name: "RunTask", pid: 1, tid, dur, tdur });
const THREADS = [thread(1, "CrRendererMain"), thread(2, "DedicatedWorker thread")];

test("only the main thread's tasks count", () => {
  const tasks = [task(1, 70_000, 9000), task(1, 50_000, 30_000), task(2, 900_000, 900_000)];
  assert.deepEqual(summariseTasks([...THREADS, ...tasks]), {
    longestMs: 70,
    busiestMs: 30,
    over: 1,
    count: 2,
  });
});

test("a trace that missed the main thread is not taken for a quiet one", () => {
  assert.throws(() => summariseTasks([...THREADS, task(2, 1, 1)]), /no task/);
});
