// A large tree as pieces of JSON. It crosses between the page and a worker in that form, and the page
// reads or writes a few pieces at a time, so that it never stops for long.

import type { Study, Tree } from "../../game/tree.ts";
import { nextTask } from "../../ui/next-task.ts";
import { textOf } from "./record.ts";

const PIECE_NODES = 4096;
const SLICE_MS = 10;

/** A large study's tree, and the fingerprint of the text in its record. */
export interface Packed {
  pieces: Blob[];
  fingerprint: string;
}

/** It takes from `earlier` the pieces that have not changed. */
export async function pack(tree: Tree, earlier?: { tree: Tree; pieces: Blob[] }): Promise<Blob[]> {
  const pieces: Blob[] = [];
  let restedAt = performance.now();
  for (let from = 0; from < tree.length; from += PIECE_NODES) {
    const [nodes, old] = [tree, earlier?.tree].map(
      (each) => each?.slice(from, from + PIECE_NODES) ?? [],
    );
    const isSame = nodes.length === old.length && nodes.every((node, at) => node === old[at]);
    const kept = isSame ? earlier?.pieces[pieces.length] : undefined;
    pieces.push(kept ?? new Blob([JSON.stringify(nodes).slice(1, -1)]));
    if (performance.now() - restedAt < SLICE_MS) continue;
    await nextTask();
    restedAt = performance.now();
  }
  return pieces;
}

export async function unpack(pieces: Blob[]): Promise<Tree> {
  const tree: Tree = [];
  for (const piece of pieces) tree.push(...JSON.parse(`[${await piece.text()}]`));
  return tree;
}

/** The same text as `textOf(study)`. */
export function textOfPieces(study: Study, pieces: Blob[]): Blob {
  // No string holds these marks, since JSON escapes a string's quotes.
  const [before, after] = textOf({ ...study, tree: [] }).split('"tree":[]');
  const parted = pieces.flatMap((piece, index) => (index > 0 ? [",", piece] : [piece]));
  return new Blob([before, '"tree":[', ...parted, "]", after]);
}
