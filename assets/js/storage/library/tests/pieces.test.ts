import assert from "node:assert/strict";
import { test } from "node:test";
import { studyOf } from "../../../game/tree.ts";
import { applyEdits, changesFrom } from "../edits.ts";
import { pack, textOfPieces, unpack } from "../pieces.ts";
import { textOf } from "../record.ts";

const TREE = Array.from({ length: 10_000 }, (_, index) => ({
  parent: index >> 3,
  point: index % 225,
}));

test("pieces give the tree back, and the very text of its study", async () => {
  const tree = TREE.with(4096, { parent: 1, point: 2, comment: '五 \ud800 "tree":[]' });
  const study = {
    ...studyOf({ rule: "renju", size: 15, moves: [] }),
    tree,
    info: { tree: '"tree":[]' },
  };
  const pieces = await pack(tree);
  assert.deepEqual(await unpack(pieces), tree);
  assert.equal(await textOfPieces(study, pieces).text(), textOf(study));
});

test("packing again writes only the pieces that changed", async () => {
  const earlier = { tree: TREE, pieces: await pack(TREE) };
  const tree = TREE.with(5, { parent: 0, point: 9 }).slice(0, -1);
  const pieces = await pack(tree, earlier);
  assert.deepEqual(
    pieces.map((piece, at) => piece === earlier.pieces[at]),
    [false, true, false],
  );
  assert.deepEqual(await unpack(pieces), tree);
});

test("edits make the same tree whether or not the save before them was finished", () => {
  const inFlight = [...TREE.with(7, { ...TREE[7], comment: "undone" }), { parent: 1, point: 1 }];
  const tree = TREE.with(9, { ...TREE[9], comment: "new" });
  const changes = changesFrom([TREE, inFlight], tree);
  assert.equal(changes.changes.length, 2);
  for (const base of [TREE, inFlight]) assert.deepEqual(applyEdits(base, changes), tree);
  assert.equal(changesFrom([TREE], structuredClone(TREE)), null);
});
