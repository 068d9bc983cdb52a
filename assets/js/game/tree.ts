// Variations and comments. The tree is flat, so nothing recurses however long a line is.

import { type Description, type Game, gameFrom, newId, type Point } from "./game.ts";
import { PASS } from "./schema.ts";

/**
 * The root is first, with no point. Any other node comes after its parent, and a node's first
 * child continues the main line.
 */
export type Tree = NonNullable<Game["tree"]>;

export type Node = Tree[number];
export type Property = NonNullable<Node["properties"]>[number];

/** A game with variations. Its moves are the line of the tree that is on show. */
export type Study = Game & { tree: Tree };

/** Only passes can make a line longer than the board has points. The page shows this much of one. */
const LONGEST_LINE = 1000;

/** A tree with more nodes is too large for Web Storage, and for the page to serialise in one go. */
const LARGE_NODES = 20_000;

/** For each node, its first child and then its next sibling. 0 stands for none. */
const linksByTree = new WeakMap<Tree, Int32Array>();

export function isLarge({ tree }: Pick<Game, "tree">): boolean {
  return tree !== undefined && tree.length > LARGE_NODES;
}

export function treeOfLine(line: Point[]): Tree {
  return [{ parent: 0 }, ...line.map((point, parent) => ({ parent, point }))];
}

/** A new study, which so far has the described line alone. */
export function studyOf(description: Description): Study {
  return { ...gameFrom(description, "analysis"), id: newId(), tree: treeOfLine(description.moves) };
}

export function childrenOf(tree: Tree, node: number): number[] {
  const [links, children] = [linksOf(tree), [] as number[]];
  for (let child = links[2 * node]; child > 0; child = links[2 * child + 1]) children.push(child);
  return children;
}

/** The root, then the node of each move of the line on show, as far as the tree has them. */
export function pathOf({ tree, moves }: Study): number[] {
  const path = [0];
  for (const { point } of moves) {
    const next = childrenOf(tree, path[path.length - 1]).find((node) => tree[node].point === point);
    if (next === undefined) break;
    path.push(next);
  }
  return path;
}

export function nodeAt(study: Study, ply: number): number {
  return pathOf(study)[ply];
}

/** The moves that lead to `node`. */
export function lineTo(tree: Tree, node: number): Point[] {
  const line = [];
  for (let at = node; at > 0; at = tree[at].parent) line.push(tree[at].point ?? PASS);
  return line.reverse();
}

/** The points of `node` and of the main line below it. */
export function lineFrom(tree: Tree, node: number | undefined, longest = LONGEST_LINE): Point[] {
  const line = [];
  for (let at = node; at !== undefined && line.length < longest; at = childrenOf(tree, at)[0]) {
    const { point } = tree[at];
    if (point !== undefined) line.push(point);
  }
  return line;
}

/** Shows `line`, if the tree has it. */
export function withLine(study: Study, line: Point[]): Study {
  const shown = { ...study, moves: line.map((point) => ({ point })) };
  return pathOf(shown).length === line.length + 1 ? shown : study;
}

/** Shows the line in which `point` follows `ply` moves, and adds it if it is new. */
export function branch(study: Study, ply: number, point: Point): Study {
  if (study.moves[ply]?.point === point) return study;
  const [old, parent] = [study.tree, pathOf(study)[ply]];
  const known = childrenOf(old, parent).find((node) => old[node].point === point);
  const tree = known === undefined ? withLeaf(old, { parent, point }) : old;
  return continued({ ...study, tree }, ply, known ?? old.length);
}

/** Removes the move that made `ply`, with all that follows it. */
export function prune(study: Study, ply: number): Study {
  const [old, cut] = [study.tree, pathOf(study)[ply]];
  const [tree, places] = [old.slice(0, cut), new Int32Array(old.length).fill(-1)];
  for (let index = cut + 1; index < old.length; index++) {
    const node = old[index];
    const parent = node.parent < cut ? node.parent : places[node.parent];
    if (parent >= 0) places[index] = tree.push({ ...node, parent }) - 1;
  }
  const pruned = { ...study, tree };
  return continued(pruned, ply - 1, childrenOf(tree, pathOf(pruned)[ply - 1])[0]);
}

/** Makes the line on show the main line. */
export function promote(study: Study): Study {
  const [old, path] = [study.tree, new Set(pathOf(study))];
  const shownFirst = (a: number, b: number) => Number(path.has(b)) - Number(path.has(a));
  return { ...study, tree: rebuild(old, (node) => childrenOf(old, node).toSorted(shownFirst)) };
}

export function isMainLine(study: Study): boolean {
  const { tree } = study;
  return pathOf(study).every(
    (node) => node === 0 || childrenOf(tree, tree[node].parent)[0] === node,
  );
}

export function commentAt(study: Study, ply: number): string {
  return study.tree[pathOf(study)[ply]].comment ?? "";
}

export function withComment(study: Study, ply: number, comment: string): Study {
  return withNotes(study, ply, { comment: comment || undefined });
}

/** Changes the node of the position after `ply` moves. */
export function withNotes(
  study: Study,
  ply: number,
  notes: Pick<Node, "comment" | "properties">,
): Study {
  const [old, node] = [study.tree, nodeAt(study, ply)];
  const tree = old.slice();
  tree[node] = { ...old[node], ...notes };
  // The shape is the same, and typing in a large tree must not index it again at every key.
  linksByTree.set(tree, linksOf(old));
  return { ...study, tree };
}

function linksOf(tree: Tree): Int32Array {
  let links = linksByTree.get(tree);
  if (!links) {
    links = new Int32Array(2 * tree.length);
    for (let index = tree.length - 1; index > 0; index--) {
      const { parent } = tree[index];
      links[2 * index + 1] = links[2 * parent];
      links[2 * parent] = index;
    }
    linksByTree.set(tree, links);
  }
  return links;
}

function withLeaf(old: Tree, leaf: Node): Tree {
  const [tree, links] = [old.concat([leaf]), new Int32Array(2 * old.length + 2)];
  const elder = childrenOf(old, leaf.parent).at(-1);
  links.set(linksOf(old));
  links[elder === undefined ? 2 * leaf.parent : 2 * elder + 1] = old.length;
  linksByTree.set(tree, links);
  return tree;
}

/** Keeps `ply` moves, and goes on from `node` along the main line. */
function continued(study: Study, ply: number, node: number | undefined): Study {
  const rest = lineFrom(study.tree, node).map((point) => ({ point }));
  return { ...study, moves: [...study.moves.slice(0, ply), ...rest] };
}

/** A tree of the nodes that `keptChildren` leads to, in its order. */
function rebuild(old: Tree, keptChildren: (node: number) => number[]): Tree {
  const [tree, origins] = [[old[0]], [0]];
  for (let parent = 0; parent < tree.length; parent++) {
    for (const child of keptChildren(origins[parent])) {
      tree.push({ ...old[child], parent });
      origins.push(child);
    }
  }
  return tree;
}
