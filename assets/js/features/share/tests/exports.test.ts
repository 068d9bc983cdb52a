import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FIRST_GAME } from "../../../game/game.ts";
import { fileNameOf } from "../exports.ts";
import en from "../messages/en.json" with { type: "json" };

test("everything that a format can leave out has its words", () => {
  const source = new URL("../../../../../rust-ai/src/record/loss.rs", import.meta.url);
  const body = readFileSync(source, "utf8").split("pub enum Loss {")[1].split("\n}")[0];
  const keys = [...body.matchAll(/^ {4}([A-Z])(\w+)/gm)].map(
    ([, initial, rest]) => `loss_${initial.toLowerCase()}${rest}`,
  );
  assert.ok(keys.length >= 5);
  assert.deepEqual(
    keys.filter((key) => !(key in en)),
    [],
  );
});

const nameOf = (changes, given = "") =>
  fileNameOf({ ...FIRST_GAME, ...changes }, given, new Date(2026, 2, 9, 23, 5));

test("a download takes the best name that its game has", () => {
  const source = { name: "club night.v2.sgf.gz" };
  const players = { black: "梅", white: "Ivan" };
  assert.equal(nameOf({ info: { name: "Final", ...players }, source }, "My best"), "My best");
  assert.equal(nameOf({ info: { name: "Final", ...players }, source }), "Final");
  assert.equal(nameOf({ info: players, source }), "梅 - Ivan");
  assert.equal(nameOf({ source }), "club night.v2");
  assert.equal(nameOf({}), "freestyle 2026-03-09 2305");
});

test("a download's name holds nothing that a file system refuses", () => {
  assert.equal(nameOf({}, '../a/b: "c"?\n'), "a b c");
  assert.equal(nameOf({}, "???"), "freestyle 2026-03-09 2305");
  assert.equal(nameOf({}, "😀".repeat(100)), "😀".repeat(60));
});
