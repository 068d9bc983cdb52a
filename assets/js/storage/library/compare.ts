// Compares two versions of a game.

import type { Game } from "../../game/game.ts";
import { goesOnFrom, isOther, type OtherGame } from "../../game/other-game.ts";
import { childrenOf, type Tree, treeOfLine } from "../../game/tree.ts";

/** For each node of `tree`, the node of `other` that the same moves reach, if there is one. */
export function counterparts(tree: Tree, other: Tree): (number | undefined)[] {
  const found: (number | undefined)[] = [0];
  for (const { parent, point } of tree.slice(1)) {
    const above = found[parent];
    const children = above === undefined ? [] : childrenOf(other, above);
    found.push(children.find((child) => other[child].point === point));
  }
  return found;
}

/** Whether `game` is `earlier`, or goes on from it, so that keeping only `game` loses nothing. */
export function includes(game: Game | OtherGame, earlier: Game | OtherGame): boolean {
  if (isOther(game) || isOther(earlier)) {
    return isOther(game) && isOther(earlier) && goesOnFrom(game, earlier);
  }
  const frame = ({ mode, rule, size, start, info }: Game) =>
    JSON.stringify([mode, rule, size, start, info]);
  const isEndingKept =
    !earlier.ending || JSON.stringify(earlier.ending) === JSON.stringify(game.ending);
  if (frame(game) !== frame(earlier) || !isEndingKept) return false;
  const [tree, old] = [game, earlier].map(
    ({ tree, moves }) => tree ?? treeOfLine(moves.map(({ point }) => point)),
  );
  return counterparts(old, tree).every((node, index) => {
    if (node === undefined) return false;
    const { comment = "", properties } = old[index];
    const hasProperties =
      !properties || JSON.stringify(properties) === JSON.stringify(tree[node].properties);
    return hasProperties && (tree[node].comment ?? "").includes(comment);
  });
}
