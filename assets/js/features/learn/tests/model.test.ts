import assert from "node:assert/strict";
import { test } from "node:test";
import { at, names, points } from "#tests/games.js";
import {
  attack,
  attemptOf,
  awaitsDefence,
  defend,
  firstReplies,
  takeBack,
  withWin,
} from "../model.ts";

const OPENED = defend(attack(attemptOf("freestyle"), at("H8")), { point: at("G9"), winIn: -24 });

test("straying stops the defence, and taking back restores the position and its bound", () => {
  const tried = attack(OPENED, at("A1"));
  const strayed = defend(tried, null);
  assert.deepEqual([tried, strayed].map(awaitsDefence), [true, false]);
  assert.deepEqual(takeBack(strayed), { ...OPENED, bounds: [23], isClean: false });
  assert.deepEqual(takeBack(defend(tried, { point: at("B2"), winIn: -8 })).bounds, [23]);
});

test("first replies count mirror images once, and leave out those that are not proven", () => {
  const moves = [
    ["H9", null],
    ["I7", -24],
    ["G9", -24],
    ["J8", -16],
  ].map(([name, winIn]) => ({
    point: at(name),
    winIn,
    stubbornness: winIn && 1,
  }));
  const replies = firstReplies("standard", { kind: "defence", winIn: null, moves });
  assert.equal(names(replies.map(({ point }) => point)), "G9 H10");
});

test("progress is kept for each rule and reply, and a clean win stays clean", () => {
  const helped = { ...OPENED, isClean: false };
  const attempts = [
    helped,
    OPENED,
    helped,
    { ...helped, rule: "standard" },
    { ...OPENED, moves: points("G7 A1") },
  ];
  assert.deepEqual(attempts.reduce(withWin, { won: {} }).won, {
    "freestyle G9": "clean",
    "standard G9": "helped",
  });
});
