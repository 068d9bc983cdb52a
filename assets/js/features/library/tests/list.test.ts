import assert from "node:assert/strict";
import { test } from "node:test";
import { readCatalogues } from "../../../../../tools/build/catalogues.js";
import { language } from "../../../i18n/language.ts";
import { addCatalogue } from "../../../i18n/messages.ts";
import { search } from "../search.ts";
import { windowOf } from "../virtual-list.tsx";

const FACTS = { mode: "analysis", rule: "renju", size: 15, moves: 1, result: null, players: "" };
const entry = (id, facts, name = "") => ({
  id,
  name,
  savedAt: 0,
  order: 0,
  facts: { ...FACTS, ...facts },
});
const ENTRIES = [
  entry("a", {
    players: "Ants Soosõrv – 曹冬",
    result: "white",
    event: "World Cup",
    date: "2011-08",
  }),
  entry("b", { fileName: "club.sgf", title: "Final", size: 19, result: "draw" }, "Renamed"),
  { id: "c", name: "", savedAt: 0, order: 0, facts: null },
];
const idsOf = async (query) => (await search(ENTRIES, query)).map(({ id }) => id).join("");

test("a search needs every word, in any order, case or width, and with or without accents", async () => {
  const expected = {
    " ": "abc",
    "cup SOOSORV": "a",
    曹: "a",
    "２０１１": "a",
    "white wins": "a",
    "draw 19x19 club.sgf": "b",
    "final renamed": "b",
    "cup club": "",
    renju: "ab",
    cannot: "c",
  };
  for (const [query, ids] of Object.entries(expected)) assert.equal(await idsOf(query), ids, query);
});

test("a search follows the page's language", async (context) => {
  assert.equal(await idsOf("renju"), "ab");
  context.after(() => (language.value = "en"));
  addCatalogue("zh-Hans", readCatalogues()["zh-Hans"]);
  language.value = "zh-Hans";
  assert.deepEqual([await idsOf("renju"), await idsOf("连珠")], ["", "ab"]);
});

test("the rows that are drawn fill the view at any length, and the last can be reached", () => {
  const [rowPx, viewPx] = [68, 600];
  for (const count of [9, 100, 100_000, 500_000]) {
    const { height } = windowOf(count, rowPx, viewPx, 0);
    assert.ok(height < 17_000_000, "Firefox allows no taller element");
    for (const share of [0, 0.37, 1]) {
      const scrollTop = share * (height - viewPx);
      const { first, end, shift } = windowOf(count, rowPx, viewPx, scrollTop);
      assert.ok(end - first < 25);
      assert.ok(first * rowPx + shift <= scrollTop);
      assert.ok(end * rowPx + shift >= scrollTop + viewPx);
      if (share === 1) assert.deepEqual([end, end * rowPx + shift], [count, height]);
    }
  }
});
