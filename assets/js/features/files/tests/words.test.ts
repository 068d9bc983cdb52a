import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import en from "../messages/en.json" with { type: "json" };
import { describeNews, describeProblems } from "../summary.ts";
import { describe } from "../words.ts";

const SOURCE = new URL("../../../../../rust-ai/src/record/problem.rs", import.meta.url);

test("every problem and note of the record readers has its words", () => {
  for (const name of ["Problem", "Note"]) {
    const body = readFileSync(SOURCE, "utf8").split(`pub enum ${name} {`)[1].split("\n}")[0];
    const keys = [...body.matchAll(/^ {4}([A-Z])(\w+)/gm)].map(
      ([, initial, rest]) => `file_${initial.toLowerCase()}${rest}`,
    );
    assert.ok(keys.length >= 5, name);
    assert.deepEqual(
      keys.filter((key) => !(key in en)),
      [],
    );
  }
});

test("a problem names its game, its line and its side, and quotes text as it is", () => {
  const cause = { kind: "wrongColour", number: 3, side: "white" };
  assert.equal(
    describe({ kind: "inGame", game: 2, cause: { kind: "onLine", line: 4, cause } }),
    "Game 2: Line 4: Move 3 is given to White, whose turn it is not, so one is missing or extra.",
  );
  assert.equal(
    describe({ kind: "unexpected", text: "{text}" }),
    "“{text}” was not expected there.",
  );
});

const outcome = (name, changes) => ({
  file: { name },
  imported: { first: {}, count: 1, saved: 1, notes: [], problems: [], problemCount: 0, ...changes },
});

test("an assumption that several files share is said once", () => {
  const notes = [{ kind: "ruleAssumed", rule: "renju" }];
  assert.deepEqual(describeNews([..."abcde"].map((name) => outcome(name, { notes }))), [
    "5 games are in the library now.",
    "a, b, c, and 2 other files: It states no rule, and is read as Renju.",
  ]);
});

test("games that were not saved are never said to be in the library", () => {
  const partly = outcome("a", {
    count: 1500,
    saved: 500,
    problems: [{ kind: "noGame" }],
    problemCount: 3,
  });
  const notSaved = "Only 500 of 1,500 games were saved, because the library is full or blocked.";
  assert.deepEqual(describeNews([partly]), [notSaved]);
  assert.deepEqual(describeProblems([partly]), [
    "a: There is no game in it.",
    "a: 2 more games have problems.",
    notSaved,
  ]);
});
