import assert from "node:assert/strict";
import { test } from "node:test";
import { at, names, points } from "#tests/games.js";
import { symmetries } from "../../../../wasm/gomoku_ai.js";
import { undo } from "../../../game/history.ts";
import { flagIn, marksIn, toggleMark, withFlag, withoutMarks } from "../../../game/marks.ts";
import { fromRecord } from "../../../game/record.ts";
import { childrenOf, lineTo, studyOf } from "../../../game/tree.ts";
import { readGames } from "../../../storage/library/reading.ts";
import { studyMarks } from "../board-marks.ts";
import { layOut } from "../diagram.ts";
import * as model from "../model.ts";
import { MOST_TWINS, twinsOf } from "../twins.ts";

const deskOf = (sgf, ply) =>
  model.deskOf(fromRecord(readGames(new TextEncoder().encode(sgf)).games[0].record), ply);
const written = (properties) => properties.map(({ name, value }) => `${name}[${value}]`).join("");
const drawn = ({ present }) =>
  studyMarks(present).drawn.map(({ kind, point, text }) => `${text ?? kind} ${names([point])}`);

test("Rotate and Mirror turn every property that names a point, and leave the others", () => {
  const desk = deskOf("(;LB[aa:x:y];B[hh]TR[ab:cb]AR[ba:aa]5A[ig]N[aa]LB[zz:off])");
  const rotated = model.turnBoard(desk, "rotate");
  assert.deepEqual(
    rotated.present.game.tree.map(({ properties }) => written(properties)),
    ["LB[oa:x:y]", "TR[na:nc]AR[ob:oa]5A[ii]N[aa]LB[zz:off]"],
  );
  const mirrored = model.turnBoard(desk, "mirror");
  assert.match(written(mirrored.present.game.tree[1].properties), /^TR\[mb:ob]AR\[na:oa]/);
  assert.deepEqual(model.turnBoard(mirrored, "mirror").present.game.tree, desk.present.game.tree);
});

test("a mark replaces the one on its point, splits a rectangle, and goes if it is drawn again", () => {
  const { properties } = deskOf("(;B[hh]TR[aa:ca]AR[ba:hh]XY[ba])").present.game.tree[1];
  const circle = { kind: "circle", point: at("B15") };
  const once = toggleMark(properties, circle, 15);
  assert.equal(written(once), "TR[aa]TR[ca]AR[ba:hh]XY[ba]CR[ba]");
  assert.equal(written(toggleMark(once, circle, 15)), "TR[aa]TR[ca]AR[ba:hh]XY[ba]");
  assert.equal(written(withoutMarks(once, 15, () => true)), "XY[ba]");
  assert.deepEqual(marksIn([{ name: "TR", value: "pp" }], 15), []);
});

test("a move has one flag, and an edit that changes nothing is no step of Undo", () => {
  const desk = deskOf("(;B[hh]BM[2]TE[1])");
  const flagOf = ({ present }) => flagIn(present.game.tree[1].properties);
  const flagged = model.changeProperties(desk, (old) => withFlag(old, "!?"));
  assert.deepEqual([desk, flagged, undo(flagged)].map(flagOf), ["??", "!?", "??"]);
  assert.equal(written(flagged.present.game.tree[1].properties), "IT[]");
  assert.equal(
    model.changeProperties(desk, (old) => withoutMarks(old, 15, () => true)),
    desk,
  );
});

test("the next moves have their labels or flags, and a mirror image lends its own, turned", () => {
  const desk = deskOf(
    "(;B[hh](;W[hg];B[ig]LB[jf:a](;W[jf])(;W[gi]BM[1]))(;W[hi];B[gi]LB[gh:c][fj:no](;W[gh])(;W[fj])))",
    3,
  );
  assert.deepEqual(
    studyMarks(desk.present).next.map(({ point, kind }) => `${names([point])} ${kind}`),
    ["J10 shown", "G7 other", "I8 elsewhere"],
  );
  assert.deepEqual(drawn(desk), ["a J10", "? G7", "c I8"]);
});

test("twins are just the nodes whose stones match under some symmetry", () => {
  const choices = [...points("H8 G8 I8 H9 H7"), -1];
  let desk = model.deskOf(studyOf({ rule: "freestyle", size: 15, moves: [] }));
  const grow = (line) => {
    desk = model.follow(desk, 0, line);
    if (line.length === 4) return;
    for (const point of choices) if (point < 0 || !line.includes(point)) grow([...line, point]);
  };
  grow([]);
  const { tree } = desk.present.game;
  const maps = symmetries({ rule: "freestyle", size: 15, moves: [] });
  const keys = [...tree.keys()].map((node) =>
    maps.map((map) =>
      lineTo(tree, node)
        .map((point, ply) => `${ply % 2}:${map[point]}`)
        .sort()
        .join(),
    ),
  );
  let count = 0;
  for (let node = 0; node < tree.length; node += 7) {
    const expected = [...tree.keys()]
      .filter((other) => other !== node && keys[other].includes(keys[node][0]))
      .map((other) => [other, keys[other][0] !== keys[node][0]]);
    const twins = twinsOf(model.follow(desk, 0, lineTo(tree, node)).present);
    assert.deepEqual(
      twins.map((twin) => [twin.node, twin.isMirrored]),
      expected.slice(0, MOST_TWINS),
    );
    count += twins.length;
  }
  assert.ok(count > 100);
});

test("set-up stones that have no symmetry allow no mirror image", () => {
  const twins = (setUp) => twinsOf(deskOf(`(;${setUp}(;B[hg])(;B[gh]))`).present).length;
  assert.deepEqual([twins("AW[hh]"), twins("AW[ab]")], [1, 0]);
});

test("the diagram gives each branch a row, and marks what it leaves out", () => {
  const { present } = deskOf("(;B[hh](;W[hg];B[ig])(;W[ig](;B[aa])(;B[bb])))", 1);
  const spots = layOut(present).map(
    ({ node, col, row, hasMore }) =>
      `${names(lineTo(present.game.tree, node))} ${col},${row}${hasMore ? "+" : ""}`,
  );
  assert.deepEqual(spots, [
    " 0,0",
    "H8 1,0",
    "H8 H9 2,0",
    "H8 H9 I9 3,0",
    "H8 I9 2,1+",
    "H8 I9 A15 3,1",
  ]);
});

test("the children of a tree that grew are those of one that is indexed anew", () => {
  let desk = deskOf("(;B[hh];W[hg])");
  for (const line of ["H8 A1 B2", "C3", "H8 A2", "H8 H9 D4"])
    desk = model.follow(desk, 0, points(line));
  const children = (tree) => [...tree.keys()].map((node) => childrenOf(tree, node));
  const { tree } = desk.present.game;
  assert.deepEqual(children(tree), children([...tree]));
  assert.deepEqual(children(desk.past[0].game.tree), [[1], [2], []]);
});
