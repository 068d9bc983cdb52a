import assert from "node:assert/strict";
import { test } from "node:test";
import { at, gameOf, names } from "#tests/games.js";
import { afterMove, formatOutlook, formatOutlookFor, formatShortOutlook } from "../outlook.ts";
import { isPlayable, positionOf } from "../position.ts";
import { credibleCandidates } from "../search.ts";
import { describePosition, describeStatedResult } from "../words.ts";

const TWO_THREES = "F8 A1 G8 A3 H9 A5 H10 A7";
const words = (game) =>
  Object.values(describePosition({ game, ply: game.moves.length })).join(" | ");

test("points are lettered from the left, I included, and numbered from the bottom", () => {
  assert.equal(names([0, 14, 112, 113, 210]), "A15 O15 H8 I8 A1");
});

test("a chance names its side, and only a proof is certain", () => {
  assert.equal(formatOutlook({ winChance: 0.38 }, "white"), "Black 62%");
  assert.equal(formatOutlookFor({ winChance: 0.38 }, "white"), "White 38%");
  assert.equal(formatOutlook({ winChance: 0.9999 }, "white"), "White 99%");
});

test("a win counts the winner's own moves, whoever is to move", () => {
  const win = { winChance: 1, winIn: 7 };
  assert.equal(formatOutlook(win, "black"), "Black wins in 4");
  assert.equal(formatOutlook(afterMove(win), "white"), "Black wins in 3");
  assert.equal(formatOutlook(afterMove(afterMove(win)), "black"), "Black wins in 3");
  assert.deepEqual([win, afterMove(win)].map(formatShortOutlook), ["W4", "L3"]);
});

test("each ending is given with its cause", () => {
  assert.equal(
    words(gameOf("D8 D9 E8 E9 F8 F9 G8 G9 H8")),
    "Black wins | Black played H8 and completed the line D8–H8.",
  );
  assert.match(
    words(gameOf(`${TWO_THREES} H8`, { rule: "renju" })),
    /^White wins \| Black played the forbidden point H8. Double three/,
  );
  const ending = { winner: "white", by: "time" };
  assert.equal(words(gameOf("H8 H9", { ending })), "White wins | Black ran out of time.");
});

test("a file's result is read from its usual forms", () => {
  const stated = (result) => describeStatedResult(gameOf("H8", { info: { result } }));
  assert.deepEqual(stated("W+Resign"), { headline: "White wins", detail: "Black resigned." });
  assert.deepEqual(stated("B+"), { headline: "Black wins", detail: "" });
  assert.deepEqual([stated("0").headline, stated("?"), stated("")], ["Draw", null, null]);
});

test("a forbidden point is closed to Black until no other is left, and open to White", () => {
  const position = positionOf(gameOf(TWO_THREES, { rule: "renju" }));
  assert.deepEqual(
    ["H8", "F8", "O1"].map((name) => isPlayable(position, at(name))),
    [false, false, true],
  );
  assert.ok(isPlayable({ ...position, toMove: "white" }, at("H8")));
  const cells = position.cells.map((_, point) => Number(point !== at("H8")));
  assert.ok(isPlayable({ ...position, cells }, at("H8")));
});

test("shallow candidates keep their order below a deep line, and never contradict its proof", () => {
  const candidates = [0.8, 0.7, 0.5].map((winChance, point) => ({ point, winChance }));
  const shown = (outlook) => credibleCandidates(candidates, [{ line: [1], ...outlook }]);
  const estimated = shown({ winChance: 0.3 });
  assert.deepEqual(
    estimated.map(({ point }) => point),
    [1, 0, 2],
  );
  assert.deepEqual(
    estimated.map(({ winChance }) => Math.round(100 * winChance)),
    [30, 30, 16],
  );
  assert.ok(shown({ winChance: 0, winIn: -8 }).every(({ winIn }) => winIn < 0));
});
