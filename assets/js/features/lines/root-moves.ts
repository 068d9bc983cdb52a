// The moves that the engine may choose among. A choice holds for one position.

import { signal } from "@preact/signals";
import { distinct_offers } from "../../../wasm/gomoku_ai.js";
import { descriptionOf, keyOf, type Point, type Shown } from "../../game/game.ts";
import { isPlayable, positionOf } from "../../game/position.ts";

export type Scope = "all" | "offers" | "only" | "except";

interface Choice {
  scope: Scope;
  points: Point[];
  /** Whether the board is taking points, and not moves. */
  isPicking: boolean;
}

const EVERY_MOVE: Choice = { scope: "all", points: [], isPicking: false };
/** Black offers its fifth moves after so many stones. */
const OFFERS_PLY = 4;

const chosen = signal<Choice & { key: string }>({ ...EVERY_MOVE, key: "" });

export function choiceAt({ game, ply }: Shown): Choice {
  return chosen.value.key === keyOf(game, ply) ? chosen.value : EVERY_MOVE;
}

export function choose(shown: Shown, changes: Partial<Choice>): void {
  chosen.value = { ...choiceAt(shown), ...changes, key: keyOf(shown.game, shown.ply) };
}

export function scopesAt({ game, ply }: Shown): Scope[] {
  const hasOffers = game.rule === "renju" && ply === OFFERS_PLY && !game.start;
  return hasOffers ? ["all", "offers", "only", "except"] : ["all", "only", "except"];
}

export function togglePoint(shown: Shown, point: Point): void {
  const { points } = choiceAt(shown);
  if (!isPlayable(positionOf(shown.game, shown.ply), point)) return;
  choose(shown, {
    points: points.includes(point) ? points.filter((each) => each !== point) : [...points, point],
  });
}

/** Null stands for all, and so does a choice that would leave none. */
export function rootMoves(shown: Shown): Point[] | null {
  const [{ scope, points }, position] = [choiceAt(shown), positionOf(shown.game, shown.ply)];
  if (scope === "offers") return [...distinct_offers(descriptionOf(shown.game, shown.ply))];
  if (scope === "all" || points.length === 0) return null;
  const isLeft = (point: Point) => isPlayable(position, point) && !points.includes(point);
  const moves = scope === "only" ? points : [...position.cells.keys()].filter(isLeft);
  return moves.length > 0 ? moves : null;
}
