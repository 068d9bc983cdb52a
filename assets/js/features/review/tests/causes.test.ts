import assert from "node:assert/strict";
import { test } from "node:test";
import "#tests/node-engine.js";
import { LESSONS } from "../../lessons/path/index.ts";
import { STUDY } from "../causes.ts";

test("every cause leads to a lesson that exists", () => {
  const missing = Object.values(STUDY).filter(([id]) => !LESSONS.some((each) => each.id === id));
  assert.deepEqual(missing, []);
});
