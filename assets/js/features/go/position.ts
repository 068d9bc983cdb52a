// A stored game in the engine's terms, and what the engine says of it.

import {
  type Description,
  describe,
  type Game,
  propose_dead,
  type Setup,
} from "../../../wasm/go_ai.js";
import { opponent } from "../../game/game.ts";
import type { OtherGame } from "../../game/other-game.ts";
import { type Board, memoized } from "../table/index.ts";

export const PASS = "pass";

const described = memoized(describe);
const proposed = memoized(propose_dead);

export function setupOf({ setup }: Board): Setup {
  return setup as Setup;
}

export function toEngine(game: OtherGame): Game {
  const { moves, dead, ending, result } = game;
  const resigned = ending === "resignation" && result !== "draw" && result && opponent(result);
  return {
    setup: setupOf(game),
    moves,
    dead: ending === "count" ? dead : undefined,
    resigned: resigned || undefined,
  };
}

export function positionOf(game: OtherGame): Description {
  return described(toEngine(game));
}

export function resultOf({ outcome }: Description): OtherGame["result"] {
  return outcome && (outcome.winner ?? "draw");
}

export type Count = NonNullable<NonNullable<Description["outcome"]>["score"]> &
  Pick<OtherGame, "result">;

/** After two passes: the count with the players' dead stones, or else with those that the engine proposes. */
export function countOf(game: OtherGame): Count | null {
  let position = positionOf(game);
  if (position.phase === "scoring") {
    const dead = game.dead ?? proposed(toEngine(game));
    position = described({ ...toEngine(game), dead });
  }
  const score = position.outcome?.score;
  return score ? { ...score, result: resultOf(position) } : null;
}

/** The dead stones once the chain at `point` has changed from alive to dead, or back. */
export function toggled({ chains }: Description, dead: string[], point: string): string[] {
  const chain = chains.find((stones) => stones.includes(point)) ?? [];
  return dead.includes(point) ? dead.filter((each) => !chain.includes(each)) : [...dead, ...chain];
}
