// Variations and comments. The tree is flat, so nothing recurses however long a line is.

/** @import { Game, Point } from "./game.js" */

/** @typedef {{ name: string, value: string }} Property A label, a mark or the like from a file, in SGF's terms. */

/**
 * The root is first, with no point. Any other node comes after its parent, and a node's first
 * child continues the main line.
 * @typedef {{ parent: number, point?: Point, comment?: string, properties?: Property[] }[]} Tree
 */

/** Only passes can make a line longer than the board has points. The page shows this much of one. */
const LONGEST_LINE = 1000;

/** @type {WeakMap<Tree, number[][]>} */
const CHILDREN = new WeakMap();

/**
 * @param {Point[]} line
 * @returns {Tree}
 */
export function treeOfLine(line) {
  return [{ parent: 0 }, ...line.map((point, parent) => ({ parent, point }))];
}

/**
 * @param {Tree} tree
 * @param {number} node
 * @returns {number[]}
 */
export function childrenOf(tree, node) {
  let children = CHILDREN.get(tree);
  if (!children) {
    children = [];
    for (let index = 1; index < tree.length; index++) {
      const { parent } = tree[index];
      children[parent] ??= [];
      children[parent].push(index);
    }
    CHILDREN.set(tree, children);
  }
  return children[node] ?? [];
}

/**
 * The root, then the node of each move of the line on show, as far as the tree has them.
 * @param {Game} game
 */
export function pathOf({ tree = [], moves }) {
  const path = [0];
  for (const { point } of moves) {
    const next = childrenOf(tree, path[path.length - 1]).find((node) => tree[node].point === point);
    if (next === undefined) break;
    path.push(next);
  }
  return path;
}

/**
 * The points of `node` and of the main line below it.
 * @param {Tree} tree
 * @param {number} node
 */
export function lineFrom(tree, node, longest = LONGEST_LINE) {
  const line = [];
  for (let at = node; at !== undefined && line.length < longest; at = childrenOf(tree, at)[0]) {
    const { point } = tree[at];
    if (point !== undefined) line.push(point);
  }
  return line;
}

/**
 * Shows the line in which `point` follows `ply` moves, and adds it if it is new.
 * @param {Game} game
 * @param {number} ply
 * @param {Point} point
 * @returns {Game}
 */
export function branch(game, ply, point) {
  if (game.moves[ply]?.point === point) return game;
  const [old, parent] = [game.tree ?? [], pathOf(game)[ply]];
  const known = childrenOf(old, parent).find((node) => old[node].point === point);
  const tree = known === undefined ? [...old, { parent, point }] : old;
  return withLine(game, tree, ply, lineFrom(tree, known ?? old.length));
}

/**
 * Removes the move that made `ply`, with all that follows it.
 * @param {Game} game
 * @param {number} ply
 * @returns {Game}
 */
export function prune(game, ply) {
  const [old, path] = [game.tree ?? [], pathOf(game)];
  const tree = rebuild(old, (node) => childrenOf(old, node).filter((child) => child !== path[ply]));
  const [next] = childrenOf(tree, pathOf({ ...game, tree })[ply - 1]);
  return withLine(game, tree, ply - 1, next === undefined ? [] : lineFrom(tree, next));
}

/**
 * Makes the line on show the main line.
 * @param {Game} game
 * @returns {Game}
 */
export function promote(game) {
  const [old, path] = [game.tree ?? [], new Set(pathOf(game))];
  /** @type {(a: number, b: number) => number} */
  const shownFirst = (a, b) => Number(path.has(b)) - Number(path.has(a));
  return { ...game, tree: rebuild(old, (node) => childrenOf(old, node).toSorted(shownFirst)) };
}

/** @param {Game} game */
export function isMainLine(game) {
  const tree = game.tree ?? [];
  return pathOf(game).every(
    (node) => node === 0 || childrenOf(tree, tree[node].parent)[0] === node,
  );
}

/**
 * @param {Game} game
 * @param {number} ply
 * @param {string} comment
 * @returns {Game}
 */
export function withComment(game, ply, comment) {
  const [tree, node] = [game.tree ?? [], pathOf(game)[ply]];
  return { ...game, tree: tree.with(node, { ...tree[node], comment: comment || undefined }) };
}

/**
 * @param {Game} game
 * @param {Tree} tree
 * @param {number} ply The moves that stay.
 * @param {Point[]} rest
 * @returns {Game}
 */
function withLine(game, tree, ply, rest) {
  return {
    ...game,
    tree,
    moves: [...game.moves.slice(0, ply), ...rest.map((point) => ({ point }))],
  };
}

/**
 * A tree of the nodes that `keptChildren` leads to, in its order.
 * @param {Tree} old
 * @param {(node: number) => number[]} keptChildren
 * @returns {Tree}
 */
function rebuild(old, keptChildren) {
  const [tree, origins] = [[old[0]], [0]];
  for (let parent = 0; parent < tree.length; parent++) {
    for (const child of keptChildren(origins[parent])) {
      tree.push({ ...old[child], parent });
      origins.push(child);
    }
  }
  return tree;
}
