/** @import { Bindings, Call, Job, Request, SearchResult } from "./types.js" */
import { totalEffort } from "./effort.js";

const LEADER = 0;

/**
 * One search by workers that share no memory. The leader searches every move, and its first report
 * gives each helper a shard. `RootSplit` makes every decision, and this class only translates.
 * @implements {Job<SearchResult>}
 */
export class ShardJob {
  /** The worker whose move was last given as the answer. Its table knows most of what follows. */
  author;

  /** @type {InstanceType<Bindings["RootSplit"]> | undefined} */
  #split;
  /**
   * The moves of each shard.
   * @type {number[][]}
   */
  #shards = [];
  /** The shards that need a worker. */
  #waiting = [LEADER];
  /**
   * The shard of each busy worker.
   * @type {Map<number, number>}
   */
  #running = new Map();
  /**
   * The last report of each shard.
   * @type {Map<number, SearchResult & { worker: number }>}
   */
  #reports = new Map();
  #leaderIsDone = false;
  #isSettled = false;
  #request;
  #workers;
  #engine;

  /**
   * @param {Request} request
   * @param {number} workers
   * @param {() => Bindings} engine Available once workers are.
   * @param {number} author That of the last search, which leads this one if it is idle.
   */
  constructor(request, workers, engine, author) {
    this.#request = request;
    this.#workers = workers;
    this.#engine = engine;
    this.author = author;
  }

  /** @type {Job<SearchResult>["assign"]} */
  assign(idle) {
    if (this.#leaderIsDone) return [];
    const workers = [...idle].sort((a, b) => Number(b === this.author) - Number(a === this.author));
    return this.#waiting.splice(0, workers.length).map((shard, index) => {
      this.#running.set(workers[index], shard);
      return { worker: workers[index], call: this.#call(shard) };
    });
  }

  /** @type {Job<SearchResult>["progress"]} */
  progress(worker, result) {
    const shard = this.#running.get(worker) ?? LEADER;
    this.#reports.set(shard, { ...result, worker });
    if (this.#split) {
      this.#split.report(shard, result);
    } else {
      this.#split = new (this.#engine().RootSplit)(this.#request.cells, result, this.#workers - 1);
      this.#shards = this.#split.shards();
      this.#waiting = [...this.#shards.keys()].slice(1);
    }
  }

  /** @type {Job<SearchResult>["result"]} */
  result(worker, result) {
    this.progress(worker, result);
    const shard = this.#running.get(worker);
    this.#running.delete(worker);
    if (shard === LEADER) this.#leaderIsDone = true;
    // Whoever settles a search goes on briefly, to shorten its proof.
    const choice = this.#split?.choice();
    if (choice?.settled && choice.shard === shard) this.#isSettled = true;
  }

  /** @type {Job<SearchResult>["lost"]} */
  lost(worker) {
    const shard = this.#running.get(worker);
    this.#running.delete(worker);
    if (shard !== undefined) this.#waiting.unshift(shard);
  }

  hurry() {
    // The leader may be dead, so ask another worker as well.
    this.#waiting = [LEADER];
  }

  isDone() {
    return this.#isSettled || (this.#leaderIsDone && this.#running.size === 0);
  }

  /** @type {Job<SearchResult>["answer"]} */
  answer(timeMs) {
    const lead = this.#reports.get(LEADER);
    if (!lead || !this.#split) return undefined;
    const { shard, rootMoves, settled, depth, ...scores } = this.#split.choice();
    const source = this.#reports.get(shard) ?? lead;
    this.author = source.worker;
    const [point] = rootMoves;
    const size = Math.sqrt(this.#request.cells.length);
    const cell = { r: Math.floor(point / size), c: point % size };
    const pv = source.rootMoves[0] === point ? source.pv : [cell];
    const effort = totalEffort(this.#reports.values(), timeMs);
    // Shards find only the best line.
    const lines = [{ ...scores, pv }];
    const verdict = { ...scores, depth, rootMoves, settled };
    return { ...cell, ...verdict, pv, lines, heatmap: lead.heatmap, bound: "exact", ...effort };
  }

  free() {
    this.#split?.free();
    this.#split = undefined;
  }

  /**
   * @param {number} shard
   * @returns {Call}
   */
  #call(shard) {
    const options = { heatmap: shard === LEADER };
    if (shard === LEADER) return { kind: "search", request: this.#request, options };
    // A shard's last move is not forced, and needs its score.
    const request = { ...this.#request, analyse: true };
    return { kind: "search", request, moves: this.#shards[shard], options };
  }
}
