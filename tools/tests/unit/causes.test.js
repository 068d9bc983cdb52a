import assert from "node:assert/strict";
import { test } from "node:test";
import "#tests/node-engine.js";
import { LESSONS } from "../../../assets/js/features/lessons/path/index.ts";
import { STUDY } from "../../../assets/js/features/review/causes.ts";

test("every cause leads to a lesson that exists", () => {
  const missing = Object.values(STUDY).filter(([id]) => !LESSONS.some((each) => each.id === id));
  assert.deepEqual(missing, []);
});
