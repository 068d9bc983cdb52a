import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

function replies(command, lines) {
  const options = { cwd: ROOT, input: [...lines, "END"].join("\r\n"), encoding: "utf8" };
  return execFileSync(process.execPath, command, options);
}

test("the pool's Gomocup front takes a five and survives bad lines", () => {
  const stones = [0, 1, 2, 3].flatMap((x) => [`${x},1,1`, `${x},9,2`]);
  const lines = ["START 15", "INFO rule 4", "BOARD", ...stones, "DONE", "TURN 99,0", "?"];
  const output = replies(["tools/bench/pbrain-pool.js", "--workers", "2"], lines);
  assert.match(output, /^OK\nMESSAGE .*\n4,1\nERROR .*\nUNKNOWN \?\n$/);
});

test("a level's Gomocup front blocks a four as White, and repeats its chance moves", () => {
  const stones = ["0,1,2", "0,9,1", "1,1,2", "2,9,1", "2,1,2", "9,9,1", "3,1,2"];
  const firstReplies = [5, 6, 7, 8].flatMap((x) => ["BOARD", `${x},7,2`, "DONE"]);
  const lines = ["START 15", "BOARD", ...stones, "DONE", ...firstReplies];
  const play = () => replies(["tools/bench/pbrain-level.js", ".", "--level", "1"], lines);
  const output = play();
  assert.match(output, /^OK\nMESSAGE .*\n4,1\n(MESSAGE .*\n\d+,\d+\n){4}$/);
  assert.equal(play(), output);
});
