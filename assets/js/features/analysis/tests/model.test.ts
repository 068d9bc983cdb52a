import assert from "node:assert/strict";
import { test } from "node:test";
import { names, points } from "#tests/games.js";
import { pointsOf } from "../../../game/game.ts";
import { redo, undo } from "../../../game/history.ts";
import { commentAt, lineFrom, studyOf } from "../../../game/tree.ts";
import * as model from "../model.ts";

const shownLine = ({ present }) => names(pointsOf(present.game));
const mainLine = ({ present }) => names(lineFrom(present.game.tree, 0));
const comments = ({ present }) => [1, 2, 3].map((ply) => commentAt(present.game, ply)).join();

const MAIN = model.deskOf(studyOf({ rule: "freestyle", size: 15, moves: points("H8 H9 J10") }));
const BRANCHED = model.follow(MAIN, 1, points("I9 G7"));

test("a move in the past starts a variation, and a known one follows its line with no edit", () => {
  assert.deepEqual([shownLine(BRANCHED), mainLine(BRANCHED)], ["H8 I9 G7", "H8 H9 J10"]);
  const back = model.follow(BRANCHED, 1, points("H9"));
  assert.deepEqual([shownLine(back), back.present.ply, back.past], ["H8 H9 J10", 2, BRANCHED.past]);
  assert.equal(model.differs(BRANCHED.present.game, back.present.game), false);
});

test("a comment stays with its move when a line is promoted, turned or deleted", () => {
  const promoted = model.promoteVariation(model.setComment(BRANCHED, "good"));
  assert.deepEqual([mainLine(promoted), comments(promoted)], ["H8 I9 G7", ",,good"]);
  const turned = model.turnBoard(promoted, "rotate");
  assert.deepEqual([mainLine(turned), comments(turned)], ["H8 I7 G9", ",,good"]);
  assert.equal(mainLine(model.turnBoard(promoted, "mirror")), "H8 G9 I7");

  const deleted = model.deleteVariation(model.showPly(promoted, 2));
  assert.deepEqual(
    [shownLine(deleted), deleted.present.ply, deleted.present.game.tree.length],
    ["H8 H9 J10", 1, 4],
  );
  assert.equal(undo(deleted).present.game, promoted.present.game);
});

test("each comment is one step for Undo and Redo, however many keys it took", () => {
  const typed = [1, 2, 3].reduce(
    (desk, ply) => ["a", `a${ply}`].reduce(model.setComment, model.showPly(desk, ply)),
    MAIN,
  );
  const once = undo(typed);
  assert.deepEqual([typed, once, undo(once), redo(once)].map(comments), [
    "a1,a2,a3",
    "a1,a2,",
    "a1,,",
    "a1,a2,a3",
  ]);
  assert.equal(undo(once).present.ply, 2);
  assert.equal(comments(undo(model.setComment(redo(once), "other"))), "a1,a2,a3");
});
