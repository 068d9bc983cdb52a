import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CATALOGUES, chooseLanguage, createLocale } from "../../../assets/js/i18n/locale.js";
import * as to from "../../../assets/js/state/transitions.js";
import { formatOutlook, formatScore, formatShortOutlook } from "../../../assets/js/view/format.js";
import { describePoint, describeStatus } from "../../../assets/js/view/status-text.js";
import { apply, at, DOUBLE_THREE, points, stateOf } from "./page-support.js";

const english = createLocale("en");
const status = (state) => Object.values(describeStatus(state, english)).join(" | ");

test("every catalogue has the same keys and placeholders", () => {
  const outline = (catalogue) =>
    Object.entries(catalogue).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  assert.deepEqual(outline(CATALOGUES["zh-Hans"]), outline(CATALOGUES.en));
});

test("every problem, note and loss of the record readers has its words", () => {
  const kinds = (file, name) => {
    const path = new URL(`../../../rust-ai/src/record/${file}.rs`, import.meta.url);
    const body = readFileSync(path, "utf8").split(`pub enum ${name} {`)[1].split("\n}")[0];
    const variants = [...body.matchAll(/^ {4}([A-Z])(\w+)/gm)];
    assert.ok(variants.length >= 5, name);
    return variants.map(([, initial, rest]) => initial.toLowerCase() + rest);
  };
  const keys = [
    ...[...kinds("problem", "Problem"), ...kinds("problem", "Note")].map((kind) => `file_${kind}`),
    ...kinds("loss", "Loss").map((kind) => `loss_${kind}`),
  ];
  assert.deepEqual(
    keys.filter((key) => !(key in CATALOGUES.en)),
    [],
  );
});

test("the language follows the browser until one is chosen", () => {
  assert.equal(chooseLanguage("auto", ["fr", "zh-CN", "en"]), "zh-Hans");
  assert.equal(chooseLanguage("auto", ["en-GB", "zh"]), "en");
  assert.equal(chooseLanguage("auto", []), "en");
  assert.equal(chooseLanguage("en", ["zh"]), "en");
});

test("a value is never read as a placeholder or a pattern", () => {
  assert.equal(
    english.text("engineError", { cause: "$& {cause}" }),
    "The engine failed: $& {cause}",
  );
});

test("scores name the side that is ahead, and only a proof is certain", () => {
  assert.equal(formatOutlook({ winChance: 0.62 }, "black", english), "Black 62%");
  assert.equal(formatOutlook({ winChance: 0.38 }, "white", english), "Black 62%");
  assert.equal(formatOutlook({ winChance: 0.9999 }, "white", english), "White 99%");
  assert.equal(formatOutlook({ winChance: 1, winIn: 7 }, "black", english), "Black wins in 7");
  assert.equal(formatOutlook({ winChance: 0, winIn: -6 }, "black", english), "White wins in 6");
  assert.equal(formatShortOutlook({ winChance: 0, winIn: -6 }, english), "L6");
  assert.equal(formatScore(-120, "white", english), "−120 for White");
});

test("the status says whose turn it is and what was played", () => {
  assert.equal(status(stateOf("")), "Your move | Five or more in a row wins.");
  assert.equal(status(stateOf("H8")), "White is thinking… | Black played H8.");
  assert.equal(status(stateOf("H8", { mode: "twoPlayers" })), "White to move | Black played H8.");
  assert.equal(status(stateOf("H8", { mode: "aiVsAi" })), "Paused | Black played H8.");
  assert.equal(status(apply(stateOf("H8 I9"), to.showPly, 1)), "Move 1 of 2 | Black played H8.");
});

test("the status gives each ending with its cause", () => {
  const five = { result: "black", winningLine: points("D8 E8 F8 G8 H8") };
  assert.equal(
    status(stateOf("H8", {}, five)),
    "You win as Black | Black played H8 and completed the line D8–H8.",
  );
  assert.match(status(stateOf("H8", { humanSide: "white" }, five)), /^Black wins/);
  assert.equal(
    status(stateOf("H8", {}, { result: "draw" })),
    "Draw | Black played H8. The board is full.",
  );
  assert.match(
    status(stateOf("H8", {}, { result: "white", foul: DOUBLE_THREE })),
    /^White wins \| Black played the forbidden point H8. Double three.*G8–I8 and H7–H9/,
  );
});

test("the crosses are explained to a human who plays Black, and to nobody else", () => {
  const renju = (moves, setup) => status(stateOf(moves, setup, { forbidden: [DOUBLE_THREE] }));
  assert.match(renju("A1 B1", {}), /White played B1. A red cross is a forbidden point/);
  assert.equal(renju("A1", { humanSide: "white" }), "Your move | Black played A1.");
  assert.equal(renju("A1 B1", { humanSide: "white" }), "Black is thinking… | White played B1.");
});

test("a search that ran out of time is not reported as no win", () => {
  const solved = (result, line = []) => status(to.showSolution(stateOf(""), { result, line }));
  assert.equal(solved("win", points("H8 I9 J10")), "Black has a forced win | H8 I9 J10");
  assert.match(solved("none"), /^No forced win for Black/);
  assert.equal(solved("unknown"), "No forced win found in time | Black may still have one.");
});

test("the cursor's point is read out with what is on it", () => {
  const state = stateOf("A1 B1", {}, { forbidden: [DOUBLE_THREE] });
  assert.deepEqual(
    ["A1", "B1", "C1", "H8"].map((name) => describePoint(state, at(name), english)),
    ["A1, Black", "B1, White", "C1, empty", "H8 is forbidden for Black"],
  );
});
