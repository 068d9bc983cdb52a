import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const RUNNER = fileURLToPath(new URL("../../bench/chess-match.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "chess-match-"));
after(() => rmSync(folder, { recursive: true }));

/** A UCI engine that plays our Wasm's move at its Level, and an illegal move at level 0. */
const ENGINE = join(folder, "engine.mjs");
writeFileSync(
  ENGINE,
  `import { readFileSync } from "node:fs";
  import { createInterface } from "node:readline";
  const wasm = ${JSON.stringify(new URL("../../../assets/wasm/", import.meta.url))};
  const chess = await import(wasm + "chess_ai.js");
  chess.initSync({ module: readFileSync(new URL("chess_ai_bg.wasm", wasm)) });
  let level, moves;
  for await (const line of createInterface({ input: process.stdin })) {
    const [verb, ...words] = line.split(" ");
    if (verb === "uci") console.log("option name Level type spin default 1 min 0 max 8\\nuciok");
    if (verb === "isready") console.log("readyok");
    if (verb === "setoption") level = Number(words.at(-1));
    if (verb === "position") moves = words.slice(2);
    if (verb === "go") console.log("bestmove", level ? chess.search({ setup: "", moves }, { level }).best : "a1a1");
  }`,
);

function match(journal, settings, ...flags) {
  const engines = settings.map(
    (each, index) => `${process.execPath},arg=${ENGINE},name=${"ab"[index]},${each}`,
  );
  return spawnSync(process.execPath, [RUNNER, join(folder, journal), ...engines, ...flags], {
    encoding: "utf8",
  });
}

test("a chess match plays each opening with both colours, to the end", () => {
  const { stdout } = match("whole", ["Level=3", "Level=1"], "--games", "2", "--jobs", "2", "--pgn");
  assert.match(stdout, /^a against b: \+2 -0 =0, 2 of 2, 100% \(34% to 100%\)/);
  const pgn = readFileSync(join(folder, "whole.pgn"), "utf8");
  assert.match(pgn, /White "a".*1\. e4 e5 2\. Nf3.*#\s1-0.*White "b".*1\. e4 e5 2\. Nf3.*#\s0-1/s);
});

test("a chess match resumes with the games that its journal lacks, and only with its own engines", () => {
  const [path, levels] = [join(folder, "resumed"), ["Level=0", "Level=1"]];
  match("resumed", levels, "--games", "2");
  const [header, first, second] = readFileSync(path, "utf8").split("\n");
  writeFileSync(path, `${header}\n${second}\n${first.slice(0, 30)}`);
  const { stdout, stderr } = match("resumed", levels, "--games", "2");
  assert.match(stderr, /^game 1: a - b, 0-1 by illegal move a1a1 after 8 plies\n$/);
  assert.match(stdout, /\+0 -2 =0.*\na: 2 moves, 2 illegal.*\nb: 1 moves, 0 illegal/);
  assert.match(match("resumed", ["Level=2", "Level=1"]).stderr, /is not a journal of this match/);
});

test("a chess match refuses an option that the engine would ignore", () => {
  assert.match(match("refused", ["Levle=1", "Level=1"]).stderr, /a has no option Levle/);
  assert.match(match("refused", ["Level=1", "Level=9"]).stderr, /9 does not fit b's option/);
});
