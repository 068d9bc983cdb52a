// The engine's findings for each game that this tab has reviewed, or has read from the library.

import { signal } from "@preact/signals";
import { type Finding, type Review, summarise_review } from "../../../wasm/gomoku_ai.js";
import { descriptionOf, type Game, keyOf } from "../../game/game.ts";
import type { Job } from "../../game/job.ts";
import { openingOf } from "../../game/opening.ts";
import { keepReview, loadReview } from "../../storage/library/index.ts";

/** One for each position, and null until that has been examined. */
export type Findings = (Finding | null)[];

/** By the key of the game's moves. */
const known = signal(new Map<string, Findings>());

export function findingsOf(game: Game): Findings {
  return known.value.get(keyOf(game)) ?? Array.from({ length: game.moves.length + 1 }, () => null);
}

export function isReviewed(game: Game): boolean {
  return !findingsOf(game).includes(null);
}

export function reviewOf(game: Game, level: number): Review {
  return summarise_review(
    descriptionOf(game),
    findingsOf(game),
    level,
    openingOf(game)?.settled ?? 0,
  );
}

/** Reads the review that was saved with the game, if that is of these very moves. */
export async function recallReview(game: Game): Promise<void> {
  const stored = game.id && !isReviewed(game) ? await loadReview(game.id) : null;
  const fits = stored?.key === keyOf(game) && stored.findings.length === game.moves.length + 1;
  if (fits) remember(game, stored.findings);
}

export function saveReview(game: Game): void {
  if (!game.id || !isReviewed(game)) return;
  const findings = findingsOf(game).filter((finding) => finding !== null);
  void keepReview(game.id, { version: 1, key: keyOf(game), findings });
}

/** It goes from the end of the game back, since each move's verdict needs all the later ones. */
export function reviewJob(game: Game): Job {
  return {
    key: `review ${game.id} ${keyOf(game)}`,
    async run({ pool, signal }) {
      await recallReview(game);
      if (signal.aborted || isReviewed(game)) return;
      const findings = findingsOf(game);
      const plies = [...findings.keys()].filter((ply) => findings[ply] === null).reverse();
      const receive = (index: number, finding: Finding) => {
        if (signal.aborted || findingsOf(game)[plies[index]]) return;
        remember(game, findingsOf(game).with(plies[index], finding));
        saveReview(game);
      };
      const tasks = plies.map((examine) => ({ examine }));
      const all = await pool.coach(descriptionOf(game), tasks, { signal, onResult: receive });
      for (const [index, finding] of all.entries()) receive(index, finding);
    },
  };
}

function remember(game: Game, findings: Findings): void {
  known.value = new Map(known.peek()).set(keyOf(game), findings);
}
