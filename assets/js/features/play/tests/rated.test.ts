import assert from "node:assert/strict";
import { test } from "node:test";
import { gameOf } from "#tests/games.js";
import { descriptionOf } from "../../../game/game.ts";
import { FIRST_RATING, fairOpponent, rate } from "../../../game/rating.ts";
import { addMove, newGame, redo, resign, tableOf, undo } from "../model.ts";
import { matchedPlayer, ratedResult } from "../rated.ts";

const WON = "D8 A1 E8 A3 F8 A5 G8 A7 H8";

test("a result counts from the person's side, against the level's rating", () => {
  assert.deepEqual(ratedResult(gameOf(WON)), { opponent: 1500, score: 1 });
  assert.equal(ratedResult({ ...gameOf(WON), humanSide: "white" }).score, 0);
  assert.equal(ratedResult(resign(tableOf(gameOf("H8 H9"), false)).game).score, 0);
  const player = matchedPlayer(1033, "balanced");
  assert.deepEqual(player, { level: 2, style: "balanced", rating: 1033 });
  const matched = { ...gameOf(WON), players: { black: player, white: player } };
  assert.equal(ratedResult(matched).opponent, 1033);
});

test("the matched opponent is never the one that thinks by the clock", () => {
  assert.equal(matchedPlayer(3200, "balanced").level, 7);
});

test("a game from a position, or between others, is not rated", () => {
  const from = descriptionOf(gameOf(WON), 8);
  const table = addMove(tableOf(newGame(gameOf(""), from), false), { point: 112 }, 0);
  for (const game of [table.game, gameOf("H8"), { ...gameOf(WON), mode: "twoPlayers" }]) {
    assert.equal(ratedResult(game), null);
  }
});

test("a win after Undo is a draw, unless Redo put the moves back", () => {
  const table = tableOf(gameOf("D8 A1 E8 A3 F8 A5 G8 A7 O1 O3"), false);
  const scoreOf = (table) => ratedResult(addMove(table, { point: 112 }, 0).game).score;
  assert.deepEqual([undo(table), redo(undo(table))].map(scoreOf), [0.5, 1]);
});

test("a rating moves far at first, then less, and never freezes", () => {
  const steps = [];
  for (let standing = FIRST_RATING; steps.length < 200; ) {
    const next = rate(standing, standing.rating, steps.length % 2);
    steps.push(Math.abs(next.rating - standing.rating));
    standing = next;
  }
  assert.ok(steps[0] > 150 && steps[20] < 30 && steps[199] > 10, String(steps));
});

test("the matched opponent runs ahead of a streak, and settles where results are even", () => {
  const after = (...scores) => fairOpponent(FIRST_RATING, scores) - FIRST_RATING.rating;
  assert.deepEqual([after(), after(0.5, 0.5), after(1), after(0)], [0, 0, 70, -70]);
  assert.ok(after(1, 1, 1, 1, 1) > 250 && Math.abs(after(1, 0, 1, 0, 1, 0)) < 40);
  assert.equal(fairOpponent({ ...FIRST_RATING, rating: 50 }, [0, 0]), 0);
});
