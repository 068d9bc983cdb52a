import type { Pool } from "../engine/pool.js";

/** Work for the engine. The pool does one job at a time. It starts again when the wanted job's key changes. */
export interface Job<Workers = Pool> {
  key: string;
  run(work: Work<Workers>): Promise<void>;
}

export interface Work<Workers = Pool> {
  pool: Workers;
  signal: AbortSignal;
  /** Runs `change` unless the job has been cancelled, as it may be with reports still in flight. */
  deliver(change: () => void): void;
}

/** The least time that an answer takes. One that came at once would hide the player's own move. */
export const ANSWER_MS = 400;

export function wait(timeMs: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, timeMs));
}
