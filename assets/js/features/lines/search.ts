// The engine analyses the position on show until it is switched off, and never plays.

import { signal } from "@preact/signals";
import type { SearchResult } from "../../../wasm/gomoku_ai.js";
import { keyOf, type Outlook, type Shown } from "../../game/game.ts";
import type { Job } from "../../game/job.ts";
import { positionOf } from "../../game/position.ts";
import { type Line, pointOf, requestFor, type Search, toSearch } from "../../game/search.ts";
import { settings } from "../../shell/settings.ts";
import { outlookAt, recall, remember } from "./memory.ts";
import { join, linesOf, NOTHING, type Result } from "./result.ts";
import { rootMoves } from "./root-moves.ts";

const A_WEEK_MS = 7 * 24 * 3_600_000;
/** A long search is stored this often, and otherwise when it ends. */
const STORE_MS = 5000;
/** A shorter search is as quickly done again. */
const STORED_NODES = 100_000;

export const isAnalysing = signal(true);

const latest = signal<{ key: string; search: Search } | null>(null);

export interface Findings {
  /** The search that is running, or that ran last. */
  live: Search | null;
  /** The depth of an earlier search, while its lines are on show because it went further. */
  keptDepth: number | null;
  lines: Line[];
  outlook: Outlook | null;
}

function keyAt(shown: Shown): string {
  return `${rootMoves(shown)} ${keyOf(shown.game, shown.ply)}`;
}

function resultOf({ depth, nodes, lines }: Search): Result {
  return { depth, nodes, lines, proven: [] };
}

export function findingsAt(shown: Shown): Findings {
  const live = latest.value?.key === keyAt(shown) ? latest.value.search : null;
  const [fresh, kept, moves] = [live ? resultOf(live) : NOTHING, recall(shown), rootMoves(shown)];
  // Of a search among some moves alone, the best may be far from the position's worth.
  if (moves) {
    const proven = kept.proven.filter(({ point }) => moves.includes(point));
    return { live, keptDepth: null, lines: linesOf({ ...fresh, proven }), outlook: null };
  }
  const best = join(fresh, kept);
  const isKept = best.lines !== fresh.lines;
  const isOther = ({ line }: Line) => best.lines.every((each) => each.line[0] !== line[0]);
  // The earlier search may have had fewer lines. Those that it left out were no better than its last.
  const more = fresh.lines
    .filter(isOther)
    .filter(({ score }) => score <= (best.lines.at(-1)?.score ?? 0));
  const lines = linesOf({ ...best, lines: [...best.lines, ...more] });
  return { live, keptDepth: isKept ? best.depth : null, lines, outlook: outlookAt(shown, best) };
}

export function linesJob(shown: Shown): Job | null {
  const { game, ply } = shown;
  const [position, key, { lines }] = [positionOf(game, ply), keyAt(shown), settings.value];
  if (!isAnalysing.value || position.result) return null;
  const moves = rootMoves(shown) ?? undefined;
  return {
    key: `analyse ${lines} ${key}`,
    async run({ pool, signal, deliver }) {
      let [unstored, storedAt]: [Search | null, number] = [null, performance.now()];
      const store = () => {
        const isWorthIt = unstored && (unstored.nodes >= STORED_NODES || unstored.winIn);
        if (unstored && isWorthIt && !moves) remember(shown, resultOf(unstored));
        [unstored, storedAt] = [null, performance.now()];
      };
      const show = (report: SearchResult) =>
        deliver(() => {
          unstored = toSearch(report, (cell) => pointOf(cell, game.size));
          latest.value = { key, search: unstored };
          if (performance.now() - storedAt > STORE_MS) store();
        });
      addEventListener("pagehide", store, { signal });
      const request = { ...requestFor(position, A_WEEK_MS), lines, moves, analyse: true };
      await pool.search(request, { signal, onProgress: show }).then(show).finally(store);
    },
  };
}
