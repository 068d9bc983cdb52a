// Keeps the open game's worker pool doing the job that the page wants.

import { computed, effect, signal, untracked } from "@preact/signals";
import { Networks } from "../engine/networks.js";
import { Pool } from "../engine/pool.js";
import type { Scheduler } from "../engine/scheduler.js";
import type { Bindings } from "../engine/types.js";
import type { Job } from "../game/job.ts";
import { notify, withdrawNotice } from "../ui/notices.tsx";
import type { Feature } from "./feature.ts";
import { t } from "./messages/index.ts";
import { activity, screen } from "./navigation.ts";
import { overlay } from "./overlay.ts";
import { workerCount } from "./settings.ts";

export const hasEngineFailed = signal(false);
let latestPool: Scheduler | undefined;

export function startRunner(
  { module, bindings }: { module: WebAssembly.Module; bindings: Bindings },
  features: Feature[],
): void {
  const networks = new Networks(bindings);
  const idleJob = () => features.map((feature) => feature.idleJob?.()).find(Boolean) ?? preparing();
  runJobs({
    isOpen: () => !activity.value?.frame,
    createPool: (options) => new Pool(module, { networks, ...options }),
    job: () => overlay.value?.job ?? activity.value?.job?.() ?? idleJob(),
  });
}

/** A game has workers only while it is open, so that all games together keep to one memory budget. */
export function runJobs<Workers extends Scheduler>(game: {
  isOpen(): boolean;
  createPool(options: { workers?: number }): Workers;
  job(): Job<Workers> | null | undefined;
}): void {
  const pool = signal<Workers | null>(null);
  const isOpen = computed(game.isOpen);
  const wanted = computed(() => (isOpen.value ? game.job() : null));
  const wantedKey = computed(() => wanted.value?.key);
  const fail = (error: unknown) => failEngine(error, () => (hasEngineFailed.value = false));

  effect(() => {
    if (hasEngineFailed.value || !isOpen.value) return;
    const opened = game.createPool(workerCount.value > 0 ? { workers: workerCount.value } : {});
    opened.ready.catch((error) => opened === pool.peek() && fail(error));
    latestPool = pool.value = opened;
    return () => {
      pool.value = null;
      opened.dispose();
    };
  });

  effect(() => {
    const [workers, key, job] = [pool.value, wantedKey.value, wanted.peek()];
    if (!workers || key === undefined || !job) return;
    const abort = new AbortController();
    const { signal } = abort;
    const deliver = (change: () => void) => signal.aborted || change();
    untracked(() => job.run({ pool: workers, signal, deliver })).catch(
      (error) => signal.aborted || fail(error),
    );
    return () => abort.abort();
  });
}

/** Fetches the network for the board on show ahead of need. A job that needs it reports a failure. */
function preparing(): Job | null {
  const rule = screen.value?.game.rule;
  if (!rule) return null;
  return { key: `prepare ${rule}`, run: ({ pool }) => pool.prepare(rule).catch(() => {}) };
}

/** Makes the running search end with its best answer so far. */
export function hurry(): void {
  latestPool?.finish();
}

/** Stops the engine, and says why until the player chooses to `retry`. */
export function failEngine(error: unknown, retry: () => void): void {
  const cause = error instanceof Error ? error.message : String(error);
  hasEngineFailed.value = true;
  overlay.value = null;
  const run = () => {
    withdrawNotice("engine");
    retry();
  };
  const action = { label: () => t("retry"), run };
  notify({ id: "engine", text: () => t("engineError", { cause }), action, stays: true });
}
