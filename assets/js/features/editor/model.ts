// A position that is being set up.

import * as v from "valibot";
import type { Description, Point, Shown, Side } from "../../game/game.ts";
import { rowAndCol } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import { boardSchema, startSchema } from "../../game/schema.ts";

export const draftSchema = v.object({ ...boardSchema.entries, ...startSchema.entries });
export type Draft = v.InferOutput<typeof draftSchema>;

export function draftOf({ game, ply }: Shown): Draft {
  const { cells, toMove } = positionOf(game, ply);
  const [black, white] = [1, -1].map((stone) =>
    [...cells.keys()].filter((at) => cells[at] === stone),
  );
  return { rule: game.rule, size: game.size, black, white, toMove };
}

export function describeDraft({ rule, size, ...start }: Draft): Description {
  const isEmpty = start.black.length + start.white.length === 0 && start.toMove === "black";
  return { rule, size, start: isEmpty ? undefined : start, moves: [] };
}

/** Places a stone of the brush's colour, or removes the one that is there. */
export function touch(draft: Draft, point: Point, brush: Side): Draft {
  const [black, white] = [draft.black, draft.white].map((all) => all.filter((at) => at !== point));
  if (!draft[brush].includes(point)) (brush === "black" ? black : white).push(point);
  return { ...draft, black, white };
}

/** The stones keep their places around the centre, as far as the new board reaches. */
export function resize(draft: Draft, size: number): Draft {
  const shift = Math.floor(size / 2) - Math.floor(draft.size / 2);
  const moved = (points: Point[]) =>
    points.flatMap((point) => {
      const { row, col } = rowAndCol(point, draft.size);
      const fits = Math.min(row, col) + shift >= 0 && Math.max(row, col) + shift < size;
      return fits ? [(row + shift) * size + col + shift] : [];
    });
  return { ...draft, size, black: moved(draft.black), white: moved(draft.white) };
}

/** Whether two drafts differ at most in their rule. */
export function hasSameStones(a: Draft, b: Draft): boolean {
  const key = ({ size, toMove, black, white }: Draft) =>
    JSON.stringify([size, toMove, black.toSorted(), white.toSorted()]);
  return key(a) === key(b);
}
