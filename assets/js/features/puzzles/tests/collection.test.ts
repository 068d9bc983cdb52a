import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { points } from "#tests/games.js";
import { pointsNamed } from "../../../game/points.ts";
import { Collection, PUZZLE_RULES } from "../collection.ts";
import { NO_PROGRESS, ratingOf, withMiss, withSolved } from "../progress.ts";
import { PARTS, parsePuzzles, partOf, THEMES } from "../puzzle.ts";

const read = (name) => readFileSync(new URL(`../../../../${name}`, import.meta.url), "utf8");
const IN_PARTS = Array.from({ length: PARTS }, (_, part) =>
  parsePuzzles(read(`puzzles/${part}.jsonl`)),
);
const ALL = IN_PARTS.flat();
const NOON = new Date(2026, 2, 1, 12).getTime();

function openCollection() {
  const fetched = [];
  const collection = new Collection(async (part) => {
    fetched.push(part);
    return read(`puzzles/${part}.jsonl`);
  });
  return { collection, fetched };
}

test("the collection has 3,000 puzzles, each in its part, and plenty of every theme", () => {
  assert.ok(ALL.length >= 3000 && new Set(ALL.map(({ id }) => id)).size === ALL.length);
  assert.ok(IN_PARTS.every((puzzles, part) => puzzles.every(({ id }) => partOf(id) === part)));
  for (const theme of THEMES) {
    const fitting = ALL.filter(({ themes }) => themes.includes(theme));
    assert.ok(fitting.length >= 100, theme);
    const rules = PUZZLE_RULES.filter((rule) =>
      fitting.some(({ position }) => position.rule === rule),
    );
    assert.deepEqual(rules, theme === "forbidden" ? ["renju"] : PUZZLE_RULES);
  }
});

test("the easiest 300, and all that tie with them, have at most 14 stones", () => {
  const limit = ALL.map(({ rating }) => rating).sort((a, b) => a - b)[299];
  assert.ok(ALL.every(({ rating, position }) => rating > limit || position.moves.length <= 14));
});

test("the first release's puzzles keep their ids, and a link to one fetches one part", async () => {
  const released = read("puzzles.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.equal(released.length, 342);
  for (const { id, rule, moves } of released) {
    const { position } = ALL.find((puzzle) => puzzle.id === id);
    assert.deepEqual(position, { rule, size: 15, moves: pointsNamed(moves, 15) });
  }
  const { collection, fetched } = openCollection();
  assert.deepEqual((await collection.withId("f596dc24")).line, points("G9 A15 G8"));
  assert.deepEqual([await collection.withId("../index"), fetched], [undefined, [4]]);
});

test("a newcomer gets a small puzzle from a part or two, and the puzzles follow the player's strength", async () => {
  for (const strength of [500, 1400]) {
    const { collection, fetched } = openCollection();
    assert.ok((await collection.next(NO_PROGRESS, [], NOON)).position.moves.length <= 14);
    assert.ok(fetched.length <= 2);
    let progress = NO_PROGRESS;
    for (let turn = 0; turn < 60; turn++) {
      const puzzle = await collection.next(progress, [], NOON);
      assert.ok(!(puzzle.id in progress.attempts) && puzzle.position.rule === "freestyle");
      if (turn >= 50) assert.ok(Math.abs(puzzle.rating - ratingOf(progress).rating) < 250);
      const time = NOON + turn;
      progress =
        puzzle.rating < strength
          ? withSolved(progress, puzzle, true, time)
          : withMiss(progress, puzzle, time);
    }
    assert.ok(Math.abs(ratingOf(progress).rating - strength) < 250);
  }
});

test("a chosen theme is served, even once all its puzzles are solved", async () => {
  const { collection } = openCollection();
  const solved = Object.fromEntries(ALL.map(({ id }) => [id, "clean"]));
  for (const theme of THEMES) {
    for (const progress of [NO_PROGRESS, { ...NO_PROGRESS, solved }]) {
      assert.ok((await collection.next({ ...progress, theme }, [], NOON)).themes.includes(theme));
    }
  }
});

test("a failed puzzle comes first on its day, unless it is skipped", async () => {
  const { collection } = openCollection();
  const [failed] = ALL;
  const progress = withMiss(NO_PROGRESS, failed, NOON);
  const isServed = async (skipped, hours) =>
    (await collection.next(progress, skipped, NOON + hours * 3_600_000)).id === failed.id;
  assert.deepEqual(
    [await isServed([], 1), await isServed([], 24), await isServed([failed.id], 24)],
    [false, true, false],
  );
});

test("a year has a different daily puzzle on each day, and the same for everyone", async () => {
  const year = async ({ collection }) => {
    const ids = [];
    for (let day = 20_000; day < 20_365; day++) ids.push((await collection.daily(day)).id);
    return ids;
  };
  const ids = await year(openCollection());
  assert.equal(new Set(ids).size, 365);
  assert.deepEqual(await year(openCollection()), ids);
});
