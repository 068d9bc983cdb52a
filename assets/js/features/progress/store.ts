// Finds the player's games in the library, and has the latest of them reviewed.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Job } from "../../game/job.ts";
import { isOtherRule } from "../../game/other-game.ts";
import { coachLevel, isOwnName, names, ownSide } from "../../shell/player.ts";
import { bulkChanges, type Entry, list, peek } from "../../storage/library/index.ts";
import { isReviewed, recallReview, reviewJob, reviewOf } from "../review/index.ts";
import { type Faults, faultsIn, type OwnGame, ownGame } from "./insights.ts";

/** Older games say little about the player of today, and a review takes some seconds. */
export const [COUNTED_GAMES, REVIEWED_GAMES] = [2000, 100];
const SUGGESTED_NAMES = 3;

/** The latest first. */
export const games = signal<OwnGame[]>([]);
export const state = signal<"reading" | "read" | "blocked">("reading");
export const isPaused = signal(false);
/** The names that the library has most often, one of which may be the player's. */
export const commonNames = signal<string[]>([]);

export const reviewable = computed(() =>
  games.value.filter(({ game }) => game.moves.length > 0).slice(0, REVIEWED_GAMES),
);

const summed = new WeakMap<OwnGame, { level: number; faults: Faults }>();

/** Of the games that have been reviewed so far, the earliest first. */
export const faults = computed(() =>
  reviewable.value
    .filter(({ game }) => isReviewed(game))
    .map((own) => {
      const [level, old] = [coachLevel(), summed.get(own)];
      const faults = old?.level === level ? old.faults : faultsIn(own, reviewOf(own.game, level));
      summed.set(own, { level, faults });
      return faults;
    })
    .reverse(),
);

/** There are no games until the page has been opened, so no visitor's engine runs unasked. */
export function nextReviewJob(): Job | null {
  const next = isPaused.value ? null : reviewable.value.find(({ game }) => !isReviewed(game));
  return next ? reviewJob(next.game) : null;
}

/** Keeps the games up to date, until the function that it gives is called. */
export function watchGames(): () => void {
  return effect(() => {
    void [bulkChanges.value, names.current.value];
    const reading = new AbortController();
    state.value = "reading";
    read(reading.signal).catch(() => {
      if (!reading.signal.aborted) state.value = "blocked";
    });
    return () => reading.abort();
  });
}

async function read(abort: AbortSignal): Promise<void> {
  const [entries, counts] = [[] as Entry[], new Map<string, number>()];
  await list((page) => {
    for (const entry of page) {
      if (entry.facts && isOtherRule(entry.facts.rule)) continue;
      const players = entry.facts?.players.split(" – ").filter(Boolean) ?? [];
      for (const name of players) counts.set(name, (counts.get(name) ?? 0) + 1);
      const isOwn = entry.facts?.mode === "humanVsAi" || players.some((name) => isOwnName(name));
      if (isOwn && entry.facts?.result) entries.push(entry);
    }
  }, abort);

  const found: OwnGame[] = [];
  for (const { id, savedAt } of entries.slice(0, COUNTED_GAMES)) {
    const game = await peek(id);
    abort.throwIfAborted();
    const side = game && ownSide(game);
    const own = game && side && ownGame(game, side, savedAt);
    if (own) found.push(own);
  }
  found.sort((a, b) => b.playedAt - a.playedAt);
  for (const { game } of found.slice(0, REVIEWED_GAMES)) await recallReview(game);
  abort.throwIfAborted();
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).slice(0, SUGGESTED_NAMES);
  batch(() => {
    games.value = found;
    commonNames.value = ranked.map(([name]) => name);
    state.value = "read";
  });
}
