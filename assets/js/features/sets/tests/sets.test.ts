import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { names, points } from "#tests/games.js";
import { branch, studyOf } from "../../../game/tree.ts";
import { isMarked, isTooLarge, itemOf, readItem, readSet, sgfOf } from "../formats.ts";
import {
  answersOf,
  LIMITS,
  mergeSets,
  problemAt,
  progressKey,
  textOf,
  withMoved,
  withProblem,
} from "../set.ts";
import { judge, restOfAnswer } from "../variations.ts";

const read = (text) => readSet(new TextEncoder().encode(text));
const AWKWARD = "<b>a]b\\ (;C[x]) {n} 黑先 #moves=";
const SGF =
  "(;GM[4]SZ[15]EV[Week 1]GN[One]PROBLEMSET[1]AB[hh]AW[ig]PL[B]C[Find it]" +
  "(;B[aa]BM[1]C[Too far])(;B[gg](;W[ff];B[ii])(;W[ii]))(;B[gh]))";

function sample() {
  const line = studyOf({ rule: "renju", size: 15, moves: points("H8 I9 J10 K11 A1") });
  const game = branch(line, 3, points("G7")[0]);
  const problems = [3, 4].map((ply) => ({
    ...problemAt({ game, ply }),
    title: AWKWARD,
    task: `${AWKWARD}\nA second line`,
  }));
  return { title: AWKWARD, problems };
}

test("a problem is the position on show, with the variations below it", () => {
  const [first, second] = sample().problems;
  assert.deepEqual([names(first.start.black), first.start.toMove], ["J10 H8", "white"]);
  assert.deepEqual([first, second].map(answersOf).map(names), ["K11 G7", ""]);
});

test("a set comes back whole from its file and its link, whatever its text", async () => {
  const set = sample();
  assert.equal(textOf(read(sgfOf(set))), textOf(set));
  assert.ok(await isMarked(new Blob([sgfOf(set)])));
  assert.ok(!(await isMarked(new Blob(["(;GM[4]SZ[15];B[hh])"]))));
  const item = await itemOf(set);
  for (const tail of ["", ".", "?utm_source=chat"]) {
    assert.equal(textOf(await readItem(item + tail)), textOf(set));
  }
  for (const cut of [item.slice(0, -1), item.slice(0, 60), `${item.slice(0, -9)}-end`]) {
    assert.deepEqual(await readItem(cut), { fault: "damagedLink" });
  }
});

test("a set that cannot be opened is refused whole, with the cause", async () => {
  assert.deepEqual(read("a shopping list"), { fault: "damagedFile" });
  assert.deepEqual(read(SGF + SGF.replace("B[gg]", "B[hh]")), {
    fault: "damagedProblem",
    number: 2,
  });
  assert.deepEqual(read(SGF.replace("SET[1]", "SET[2]")), { fault: "newer" });
  assert.deepEqual(await readItem("2-abc-end"), { fault: "newer" });
});

test("the limits hold for files, links and edits", async () => {
  const full = read(SGF.repeat(LIMITS.problems));
  assert.equal(full.problems.length, LIMITS.problems);
  assert.deepEqual(read(SGF.repeat(LIMITS.problems + 1)), { fault: "tooLarge" });
  assert.ok(isTooLarge(withProblem(full, sample().problems[0])));
  const swollen = deflateSync(SGF.replace("Find it", "x".repeat(300_000))).toString("base64url");
  assert.deepEqual(await readItem(`1-${swollen}-end`), { fault: "tooLarge" });
  const title = Buffer.from(crypto.getRandomValues(new Uint8Array(4000))).toString("hex");
  assert.equal(await itemOf({ ...sample(), title }), null);
});

test("any variation is right unless it is flagged as bad, and the reply is the main line's", () => {
  const [{ tree }] = read(SGF).problems;
  assert.equal(names(restOfAnswer(tree, [])), "G9 F10 I7");
  const verdicts = {
    G8: "solved",
    A15: "fails",
    B2: "fails",
    G9: "solving",
    "G9 F10": "solving",
    "G9 F10 I7": "solved",
    "G9 F10 G8": "fails",
  };
  for (const [moves, verdict] of Object.entries(verdicts)) {
    assert.equal(judge(tree, points(moves)), verdict, moves);
  }
});

test("progress outlasts new words and a new order, but not new answers", () => {
  const set = sample();
  const [first] = set.problems;
  const reworded = withMoved(withProblem(set, { ...first, title: "New" }), 0, 1);
  assert.deepEqual(
    reworded.problems.map(({ title }) => title),
    [AWKWARD, "New"],
  );
  assert.equal(progressKey(reworded.problems[1]), progressKey(first));
  assert.notEqual(progressKey({ ...first, tree: [{ parent: 0 }] }), progressKey(first));
});

test("a backup's other version of a set is kept beside the present one, once", () => {
  const [present, backup] = [{ a: sample() }, { a: { ...sample(), title: "Old" } }];
  const merged = mergeSets(present, backup);
  assert.deepEqual(Object.values(merged), [present.a, backup.a]);
  assert.deepEqual(mergeSets(merged, backup), merged);
});
