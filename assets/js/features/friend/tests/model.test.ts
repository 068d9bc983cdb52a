import assert from "node:assert/strict";
import { test } from "node:test";
import { at, gameOf, names } from "#tests/games.js";
import { pointsOf } from "../../../game/game.ts";
import { RULES } from "../../../game/schema.ts";
import { checksum } from "../../../storage/checksum.ts";
import { itemOf, readItem, resigned } from "../link.ts";
import { receive, withDraft } from "../model.ts";

const ID = "friend-0123456789ab";
const FOUR = "H8 A1 I8 A2 J8 A3 K8 B5";
const mine = (moves, setup = {}) => gameOf(moves, { id: ID, mode: "twoPlayers", ...setup });
const linked = (game) => readItem(itemOf(game));
const signed = (body) => `${body}-${checksum(body)}`;

function arrival(known, game) {
  const { game: shown, remark } = receive(known, linked(game));
  return [names(pointsOf(shown)), shown.humanSide, remark];
}

test("the checksum is FNV-1a, and a link of version 1 opens as its addressee's game", () => {
  assert.equal(checksum("foobar"), "bf9cf968");
  const item = signed("1-0123456789ab-renju-15-h8i9j10-play");
  const game = readItem(item);
  assert.deepEqual(
    [game.id, game.rule, game.size, names(pointsOf(game)), game.humanSide],
    [ID, "renju", 15, "H8 I9 J10", "white"],
  );
  assert.equal(itemOf(game), item);
});

test("a link keeps its rule, even one whose name has a hyphen", () => {
  for (const rule of RULES) assert.equal(linked(mine("H8 I9", { rule })).rule, rule);
});

test("every cut and every changed letter is detected, and what is added is harmless", () => {
  const item = itemOf(resigned(mine("H8 I9 J10 A15"), "white"));
  for (let length = 0; length < item.length; length++) {
    assert.equal(readItem(item.slice(0, length)), "damaged");
    const letter = item[length] === "a" ? "b" : "a";
    assert.equal(readItem([...item].with(length, letter).join("")), "damaged");
  }
  for (const tail of [".", ")", "%E3%80%82", "?utm_source=chat", "&fbclid=a-1", "abc"]) {
    assert.deepEqual(readItem(item + tail), readItem(item));
  }
});

test("a link that breaks the rules is damaged, and a later version is told apart", () => {
  for (const rest of ["h8h8-play", "p8-play", "h16-play", "h8-won", "h8x-play"]) {
    assert.equal(readItem(signed(`1-0123456789ab-renju-15-${rest}`)), "damaged", rest);
  }
  assert.equal(readItem("2-anything"), "newer");
});

test("an invitation opens at once, and an unknown later link asks for the colour", () => {
  assert.deepEqual(arrival(null, mine("")), ["", "black", undefined]);
  assert.deepEqual(arrival(null, mine("H8")), ["H8", "white", undefined]);
  assert.equal(arrival(null, mine("H8 I9"))[2], "askSide");
});

test("no link changes the player's colour or takes a move away", () => {
  const known = mine("H8 I9 J10");
  for (const [moves, expected, remark] of [
    ["H8 I9 J10 K11", "H8 I9 J10 K11", undefined],
    ["H8 I9 J10", "H8 I9 J10", undefined],
    ["H8 I9", "H8 I9 J10", "oldLink"],
    ["H8", "H8 I9 J10", "oldLink"],
    ["H8 G9 J10 K11", "H8 I9 J10", "conflict"],
    ["H8 I9 J10 K11 A1", "H8 I9 J10 K11 A1", "askSide"],
    ["H8 I9 J10 K11 A1 A2", "H8 I9 J10 K11 A1 A2", "movedElsewhere"],
  ]) {
    assert.deepEqual(arrival(known, mine(moves)), [expected, "black", remark], moves);
  }
  assert.equal(arrival(known, mine("H8 I9 J10 K11", { rule: "renju" }))[2], "conflict");
});

test("a resignation outlasts older links, and can cross with a move", () => {
  const gaveUp = resigned(mine("H8 I9"), "white");
  const { game, remark } = receive(mine("H8 I9 J10"), linked(gaveUp));
  assert.deepEqual([game.moves.length, game.ending.winner, remark], [3, "black", undefined]);
  assert.deepEqual(receive(game, linked(mine("H8 I9 J10"))), { game, remark: "oldLink" });

  const won = mine(`${FOUR} L8`);
  assert.equal(receive(won, linked(resigned(mine(FOUR), "white"))).game, won);
});

test("an unsent move counts only on the turn for which it was made", () => {
  const draft = { ply: 2, point: at("J10") };
  assert.equal(names(pointsOf(withDraft(mine("H8 I9"), draft))), "H8 I9 J10");
  for (const game of [mine("H8 I9 A1 A2"), mine("H8 J10"), mine("H8 I9", { humanSide: "white" })]) {
    assert.equal(withDraft(game, draft), game);
  }
});
