// The name of each move. A plain threat may start a forced win, which takes a search to tell.

import { signal } from "@preact/signals";
import type { Tactic } from "../../wasm/gomoku_ai.js";
import { descriptionOf, type Game, keyOf } from "./game.ts";
import type { Job } from "./job.ts";
import { positionOf } from "./position.ts";

const PLAIN_THREATS: (Tactic | null)[] = ["four", "brokenFour", "counterFour", "openThree"];

/** By the key of the position after the move. */
const searched = signal(new Map<string, Tactic | null>());

/** One for each move, and null for a pass. */
export function tacticsOf(game: Game): (Tactic | null)[] {
  return positionOf(game).tactics.map((shape, index) =>
    PLAIN_THREATS.includes(shape) ? (searchedName(game, index) ?? shape) : shape,
  );
}

export function namingJob(game: Game): Job | null {
  const plies = positionOf(game).tactics.flatMap((shape, index) =>
    PLAIN_THREATS.includes(shape) && searchedName(game, index) === undefined ? [index + 1] : [],
  );
  if (plies.length === 0) return null;
  return {
    key: `name ${keyOf(game)}`,
    async run({ pool, signal }) {
      const tasks = plies.map((name) => ({ name }));
      const names = await pool.coach(descriptionOf(game), tasks, { signal });
      const found = plies.map((ply, index) => [keyOf(game, ply), names[index]] as const);
      searched.value = new Map([...searched.value, ...found]);
    },
  };
}

function searchedName(game: Game, index: number): Tactic | null | undefined {
  return game.moves[index].tactic ?? searched.value.get(keyOf(game, index + 1));
}
