import assert from "node:assert/strict";
import { test } from "node:test";
import { gameOf, points } from "#tests/games.js";
import { studyOf } from "../../game/tree.ts";
import { decode, encode } from "../format.ts";
import { ANALYSIS_FORMAT, GAME_FORMAT } from "../game-formats.ts";
import { WebRecord } from "../web-record.ts";

const GAME = gameOf("H8 I9");
const stored = (data, version = GAME_FORMAT.version) => JSON.stringify({ version, data });

function memory(items = {}) {
  return {
    items,
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
  };
}

function open(storage) {
  const troubles = [];
  return {
    troubles,
    record: new WebRecord(
      () => storage,
      GAME_FORMAT,
      (each) => troubles.push(each),
    ),
  };
}

test("a game comes back as the same text, with fields that this version does not know", () => {
  const text = stored({ later: 1, ...GAME });
  assert.equal(encode(GAME_FORMAT, decode(GAME_FORMAT, text)), text);
});

const UNREADABLE = {
  "broken JSON": '{"version":2,',
  "an empty text": "",
  null: "null",
  "no version": JSON.stringify(GAME),
  "an older version": stored(GAME, 1),
  "a newer version": stored(GAME, 3),
  "an unknown rule": stored({ ...GAME, rule: "connect6" }),
  "an unknown level": stored({ ...GAME, players: { ...GAME.players, white: { level: 9 } } }),
  "a size out of range": stored({ ...GAME, size: 23 }),
  "a point off the board": stored({ ...GAME, moves: [{ point: 225 }] }),
  "an illegal move": stored(gameOf("H8 H8")),
  "a damaged search": stored({ ...GAME, moves: [{ point: 0, analysis: { depth: 3 } }] }),
};
for (const [name, text] of Object.entries(UNREADABLE)) {
  test(`a record with ${name} is kept, and new games are saved beside it`, () => {
    const storage = memory({ "gomoku.game": text });
    const first = open(storage);
    assert.equal(first.record.read(), null);
    first.record.write(GAME);
    assert.deepEqual(first.troubles, ["dataKept"]);
    assert.equal(storage.items["gomoku.game"], text);

    const second = open(storage);
    assert.deepEqual([second.record.read(), second.troubles], [GAME, []]);
  });
}

test("a record that a newer version writes from another tab is kept", () => {
  const storage = memory();
  const { record } = open(storage);
  record.write(GAME);
  storage.setItem("gomoku.game", stored("newer", 3));
  record.write(GAME);
  assert.deepEqual(storage.items, {
    "gomoku.game": stored("newer", 3),
    "gomoku.game.2": stored(GAME),
  });
});

test("full storage is reported once, and saving resumes when there is room", () => {
  const storage = memory();
  const { setItem } = storage;
  const { record, troubles } = open(storage);
  storage.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  assert.deepEqual([record.write(GAME), record.write(GAME)], [false, false]);
  storage.setItem = setItem;
  assert.deepEqual([record.write(GAME), troubles], [true, ["storageFailed"]]);
  assert.deepEqual(open(storage).record.read(), GAME);
});

test("a stored analysis must be a tree that holds its line", () => {
  const study = studyOf({ rule: "renju", size: 15, moves: points("H8 I9 G7") });
  const read = (tree) => decode(ANALYSIS_FORMAT, encode(ANALYSIS_FORMAT, { ...study, tree }));
  assert.deepEqual(read(study.tree).tree, study.tree);
  const offBoard = [...study.tree, { parent: 0, point: 225 }];
  const loop = study.tree.with(1, { parent: 2, point: 0 });
  for (const tree of [undefined, [], study.tree.slice(0, 3), offBoard, loop]) {
    assert.equal(read(tree), null);
  }
});
