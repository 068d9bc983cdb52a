import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(new URL("../../bench/pbrain-pool.js", import.meta.url));

test("the pool's Gomocup front takes a five and survives bad lines", () => {
  const stones = [0, 1, 2, 3].flatMap((x) => [`${x},1,1`, `${x},9,2`]);
  const input = ["START 15", "INFO rule 4", "BOARD", ...stones, "DONE", "TURN 99,0", "?", "END"];
  const output = execFileSync(process.execPath, [PROGRAM, "--workers", "2"], {
    input: input.join("\r\n"),
    encoding: "utf8",
  });
  assert.match(output, /^OK\nMESSAGE .*\n4,1\nERROR .*\nUNKNOWN \?\n$/);
});
