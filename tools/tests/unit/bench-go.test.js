import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { shareWithBounds } from "../../bench/match.js";

const MATCH = fileURLToPath(new URL("../../bench/go-match.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "go-match-"));
after(() => rmSync(folder, { recursive: true }));

// It always plays the move that it is given, rejects Z9, and counts every game for Black.
const puppet = join(folder, "puppet.cjs");
writeFileSync(
  puppet,
  `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const answer = { genmove: process.argv[2], final_score: "B+1.5" }[line.split(" ")[0]] ?? "";
    console.log((/z9/i.test(line) ? "? illegal move" : "= " + answer) + "\\n");
  });`,
);

/**
 * @param {string} journal
 * @param {string} move What the second engine plays. The first passes.
 * @param {number} games
 */
function match(journal, move, games) {
  const command = `"${process.execPath}" "${puppet}"`;
  const engines = [`one=${command} pass`, `two=${command} ${move}`, "--referee", command];
  const options = ["--games", String(games), "--jobs", "2"];
  return spawnSync(process.execPath, [MATCH, join(folder, journal), ...engines, ...options], {
    encoding: "utf8",
  });
}

test("a score has Wilson's interval, even after a clean sweep", () => {
  const percents = (/** @type {number[]} */ shares) =>
    shares.map((share) => Math.round(1000 * share) / 10);
  assert.deepEqual(percents(shareWithBounds(80, 100)), [80, 71.1, 86.7]);
  assert.deepEqual(percents(shareWithBounds(30, 30)), [100, 88.6, 100]);
});

test("a move that the referee rejects is counted, and loses", () => {
  const { stdout } = match("rejected", "Z9", 2);
  assert.match(stdout, /one against two: 2 of 2/);
  assert.match(stdout, /one: 1 moves, 0 rejected.*\ntwo: 2 moves, 2 rejected/);
});

test("a match resumes after half a line, and only with the same engines", () => {
  assert.match(match("resumed", "pass", 1).stdout, /1 of 1/);
  appendFileSync(join(folder, "resumed"), '{"number":2,');
  const resumed = match("resumed", "pass", 2);
  assert.equal(resumed.stderr, "game 2: two - one, B+1.5 after 2 moves\n");
  assert.match(resumed.stdout, /1 of 2, 50%/);

  const journal = readFileSync(join(folder, "resumed"), "utf8");
  assert.match(match("resumed", "resign", 4).stderr, /is not a journal of this match/);
  assert.equal(readFileSync(join(folder, "resumed"), "utf8"), journal);
});
