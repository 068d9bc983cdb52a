import assert from "node:assert/strict";
import { test } from "node:test";
import { gameOf } from "#tests/games.js";
import { byOpening, costliest, faultsIn, ownGame, tally } from "../insights.ts";

const stated = (moves, result, date = "") => ({ ...gameOf(moves), info: { result, date } });

test("a game counts by the result on its board or in its file, and by its own date", () => {
  assert.equal(ownGame(gameOf("H8 H9"), "black", 5), null);
  assert.equal(ownGame(gameOf("D8 A1 E8 A3 F8 A5 G8 A7 H8"), "white", 5).score, 0);
  const dated = ownGame(stated("H8 H9", "W+R", "2019.03.04"), "white", 5);
  assert.deepEqual([dated.score, dated.playedAt], [1, new Date(2019, 2, 4).getTime()]);
  assert.equal(ownGame(stated("H8", "0", "03/04/2019"), "white", 5).playedAt, 5);
});

test("mirror images are one opening, and each colour counts apart", () => {
  const games = [
    ownGame(stated("H8 H9 I9", "B+"), "white", 0),
    ownGame(stated("H8 H9 I9", "B+"), "black", 0),
    ownGame(stated("H8 G8 G7", "0"), "black", 0),
    ownGame(stated("A1 H9 I9", "W+"), "black", 0),
  ];
  assert.deepEqual(
    byOpening(games).map(({ opening, side, games }) => [opening.code, side, tally(games)]),
    [
      ["D4", "black", { won: 1, lost: 0, drawn: 1 }],
      ["D4", "white", { won: 0, lost: 1, drawn: 0 }],
    ],
  );
});

test("causes rank by what they cost the player, not by their number or the opponent's errors", () => {
  const error = (cause, loss) => ({ explanation: { cause }, loss });
  const moves = [
    error("wastedFour", 0.125),
    error("foul", 1),
    error("wastedFour", 0.125),
    null,
    error("unblockedThree", 0.5),
  ];
  const own = ownGame(stated("H8 H9 I9 A1 A2", "W+R"), "black", 0);
  const faults = faultsIn(own, { moves, accuracy: [40, 90] });
  assert.equal(faults.accuracy, 40);
  assert.deepEqual(costliest([faults]), [
    { cause: "unblockedThree", times: 1, loss: 0.5 },
    { cause: "wastedFour", times: 2, loss: 0.25 },
  ]);
});
