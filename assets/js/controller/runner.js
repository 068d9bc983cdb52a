import { jobInputs, wantedJob } from "../state/jobs.js";
import { JOBS } from "./jobs.js";

/** @import { Pool } from "../engine/pool.js" */
/** @import { Bindings } from "../engine/types.js" */
/** @import { JobKind } from "../state/jobs.js" */
/** @import { State, Update } from "../state/state.js" */
/** @import { Work } from "./jobs.js" */

/** Keeps the worker pool doing the job that the state wants. */
export class Runner {
  #host;
  /** @type {{ pool: Pool, workers: number } | null} */
  #open = null;
  /** @type {{ kind: JobKind, inputs: unknown[], abort: AbortController } | null} */
  #job = null;

  /**
   * @param {object} host
   * @param {Bindings} host.bindings
   * @param {(workers: number) => Pool} host.createPool
   * @param {Update} host.update
   * @param {(error: unknown) => void} host.fail Must put the error in the state.
   */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Cancels a job that the state no longer wants, and starts the one that it does.
   * @param {State} state
   */
  follow(state) {
    const { engineError, settings } = state;
    if (engineError !== null || settings.workers !== this.#open?.workers) this.#close();
    const pool = engineError === null && (this.#open?.pool ?? this.#createPool(settings.workers));
    const kind = wantedJob(state);
    const inputs = kind ? jobInputs(state, kind) : [];
    if (kind && inputs.every((input, index) => input === this.#job?.inputs[index])) return;

    this.#cancel();
    if (!kind || !pool) return;
    this.#job = { kind, inputs, abort: new AbortController() };
    const { signal } = this.#job.abort;
    const { bindings, update, fail } = this.#host;
    /** @type {Work["deliver"]} A cancelled job can still have reports in flight. */
    const deliver = (transition, result) => {
      if (!signal.aborted) update((now) => (signal.aborted ? now : transition(now, result)));
    };
    const work = { pool, bindings, signal, deliver, state: /** @type {Work["state"]} */ (state) };
    JOBS[kind](work).catch((error) => signal.aborted || fail(error));
  }

  /** Makes a search for a move end with its best so far. */
  hurry() {
    if (this.#job?.kind === "move") this.#open?.pool.finish();
  }

  /** @param {number} workers */
  #createPool(workers) {
    try {
      const pool = this.#host.createPool(workers);
      this.#open = { pool, workers };
      pool.ready.catch((error) => pool === this.#open?.pool && this.#host.fail(error));
      return pool;
    } catch (error) {
      this.#host.fail(error);
      return null;
    }
  }

  #close() {
    this.#cancel();
    this.#open?.pool.dispose();
    this.#open = null;
  }

  #cancel() {
    this.#job?.abort.abort();
    this.#job = null;
  }
}
