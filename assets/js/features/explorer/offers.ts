// Renju's opening rules make Black offer several fifth moves, of which White keeps the worst.

import { signal } from "@preact/signals";
import { distinct_offers } from "../../../wasm/gomoku_ai.js";
import { lookUp } from "../../game/books.ts";
import type { Description, Outlook } from "../../game/game.ts";
import type { KnownMove } from "./moves.ts";

/** One is a free fifth move. The book has the best ten. */
export const OFFER_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const offerCount = signal(1);

/** Black offers after so many stones. */
const OFFERS_PLY = 4;

export function awaitsOffers({ rule, moves }: Description): boolean {
  return rule === "renju" && moves.length <= OFFERS_PLY;
}

/** Black's prospects after four stones, by the worst of its best `count` moves. */
export function worstOffer(position: Description, count: number): Outlook | null {
  const different = new Set(distinct_offers(position));
  const offers = lookUp(position)?.moves.filter(({ point }) => different.has(point)) ?? [];
  const worst = offers[count - 1];
  // The book holds only some moves, so it cannot prove that the other offers lose too.
  return worst
    ? { winChance: worst.winChance, winIn: (worst.winIn ?? 0) > 0 ? worst.winIn : undefined }
    : null;
}

/**
 * White's fourth moves, best first, each valued by the offers that follow it. Where the book does not
 * have those, more offers can only help White, so the move keeps its value, which is then a floor.
 */
export function valuedByOffers(
  position: Description,
  moves: KnownMove[],
  count: number,
): KnownMove[] {
  const valued = moves.map((move): KnownMove => {
    const black = worstOffer({ ...position, moves: [...position.moves, move.point] }, count);
    const winChance = black ? 1 - black.winChance : move.winChance;
    return {
      point: move.point,
      winChance,
      certainty: "estimate",
      playable: false,
      isFloor: !black,
    };
  });
  return valued.sort((a, b) => b.winChance - a.winChance);
}
