import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(new URL("../../bench/page.js", import.meta.url));

test("a benchmark whose browser is missing names it and ends", () => {
  const { status, stderr } = spawnSync(process.execPath, [PROGRAM], {
    env: { ...process.env, GOMOKU_CHROMIUM: "no-such-chromium" },
    encoding: "utf8",
    timeout: 120_000,
  });
  assert.equal(status, 1);
  assert.match(stderr, /^error: .*no-such-chromium/);
});
