// A pupil's moves, held against the teacher's variations. The opponent follows the main line.

import type { Point } from "../../game/game.ts";
import { childrenOf, type Tree } from "../../game/tree.ts";
import { rightMoves } from "./set.ts";

/** The node that `moves` lead to, if the teacher gave them. */
export function nodeAfter(tree: Tree, moves: Point[]): number | undefined {
  let node: number | undefined = 0;
  for (const point of moves) {
    if (node === undefined) break;
    node = childrenOf(tree, node).find((child) => tree[child].point === point);
  }
  return node;
}

/** The rest of the answer after `moves`, with both sides' moves. */
export function restOfAnswer(tree: Tree, moves: Point[]): Point[] {
  const line: Point[] = [];
  let node = nodeAfter(tree, moves);
  while (node !== undefined) {
    const isPupilsTurn = (moves.length + line.length) % 2 === 0;
    node = (isPupilsTurn ? rightMoves : childrenOf)(tree, node).at(0);
    const point = node === undefined ? undefined : tree[node].point;
    if (point !== undefined) line.push(point);
  }
  return line;
}

/** How the problem stands after `moves`, of which all but the last are known to be right. */
export function judge(tree: Tree, moves: Point[]): "solving" | "solved" | "fails" {
  if (moves.length % 2 === 1) {
    const before = nodeAfter(tree, moves.slice(0, -1));
    const right = before === undefined ? [] : rightMoves(tree, before);
    if (!right.some((node) => tree[node].point === moves.at(-1))) return "fails";
  }
  return restOfAnswer(tree, moves).length > 0 ? "solving" : "solved";
}
