// The unsaved edits of a large study, node by node. A closing page has no time to compare its texts.

import * as v from "valibot";
import type { Game } from "../../game/game.ts";
import { count, gameSchema, nodeSchema } from "../../game/schema.ts";
import type { Tree } from "../../game/tree.ts";

/** Web Storage is small. */
const MOST_CHANGES = 2000;

export const editsSchema = v.object({
  id: v.string(),
  savedAt: count,
  /** They apply to the text with this fingerprint, or to the record that was saved at `inFlightAt`. */
  base: v.string(),
  inFlightAt: v.optional(count),
  /** Its tree is empty. */
  study: v.custom<Game>((data) => v.is(gameSchema, data)),
  length: count,
  changes: v.array(v.tuple([count, nodeSchema])),
});
export type Edits = v.InferOutput<typeof editsSchema>;
type Changes = Pick<Edits, "length" | "changes">;

/** What makes `tree` from any one of `bases`. Gives null if that is too much to note down. */
export function changesFrom(bases: Tree[], tree: Tree): Changes | null {
  const changes: Changes["changes"] = [];
  for (let index = 0; index < tree.length; index++) {
    if (bases.every((base) => base[index] === tree[index])) continue;
    if (changes.push([index, tree[index]]) > MOST_CHANGES) return null;
  }
  return { length: tree.length, changes };
}

export function applyEdits(base: Tree, { length, changes }: Changes): Tree {
  const tree = base.slice(0, length);
  for (const [index, node] of changes) tree[index] = node;
  return tree;
}
