import assert from "node:assert/strict";
import { test } from "node:test";
import { goesOnFrom, type OtherGame } from "../../../game/other-game.ts";
import * as model from "../model.ts";

/** A game in which Black moves first, "win" wins, and "count" starts a count. */
const RULES: model.Rules = {
  standing({ moves }) {
    const [toMove, last] =
      moves.length % 2 ? (["white", "black"] as const) : (["black", "white"] as const);
    return {
      toMove,
      result: moves.at(-1) === "win" ? last : null,
      isCounting: moves.at(-1) === "count",
    };
  },
};

function after(moves: string, changes: Partial<OtherGame> = {}): model.Table {
  const player = { level: 1, style: "balanced" } as const;
  const players = { black: player, white: player };
  const game = model.newGame({
    rule: "go",
    size: 9,
    setup: {},
    mode: "humanVsAi",
    humanSide: "black",
    players,
  });
  return moves
    .split(" ")
    .reduce(model.addMove, model.tableOf(RULES, { ...game, ...changes }, false));
}

test("against the AI, Undo goes back to the person's last turn, and Redo returns", () => {
  for (const [moves, left] of [
    ["a b c", "a b"],
    ["a b c d", "a b"],
    ["a b win", "a b"],
    ["a b c win", "a b"],
  ]) {
    const undone = model.undo(after(moves));
    assert.deepEqual([undone.game.moves.join(" "), undone.game.result], [left, null]);
    assert.equal(model.redo(undone).game.moves.join(" "), moves);
  }
  assert.equal(model.undoneGame(after("a", { humanSide: "white" })), null);
});

test("nobody moves after a result or during a count", () => {
  assert.deepEqual(after("a win b").game.moves, ["a", "win"]);
  assert.deepEqual(after("a count b").game.moves, ["a", "count"]);
  assert.equal(model.isAiTurn(model.resign(after("a b c"))), false);
});

test("a count is undone on its own, and its dead stones go with the next Undo", () => {
  const counted = model.amend(after("a count"), { dead: ["a"], ending: "count", result: "white" });
  const { game } = model.undo(counted);
  assert.deepEqual([game.moves.length, game.dead, game.result], [2, ["a"], null]);
  assert.equal(model.undo(model.undo(counted)).game.dead, undefined);
});

test("another line of a finished or imported game is a new game", () => {
  const keepsId = (table: model.Table) =>
    model.addMove(model.undo(table), "x").game.id === table.game.id;
  assert.equal(keepsId(after("a b")), true);
  assert.equal(keepsId(after("a win")), false);
  assert.equal(keepsId(after("a b", { info: {} })), false);
  assert.equal(keepsId(model.amend(after("a b"), { ending: "record", result: "draw" })), false);
});

test("a step between two AIs is one move", () => {
  const paused = after("a", { mode: "aiVsAi" });
  assert.equal(model.isPaused(model.addMove(model.setPlayback(paused, "stepping"), "b")), true);
  assert.equal(model.isPaused(model.addMove(model.setPlayback(paused, "playing"), "b")), false);
});

test("a backup's game replaces only one that it goes on from", () => {
  const [short, long] = [after("a b").game, after("a b c").game];
  assert.equal(goesOnFrom(long, short), true);
  assert.equal(goesOnFrom(short, long), false);
  assert.equal(goesOnFrom(after("a x c").game, short), false);
  assert.equal(goesOnFrom(long, model.resign(after("a b")).game), false);
});
