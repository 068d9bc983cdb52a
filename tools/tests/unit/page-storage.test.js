import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_SETTINGS } from "../../../assets/js/state/settings.js";
import { GAME_FORMAT, SETTINGS_FORMAT } from "../../../assets/js/storage/formats.js";
import { Slot } from "../../../assets/js/storage/slot.js";
import { analysisOf, gameOf, memoryStorage } from "./page-support.js";

const GAME = gameOf("H8 I9");
const record = (data, version = GAME_FORMAT.version) => JSON.stringify({ version, data });

function open(storage, format = GAME_FORMAT) {
  const notices = [];
  return {
    notices,
    slot: new Slot(
      () => storage,
      format,
      (notice) => notices.push(notice),
    ),
  };
}

test("a game comes back as it was saved, with its searches", () => {
  const storage = memoryStorage();
  const game = { ...GAME, moves: [{ point: 112, analysis: analysisOf({ winIn: -4 }) }] };
  open(storage).slot.write(game);
  const { slot, notices } = open(storage);
  assert.deepEqual(slot.read(), game);
  assert.deepEqual(notices, []);
});

const UNREADABLE = {
  "broken JSON": '{"version":2,',
  "an empty text": "",
  null: "null",
  "no version": JSON.stringify(GAME),
  "an older version": record(GAME, 1),
  "a newer version": record(GAME, 3),
  "an unknown rule": record({ ...GAME, rule: "caro" }),
  "an unknown level": record({ ...GAME, players: { ...GAME.players, white: { level: 9 } } }),
  "a size out of range": record({ ...GAME, size: 23 }),
  "a point off the board": record({ ...GAME, moves: [{ point: 225 }] }),
  "a damaged search": record({ ...GAME, moves: [{ point: 0, analysis: { depth: 3 } }] }),
};
for (const [name, text] of Object.entries(UNREADABLE)) {
  test(`a record with ${name} is kept, and new games are saved beside it`, () => {
    const storage = memoryStorage({ "gomoku.game": text });
    const first = open(storage);
    assert.equal(first.slot.read(), null);
    first.slot.write(GAME);
    assert.deepEqual(first.notices, ["dataKept"]);
    assert.equal(storage.items["gomoku.game"], text);

    const second = open(storage);
    assert.deepEqual(second.slot.read(), GAME);
    assert.deepEqual(second.notices, []);
  });
}

test("a record that a newer version writes from another tab is kept", () => {
  const storage = memoryStorage();
  const { slot } = open(storage);
  slot.write(GAME);
  storage.setItem("gomoku.game", record("newer", 3));
  slot.write(GAME);
  assert.deepEqual(storage.items, {
    "gomoku.game": record("newer", 3),
    "gomoku.game.2": record(GAME, 2),
  });
});

test("blocked storage is reported once, and throws nothing", () => {
  const notices = [];
  const blocked = () => {
    throw new DOMException("denied", "SecurityError");
  };
  const slot = new Slot(blocked, GAME_FORMAT, (notice) => notices.push(notice));
  assert.equal(slot.read(), null);
  slot.write(GAME);
  slot.write(GAME);
  assert.deepEqual(notices, ["storageFailed"]);
});

test("full storage is reported, and saving resumes when there is room", () => {
  const storage = memoryStorage();
  const { setItem } = storage;
  const { slot, notices } = open(storage);
  storage.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  slot.write(GAME);
  storage.setItem = setItem;
  slot.write(GAME);
  assert.deepEqual(notices, ["storageFailed"]);
  assert.deepEqual(open(storage).slot.read(), GAME);
});

test("settings from before an upgrade stay, and new ones take their defaults", () => {
  const read = (data) =>
    open(memoryStorage({ "gomoku.settings": record(data, 1) }), SETTINGS_FORMAT).slot.read();
  assert.deepEqual(read({ theme: "dark" }), { ...DEFAULT_SETTINGS, theme: "dark" });
  for (const bad of [{ thinkTimeMs: -1 }, { language: "xx" }, "dark", [], null]) {
    assert.equal(read(bad), null);
  }
});
