/** @import { Bindings, Call, Job, Request, SearchResult } from "./types.js" */
import { totalEffort } from "./effort.js";

/**
 * One search by a single worker, or by several that share a table. All search the whole position,
 * and divide its moves through the table. The leader draws the heatmap and ends the search.
 * @implements {Job<SearchResult>}
 */
export class SearchJob {
  /** @type {SearchResult | undefined} */
  #leaderReport;
  /** @type {number | undefined} */
  #leader;
  #leaderIsDone = false;
  #isHurried = false;
  /** @type {Set<number>} */
  #running = new Set();
  /**
   * The last result of each worker that has reported.
   * @type {Map<number, SearchResult>}
   */
  #reports = new Map();
  #request;
  #isAlone;
  #engine;

  /**
   * @param {Request} request
   * @param {boolean} isAlone Whether the workers have no table to share, so that one must do it.
   * @param {() => Bindings} engine Available once workers are.
   */
  constructor(request, isAlone, engine) {
    this.#request = request;
    this.#isAlone = isAlone;
    this.#engine = engine;
  }

  /** @type {Job<SearchResult>["assign"]} */
  assign(idle) {
    if (this.#leaderIsDone || (this.#isHurried && this.#leaderReport)) return [];
    // One that has reported and is idle has finished.
    const fresh = idle.filter((worker) => this.#leader === undefined || !this.#reports.has(worker));
    const wanted = this.#isAlone ? Number(this.#leader === undefined) : fresh.length;
    return fresh.slice(0, wanted).map((worker) => {
      this.#leader ??= worker;
      this.#running.add(worker);
      const options = { heatmap: worker === this.#leader };
      /** @type {Call} */
      const call = { kind: "search", request: this.#request, moves: this.#request.moves, options };
      return { worker, call };
    });
  }

  /** @type {Job<SearchResult>["progress"]} */
  progress(worker, result) {
    this.#reports.set(worker, result);
    if (worker === this.#leader) this.#leaderReport = result;
  }

  /** @type {Job<SearchResult>["result"]} */
  result(worker, result) {
    this.#running.delete(worker);
    this.progress(worker, result);
    if (worker === this.#leader) this.#leaderIsDone = true;
  }

  /** @type {Job<SearchResult>["lost"]} */
  lost(worker) {
    this.#running.delete(worker);
    this.#reports.delete(worker);
    if (worker === this.#leader) this.#leader = undefined;
  }

  hurry() {
    this.#isHurried = true;
  }

  isDone() {
    // At the deadline the helpers stop too, and their answers are worth the short wait.
    const endedEarly = this.#leaderReport?.settled || this.#request.maxDepth !== undefined;
    return this.#leaderIsDone && (endedEarly || this.#running.size === 0);
  }

  /** @type {Job<SearchResult>["answer"]} */
  answer(timeMs) {
    const reports = [...this.#reports.values()];
    // The leader may be dead.
    const lead = this.#leaderReport ?? (this.#isHurried ? reports[0] : undefined);
    if (!lead) return undefined;
    const candidates = [lead, ...reports.filter((report) => report !== lead)];
    const best = candidates[this.#engine().choose_report(candidates)];
    return { ...best, heatmap: lead.heatmap, ...totalEffort(reports, timeMs) };
  }

  free() {}
}
