// Who is ahead in each position of a game. Only a proper search may say: a weak level's own is far
// too short, and would call a lost position won.

import { signal } from "@preact/signals";
import {
  type Analysis,
  descriptionOf,
  FULL_STRENGTH,
  type Game,
  keyOf,
  type Outlook,
  sideAt,
} from "../../game/game.ts";
import type { Job } from "../../game/job.ts";
import { afterMove } from "../../game/outlook.ts";
import { positionOf } from "../../game/position.ts";
import { coachLevel } from "../../shell/player.ts";

/** A search at full strength that ends sooner, as one for a forced move does, says little. */
const PROPER_NODES = 100_000;
/** Enough for the longest game. */
const REMEMBERED = 1000;

/** By the position's key. */
const searched = signal(new Map<string, Outlook>());

export function rememberOutlook(game: Game, ply: number, outlook: Outlook): void {
  const kept = [...searched.peek()].slice(1 - REMEMBERED);
  searched.value = new Map([...kept, [keyOf(game, ply), outlook]]);
}

/** The level of the players for whom a game's chances are shown. */
export function levelOf(game: Game): number {
  const { black, white } = game.players;
  return game.mode === "aiVsAi" ? Math.round((black.level + white.level) / 2) : coachLevel(game);
}

/** Whether the search for the move after `ply` others can be believed. */
export function isProper(game: Game, ply: number, analysis: Analysis): boolean {
  const isFullStrength = game.players[sideAt(game, ply)].level === FULL_STRENGTH;
  // A move of the book that loses proves nothing about the moves that the book lacks.
  return (
    isFullStrength &&
    !analysis.book &&
    (analysis.nodes >= PROPER_NODES || analysis.winIn !== undefined)
  );
}

/** The prospects of the side to move after `ply` moves, if they are known. */
export function outlookAt(game: Game, ply: number): Outlook | null {
  const [next, last] = [ply, ply - 1].map((index) => {
    const analysis = game.moves[index]?.analysis;
    return analysis && isProper(game, index, analysis) ? analysis : null;
  });
  return next ?? searched.value.get(keyOf(game, ply)) ?? (last && afterMove(last));
}

/** The same, or else the estimate from just before, so that the bar holds still meanwhile. */
export function latestOutlook(game: Game, ply: number): Outlook | null {
  const [now, last, earlier] = [0, 1, 2].map((back) =>
    ply >= back ? outlookAt(game, ply - back) : null,
  );
  // A move has been made since, so a proof may no longer hold.
  if (now || !last) return now ?? (earlier && { winChance: earlier.winChance });
  return { winChance: 1 - last.winChance };
}

export function lacksOutlook(game: Game, ply: number): boolean {
  const isEmpty = ply === 0 && !game.start;
  const isOver = ply === game.moves.length && positionOf(game).result !== null;
  return !isEmpty && !isOver && outlookAt(game, ply) === null;
}

/** Searches the first of `plies` that lacks an outlook. */
export function outlookJob(game: Game, plies: number[]): Job | null {
  const ply = plies.find((ply) => lacksOutlook(game, ply));
  if (ply === undefined) return null;
  return {
    key: `outlook ${keyOf(game, ply)}`,
    async run({ pool, signal }) {
      const [outlook] = await pool.coach(descriptionOf(game, ply), ["outlook"], { signal });
      rememberOutlook(game, ply, outlook);
    },
  };
}
