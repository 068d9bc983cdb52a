// Lays out the part of the tree around the position on show. Its size does not depend on the tree's.

import { childrenOf, pathOf } from "../../game/tree.ts";
import type { Place } from "./model.ts";

export const COLUMNS = 7;
/** How many of them come before the position on show, where the line is long enough. */
const BEFORE = 3;
/** Of one earlier or later position. The position on show has all of its own. */
const MOST_BRANCHES = 8;

export interface Spot {
  node: number;
  ply: number;
  col: number;
  row: number;
  parent: Spot | null;
  isOnLine: boolean;
  /** Whether it has moves that the diagram leaves out. */
  hasMore: boolean;
}

/** Each branch of the line on show gets a row, and goes on along its own main line. */
export function layOut({ game, ply: shownPly }: Place): Spot[] {
  const path = pathOf(game);
  const firstPly = Math.max(Math.min(shownPly - BEFORE, path.length - COLUMNS), 0);
  const spots: Spot[] = [];
  let row = 0;
  const add = (node: number, ply: number, parent: Spot | null) => {
    const [all, col, isOnLine] = [childrenOf(game.tree, node), ply - firstPly, path[ply] === node];
    const most = !isOnLine ? 1 : ply === shownPly ? all.length : MOST_BRANCHES;
    const isKept = (child: number, rank: number) => rank < most || child === path[ply + 1];
    const children = col + 1 < COLUMNS ? all.filter(isKept) : [];
    const spot = { node, ply, col, row, parent, isOnLine, hasMore: children.length < all.length };
    spots.push(spot);
    for (const child of children) add(child, ply + 1, spot);
    if (children.length === 0) row++;
  };
  add(path[firstPly], firstPly, null);
  return spots;
}
