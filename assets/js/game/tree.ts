// Variations and comments. The tree is flat, so nothing recurses however long a line is.

import { type Description, type Game, gameFrom, newId, type Point } from "./game.ts";

/**
 * The root is first, with no point. Any other node comes after its parent, and a node's first
 * child continues the main line.
 */
export type Tree = NonNullable<Game["tree"]>;

/** A game with variations. Its moves are the line of the tree that is on show. */
export type Study = Game & { tree: Tree };

/** Only passes can make a line longer than the board has points. The page shows this much of one. */
const LONGEST_LINE = 1000;

const childLists = new WeakMap<Tree, number[][]>();

export function treeOfLine(line: Point[]): Tree {
  return [{ parent: 0 }, ...line.map((point, parent) => ({ parent, point }))];
}

/** A new study, which so far has the described line alone. */
export function studyOf(description: Description): Study {
  return { ...gameFrom(description, "analysis"), id: newId(), tree: treeOfLine(description.moves) };
}

export function childrenOf(tree: Tree, node: number): number[] {
  let children = childLists.get(tree);
  if (!children) {
    children = [];
    for (let index = 1; index < tree.length; index++) {
      const { parent } = tree[index];
      children[parent] ??= [];
      children[parent].push(index);
    }
    childLists.set(tree, children);
  }
  return children[node] ?? [];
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
  const tree = known === undefined ? [...old, { parent, point }] : old;
  return continued({ ...study, tree }, ply, known ?? old.length);
}

/** Removes the move that made `ply`, with all that follows it. */
export function prune(study: Study, ply: number): Study {
  const [old, cut] = [study.tree, pathOf(study)[ply]];
  const tree = rebuild(old, (node) => childrenOf(old, node).filter((child) => child !== cut));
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
  const [old, node] = [study.tree, pathOf(study)[ply]];
  const tree = old.with(node, { ...old[node], comment: comment || undefined });
  // The shape is the same, and typing in a large tree must not index it again at every key.
  const children = childLists.get(old);
  if (children) childLists.set(tree, children);
  return { ...study, tree };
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
