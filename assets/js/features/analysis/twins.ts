// The other nodes of a study that have the position on show: its transpositions and mirror images.

import { descriptionOf, type Point } from "../../game/game.ts";
import { PositionMatcher } from "../../game/matching.ts";
import { PASS } from "../../game/schema.ts";
import { childrenOf, nodeAt } from "../../game/tree.ts";
import type { Place } from "./model.ts";

export interface Twin {
  node: number;
  /** False if it has the same stones on the same points. */
  isMirrored: boolean;
  /** Where one of its points lies on the board on show. */
  image(point: Point): Point;
}

export const MOST_TWINS = 50;

const found = new WeakMap<Place, Twin[]>();

export function twinsOf(place: Place): Twin[] {
  const twins = found.get(place) ?? search(place);
  found.set(place, twins);
  return twins;
}

function search({ game, ply: depth }: Place): Twin[] {
  const [{ tree }, here] = [game, nodeAt(game, depth)];
  const matcher = new PositionMatcher(descriptionOf(game, depth));
  const twins: Twin[] = [];
  const waiting = [{ node: 0, ply: 0, passes: 0, orientations: matcher.all }];
  for (let step = waiting.pop(); step && twins.length < MOST_TWINS; step = waiting.pop()) {
    const { node, ply, passes, orientations } = step;
    if (ply === depth) {
      if (node === here || passes !== matcher.passes) continue;
      const image = (point: Point) => matcher.image(orientations, point);
      twins.push({ node, isMirrored: orientations % 2 === 0, image });
      continue;
    }
    for (const child of childrenOf(tree, node).reverse()) {
      const { point = PASS } = tree[child];
      const left = matcher.after(orientations, ply, point);
      if (!left) continue;
      waiting.push({
        node: child,
        ply: ply + 1,
        passes: passes + +(point === PASS),
        orientations: left,
      });
    }
  }
  return twins;
}
