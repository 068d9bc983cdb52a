import assert from "node:assert/strict";
import { test } from "node:test";
import { names, points } from "#tests/games.js";
import { MOST_GAMES_LISTED, tally } from "../tally.ts";

const game = (id, moves, more) => ({
  id,
  rule: "renju",
  size: 15,
  line: String.fromCharCode(...points(moves).map((point) => point + 1)),
  ...{ result: null, black: "", white: "", event: "", date: "", ...more },
});
const GAMES = [
  game("plain", "H8 H9 J10 G7", { result: "black", black: "Ants Soosõrv", date: "1999" }),
  game("turned", "H8 H7 F6 I9", { result: "draw", white: "Ants Soosõrv", date: "2001" }),
  game("transposed", "J10 H9 H8 A1", { result: "white", black: "Ants", white: "Soosõrv" }),
  game("ended", "H8 G8 F10"),
  game("colours exchanged", "H9 H8 J10 G7"),
  game("short", "H8"),
  game("freestyle", "H8 H9 J10 G7", { rule: "freestyle" }),
];
const ask = (moves, name = "", side = "either", games = GAMES) =>
  tally(games, { rule: "renju", size: 15, moves: points(moves) }, { name, side });
const rows = ({ moves }) =>
  moves.map(
    ({ point, count, black, draw, white }) =>
      `${names([point])} ${count}: ${black} ${draw} ${white}`,
  );
const ids = ({ games }) => games.map(({ id }) => id);

test("a position's games come in any order and orientation, with their moves turned to fit", () => {
  const found = ask("H8 H9 J10");
  assert.deepEqual(ids(found), ["turned", "plain", "transposed", "ended"]);
  assert.deepEqual(rows(found), ["G7 2: 1 1 0", "A1 1: 0 0 1"]);
  assert.deepEqual(
    [found.total, found.otherRuleCount],
    [{ count: 4, black: 1, draw: 1, white: 1 }, 1],
  );
});

test("moves that are mirror images share a row", () => {
  assert.deepEqual(rows(ask("H8")), ["H9 3: 1 1 0"]);
});

test("a player is found by all the words of one name, on the side chosen", () => {
  assert.deepEqual(ids(ask("", "soosorv ANTS")), ["turned", "plain"]);
  assert.deepEqual(ids(ask("", "ants", "black")), ["plain", "transposed"]);
  assert.deepEqual(ids(ask("", "ants", "white")), ["turned"]);
});

test("only the latest games are listed, and all are counted", () => {
  const years = Array.from({ length: 50 }, (_, index) => String(1950 + ((index * 7) % 50)));
  const found = ask(
    "H8",
    "",
    "either",
    years.map((date) => game(date, "H8", { date })),
  );
  assert.deepEqual(ids(found), years.toSorted().reverse().slice(0, MOST_GAMES_LISTED));
  assert.equal(found.total.count, 50);
});
