import assert from "node:assert/strict";
import { test } from "node:test";
import { gameFrom } from "../../../game/game.ts";
import { branch, commentAt, prune, studyOf, withComment, withLine } from "../../../game/tree.ts";
import { includes } from "../compare.ts";
import { applyPatch, patchBetween } from "../patch.ts";
import { recode } from "../recode.ts";

const line = (...moves) => ({ rule: "freestyle", size: 15, moves });
const played = (...moves) => gameFrom(line(...moves), "twoPlayers");

test("a patch turns its own base into the new text, and no other text", () => {
  const texts = ["", "a", "aa", "aaa", "aba", "abba", "ba", "😀", "😁"];
  for (const from of texts) {
    for (const to of texts) {
      const patches = JSON.parse(JSON.stringify([patchBetween(from, to)]));
      for (const text of texts) assert.equal(applyPatch(text, patches), text === from ? to : null);
    }
  }
  const long = "x".repeat(1e6);
  assert.equal(patchBetween(long + long, `${long}new${long}`).middle, "new");
});

test("a game includes its own past, but not another line, rule or ending", () => {
  const resigned = { ...played(1, 2), ending: { winner: "black", by: "resignation" } };
  assert.ok(includes(played(1, 2, 3), played(1, 2)));
  assert.ok(includes(resigned, played(1, 2)));
  assert.ok(!includes(played(1, 2), played(1, 2, 3)));
  assert.ok(!includes(played(1, 4, 3), played(1, 2)));
  assert.ok(!includes(played(1, 2, 3), resigned));
  assert.ok(!includes({ ...played(1, 2), rule: "renju" }, played(1, 2)));
});

test("a study includes another only if it has all of its variations and comments", () => {
  const old = withComment(branch(studyOf(line(1, 2)), 1, 9), 2, "Good");
  assert.ok(includes(withComment(branch(old, 2, 5), 2, "Good, I think"), old));
  assert.ok(includes(withLine(old, [1, 2]), old));
  assert.ok(!includes(withComment(old, 2, "Bad"), old));
  assert.ok(!includes(prune(old, 2), old));
});

test("a new encoding changes the file's text, and leaves the player's", () => {
  const read = (...texts) => {
    const study = texts.reduce(
      (now, text, ply) => withComment(now, ply, text),
      studyOf(line(1, 2, 3, 4)),
    );
    return { ...study, info: { black: texts[0] } };
  };
  const [before, after] = [read("Ã·", "ºÃ", "»µ", "ÎÞ"), read("梅", "$&好", "坏", "无")];
  let study = withComment(withComment(withComment(before, 1, "ºÃ, I agree"), 2, "Mine"), 3, "");
  study = withComment(branch(study, 1, 9), 2, "Also mine");

  const recoded = recode({ ...study, source: { name: "a" } }, { before, after, encoding: "GBK" });
  assert.equal(commentAt(recoded, 2), "Also mine");

  const turned = withComment(studyOf(line(8, 7, 6, 5)), 2, "»µ");
  assert.equal(commentAt(recode(turned, { before, after, encoding: "GBK" }), 2), "坏");
  const main = withLine(recoded, [1, 2, 3, 4]);
  assert.deepEqual(
    [0, 1, 2, 3].map((ply) => commentAt(main, ply)),
    ["梅", "$&好, I agree", "Mine", ""],
  );
  assert.deepEqual(
    [recoded.info, recoded.source],
    [{ black: "梅" }, { name: "a", encoding: "GBK" }],
  );
});
