// What the tree puts on the board in the position on show.

import type { NextMove } from "../../board/scene.ts";
import { type Point, sideAt } from "../../game/game.ts";
import { flagIn, marksIn } from "../../game/marks.ts";
import { PASS } from "../../game/schema.ts";
import { childrenOf, nodeAt } from "../../game/tree.ts";
import type { Marks } from "../../shell/feature.ts";
import type { Place } from "./model.ts";
import { twinsOf } from "./twins.ts";

/** The position's own marks, and its move's flag. */
export function drawnMarks({ game, ply }: Place): Required<Pick<Marks, "drawn" | "flag">> {
  const { point = PASS, properties } = game.tree[nodeAt(game, ply)];
  const text = flagIn(properties);
  const flag = text && point !== PASS ? { point, text } : null;
  return { drawn: marksIn(properties, game.size), flag };
}

/** With the next moves too, those of the position's twins included. One with no label shows its flag. */
export function studyMarks(place: Place): Required<Pick<Marks, "drawn" | "flag" | "next">> {
  const { game, ply } = place;
  const [{ tree, size }, here, side] = [game, nodeAt(game, ply), sideAt(game, ply)];
  const { drawn, flag } = drawnMarks(place);
  const marked = new Set(drawn.flatMap((mark) => ("to" in mark ? [] : [mark.point])));
  const next = new Map<Point, NextMove>();
  for (const { node, image } of [
    { node: here, image: (point: Point) => point },
    ...twinsOf(place),
  ]) {
    const labels = marksIn(tree[node].properties, size).filter((mark) => mark.kind === "label");
    for (const child of childrenOf(tree, node)) {
      const { point: own = PASS, properties } = tree[child];
      const point = image(own);
      if (point === PASS || next.has(point)) continue;
      const isShown = point === game.moves[ply]?.point;
      next.set(point, {
        point,
        side,
        kind: node !== here ? "elsewhere" : isShown ? "shown" : "other",
      });
      const text = labels.find((label) => label.point === own)?.text ?? flagIn(properties);
      if (text && !marked.has(point)) drawn.push({ kind: "label", point, text });
    }
  }
  return { drawn, flag, next: [...next.values()] };
}
