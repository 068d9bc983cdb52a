// The engine analyses the position on show until it is switched off, and never plays.

import { signal } from "@preact/signals";
import type { SearchResult } from "../../../wasm/gomoku_ai.js";
import { keyOf, type Point, type Shown } from "../../game/game.ts";
import type { Job } from "../../game/job.ts";
import { positionOf } from "../../game/position.ts";
import { pointOf, requestFor, type Search, toSearch } from "../../game/search.ts";
import { settings } from "../../shell/settings.ts";

const A_WEEK_MS = 7 * 24 * 3_600_000;

export const isAnalysing = signal(true);

/** The last search, with the key of its position and the index of the line that is drawn. */
const latest = signal<{ key: string; search: Search; preview: number | null } | null>(null);

export function searchOf({ game, ply }: Shown): Search | null {
  return latest.value?.key === keyOf(game, ply) ? latest.value.search : null;
}

export function previewOf(shown: Shown): number | null {
  return searchOf(shown) && (latest.value?.preview ?? null);
}

export function previewedLine(shown: Shown): Point[] | undefined {
  return searchOf(shown)?.lines[previewOf(shown) ?? -1]?.line;
}

export function previewLine(preview: number | null): void {
  const now = latest.peek();
  if (now && now.preview !== preview) latest.value = { ...now, preview };
}

export function analysisJob({ game, ply }: Shown): Job | null {
  const [position, key, { lines }] = [positionOf(game, ply), keyOf(game, ply), settings.value];
  if (!isAnalysing.value || position.result) return null;
  return {
    key: `analyse ${lines} ${key}`,
    async run({ pool, signal, deliver }) {
      const show = (report: SearchResult) =>
        deliver(() => {
          const search = toSearch(report, (cell) => pointOf(cell, game.size));
          latest.value = { key, search, preview: previewOf({ game, ply }) };
        });
      const request = { ...requestFor(position, A_WEEK_MS), lines, analyse: true };
      show(await pool.search(request, { signal, onProgress: show }));
    },
  };
}
