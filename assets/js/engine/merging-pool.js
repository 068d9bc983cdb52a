/** @import { Job, PoolOptions } from "./types.js" */
import { defaultWorkerCount } from "./budget.js";
import { canShareMemory, spawnWebWorker, systemClock } from "./platform.js";
import { Scheduler } from "./scheduler.js";

/**
 * The pool of Go and of chess. Each worker searches its share alone, and the engine merges their reports.
 * @template Report
 */
export class MergingPool extends Scheduler {
  #merge;

  /**
   * @param {WebAssembly.Module} module
   * @param {(reports: Report[]) => Report} merge The engine's, on this thread.
   * @param {Omit<PoolOptions, "memoryMb">} [options] The workers must run `serveShares`.
   */
  constructor(
    module,
    merge,
    {
      workers = defaultWorkerCount(),
      isolated = canShareMemory(),
      spawn = spawnWebWorker,
      clock = systemClock,
    } = {},
  ) {
    super({ workers, setup: { module }, isolated, spawn, clock, prepared: Promise.resolve() });
    this.#merge = merge;
  }

  /**
   * Finds the best move. Rejects with an AbortError if cancelled, and with the engine's reason if
   * the game or the request is bad.
   * @param {unknown} game
   * @param {{ timeMs: number } & Record<string, unknown>} request The options of the engine's `search`.
   * @param {object} [options]
   * @param {number} [options.shares] Into how many parts the search is split. By default, one for each worker.
   * @param {AbortSignal} [options.signal]
   * @param {(report: Report) => void} [options.onProgress]
   * @returns {Promise<Report>}
   */
  search(game, request, { shares = this.size, signal, onProgress } = {}) {
    /** @type {Report | undefined} */
    let shown;
    return this.begin(
      request.timeMs,
      () => new MergingJob(game, request, shares, this.#merge),
      signal,
      (report) => {
        if (!report || report === shown) return;
        shown = report;
        onProgress?.(report);
      },
    );
  }
}

/**
 * It has no answer until every share has reported, since the best move may lie in any of them.
 * @template Report
 * @implements {Job<Report>}
 */
class MergingJob {
  /** The shares that need a worker. */
  #waiting;
  /**
   * The share of each busy worker.
   * @type {Map<number, number>}
   */
  #running = new Map();
  /**
   * The last report of each share.
   * @type {(Report | undefined)[]}
   */
  #reports;
  /** @type {Report | undefined} */
  #merged;
  #game;
  #request;
  #merge;

  /**
   * @param {unknown} game
   * @param {{ timeMs: number }} request
   * @param {number} shares
   * @param {(reports: Report[]) => Report} merge
   */
  constructor(game, request, shares, merge) {
    this.#reports = Array.from({ length: shares });
    this.#waiting = [...this.#reports.keys()];
    this.#game = game;
    this.#request = request;
    this.#merge = merge;
  }

  /** @type {Job<Report>["assign"]} */
  assign(idle) {
    return this.#waiting.splice(0, idle.length).map((index, place) => {
      this.#running.set(idle[place], index);
      const request = { ...this.#request, worker: { index, count: this.#reports.length } };
      return { worker: idle[place], call: { kind: "share", request, game: this.#game } };
    });
  }

  /** @type {Job<Report>["progress"]} */
  progress(worker, report) {
    const share = /** @type {number} */ (this.#running.get(worker));
    this.#reports[share] = report;
    // Merging at every worker's every report would keep the page busy, so one share sets the pace.
    if (share === Math.min(...this.#running.values())) this.#merged = undefined;
  }

  /** @type {Job<Report>["result"]} */
  result(worker, report) {
    this.progress(worker, report);
    this.#running.delete(worker);
    this.#merged = undefined;
  }

  /** @type {Job<Report>["lost"]} */
  lost(worker) {
    const share = this.#running.get(worker);
    this.#running.delete(worker);
    if (share !== undefined) this.#waiting.unshift(share);
  }

  hurry() {
    this.#merged = undefined;
  }

  isDone() {
    return this.#waiting.length + this.#running.size === 0;
  }

  answer() {
    const reports = this.#reports;
    if (reports.every((report) => report !== undefined)) this.#merged ??= this.#merge(reports);
    return this.#merged;
  }

  free() {}
}
