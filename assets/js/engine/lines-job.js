/** @import { Call, Job, Request, SearchResult } from "./types.js" */
import { totalEffort } from "./effort.js";

/** The depth of the search that ranks the moves, and draws the heatmap. */
const RANKING_DEPTH = 4;
/** Each shard scores at least this many lines, so the first so many of the answer are the best. */
const SURE_LINES = 5;
/** In place of a shard. */
const RANKING = -1;

/**
 * A search for several lines, in which each worker has its own root moves. No line needs another's
 * bound, so no worker waits. The moves are dealt in turn from the best down, and a shard scores
 * one line more than its share. So a later line may be passed over, if its shard had many good ones.
 * @implements {Job<SearchResult>}
 */
export class LinesJob {
  /** @type {number[][]} */
  #shards = [];
  #waiting = [RANKING];
  /**
   * The shard of each busy worker.
   * @type {Map<number, number>}
   */
  #running = new Map();
  /**
   * The last report of each shard, and that of the ranking.
   * @type {Map<number, SearchResult>}
   */
  #reports = new Map();
  #request;
  #workers;
  #lines;

  /**
   * @param {Request} request
   * @param {number} workers
   */
  constructor(request, workers) {
    this.#request = request;
    this.#workers = workers;
    this.#lines = request.lines ?? 1;
  }

  /** @type {Job<SearchResult>["assign"]} */
  assign(idle) {
    return this.#waiting.splice(0, idle.length).map((shard, index) => {
      this.#running.set(idle[index], shard);
      return { worker: idle[index], call: this.#call(shard) };
    });
  }

  /** @type {Job<SearchResult>["progress"]} */
  progress(worker, result) {
    this.#reports.set(this.#running.get(worker) ?? RANKING, result);
  }

  /** @type {Job<SearchResult>["result"]} */
  result(worker, result) {
    this.progress(worker, result);
    if (this.#running.get(worker) === RANKING) this.#deal(result);
    this.#running.delete(worker);
  }

  /** @type {Job<SearchResult>["lost"]} */
  lost(worker) {
    const shard = this.#running.get(worker);
    this.#running.delete(worker);
    if (shard !== undefined) this.#waiting.unshift(shard);
  }

  hurry() {}

  isDone() {
    return this.#waiting.length + this.#running.size === 0;
  }

  /** @type {Job<SearchResult>["answer"]} */
  answer(timeMs) {
    const ranking = this.#reports.get(RANKING);
    const reports = this.#shards.flatMap((_, shard) => this.#reports.get(shard) ?? []);
    if (!ranking || reports.length < Math.max(this.#shards.length, 1)) return ranking;
    // A lost line at the end says that all the other moves lose too, so it must not pass one over.
    const isLost = (/** @type {{ winIn?: number }} */ { winIn = 0 }) => winIn < 0;
    const hasMore = reports.some(
      ({ lines }, shard) => lines.length < this.#shards[shard].length && !lines.some(isLost),
    );
    const lines = reports
      .flatMap((report) => report.lines)
      .filter((line) => !(hasMore && isLost(line)))
      .sort((a, b) => b.score - a.score)
      .slice(0, this.#lines);
    const best = reports.reduce((a, b) => (b.score > a.score ? b : a));
    // A shard that has proven its lines has stopped, at whatever depth.
    const open = reports.filter((report) => report.lines.some(({ winIn }) => winIn === undefined));
    const depth = Math.min(...(open.length > 0 ? open : [best]).map((report) => report.depth));
    const { heatmap, rootMoves } = ranking;
    const effort = totalEffort(this.#reports.values(), timeMs);
    return { ...best, lines, depth, heatmap, rootMoves, ...effort };
  }

  free() {}

  /** @param {SearchResult} ranking */
  #deal({ rootMoves }) {
    const count = Math.min(this.#workers, rootMoves.length);
    // The order of dealing turns at each end, so that no shard always gets the better move.
    const shardOf = (/** @type {number} */ rank) =>
      Math.floor(rank / count) % 2 === 0 ? rank % count : count - 1 - (rank % count);
    this.#shards = Array.from({ length: count }, (_, shard) =>
      rootMoves.filter((_, rank) => shardOf(rank) === shard),
    );
    this.#waiting = [...this.#shards.keys()];
  }

  /**
   * @param {number} shard
   * @returns {Call}
   */
  #call(shard) {
    const { maxDepth = RANKING_DEPTH, moves } = this.#request;
    if (shard === RANKING) {
      const request = {
        ...this.#request,
        analyse: true,
        maxDepth: Math.min(maxDepth, RANKING_DEPTH),
      };
      return { kind: "search", request, moves, options: { heatmap: true } };
    }
    const share = Math.ceil(this.#lines / this.#shards.length) + 1;
    const lines = Math.min(Math.max(share, SURE_LINES), this.#lines);
    const request = { ...this.#request, analyse: true, lines };
    return {
      kind: "search",
      request,
      moves: this.#shards[shard],
    };
  }
}
