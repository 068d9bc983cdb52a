/** @import { Bindings, Call, Job, Request, SearchResult, Shard } from "./types.js" */

// Enough to settle forced and easily proven positions, and to order the root moves.
export const OPENING_NODES = 30_000;

/**
 * One search by workers that share no memory. It opens with a short search on one of them, and
 * `RootSplit` then hands out the root moves: every decision is the engine's, and this class only
 * translates.
 * @implements {Job<SearchResult>}
 */
export class ShardJob {
  /** @type {SearchResult | undefined} */
  #opening;
  /** @type {Set<number>} */
  #openers = new Set();
  #needsOpener = true;
  /** @type {InstanceType<Bindings["RootSplit"]> | undefined} */
  #split;
  /**
   * The line behind each exact score, by "depth:point".
   * @type {Map<string, SearchResult["pv"]>}
   */
  #lines = new Map();
  /** @type {Set<number>} */
  #sharding = new Set();
  #shardNodes = 0;
  #isWindingDown = false;
  #request;
  #size;
  #workers;
  #RootSplit;

  /**
   * @param {Request} request
   * @param {number} workers
   * @param {() => Bindings["RootSplit"]} RootSplit Available once workers are.
   */
  constructor(request, workers, RootSplit) {
    this.#request = request;
    this.#size = Math.sqrt(request.cells.length);
    this.#workers = workers;
    this.#RootSplit = RootSplit;
  }

  /** @type {Job<SearchResult>["assign"]} */
  assign(idle) {
    if (this.#needsOpener && idle.length > 0) {
      this.#needsOpener = false;
      this.#openers.add(idle[0]);
      const options = { maxNodes: OPENING_NODES };
      return [{ worker: idle[0], call: { kind: "search", request: this.#request, options } }];
    }
    if (!this.#split || this.#isWindingDown) return [];
    /** @type {({ worker: number, moves: number[] } & Shard)[]} */
    const tasks = this.#split.assign(Uint32Array.from(idle));
    return tasks.map(({ worker, moves, ...shard }) => {
      this.#sharding.add(worker);
      /** @type {Call} */
      const call = { kind: "search", request: this.#request, moves, options: { shard } };
      return { worker, call };
    });
  }

  /** @type {Job<SearchResult>["progress"]} */
  progress(_worker, result) {
    this.#opening = result;
    this.#needsOpener = false;
  }

  /** @type {Job<SearchResult>["result"]} */
  result(worker, result) {
    if (this.#openers.delete(worker)) this.#open(worker, result);
    else this.#merge(worker, result);
  }

  /** @type {Job<SearchResult>["lost"]} */
  lost(worker) {
    if (this.#openers.delete(worker)) this.#needsOpener = true;
    else if (this.#sharding.delete(worker)) this.#split?.lost(worker);
  }

  hurry() {
    this.#isWindingDown = true;
    // The opener may be dead, so ask another worker as well.
    this.#needsOpener = !this.#opening;
  }

  isDone() {
    if (!this.#opening) return false;
    if (this.#split?.isFinished()) return true;
    return this.#isWindingDown && this.#sharding.size === 0;
  }

  /** @type {Job<SearchResult>["answer"]} */
  answer(timeMs) {
    if (!this.#opening) return undefined;
    const nodes = this.#opening.nodes + this.#shardNodes;
    const nps = Math.round((1000 * nodes) / Math.max(timeMs, 1));
    return { ...this.#choice(this.#opening), nodes, timeMs, nps };
  }

  free() {
    this.#split?.free();
    this.#split = undefined;
  }

  /**
   * @param {number} worker
   * @param {SearchResult} result
   */
  #open(worker, result) {
    this.progress(worker, result);
    const wasCutShort = result.nodes >= OPENING_NODES;
    if (result.settled || !wasCutShort) this.#isWindingDown = true;
    if (this.#isWindingDown) return;
    const point = this.#point(result);
    const { depth, score, rootMoves, pv } = result;
    const opening = { worker, point, score, depth, rootMoves };
    this.#split = new (this.#RootSplit())(opening, this.#workers, this.#request.maxDepth);
    this.#lines.set(`${depth}:${point}`, pv);
  }

  /**
   * @param {number} worker
   * @param {SearchResult} result
   */
  #merge(worker, result) {
    this.#sharding.delete(worker);
    this.#shardNodes += result.nodes;
    const survivors = Uint32Array.from(result.rootMoves);
    if (result.bound === "exact") {
      this.#lines.set(`${result.depth}:${this.#point(result)}`, result.pv);
      this.#split?.exact(worker, this.#point(result), result.score, survivors);
    } else if (result.bound === "atMost") {
      this.#split?.atMost(worker, result.score, survivors);
    } else {
      // Only the deadline aborts a shard of a live job.
      this.#isWindingDown = true;
    }
  }

  /**
   * @param {SearchResult} opening
   * @returns {SearchResult}
   */
  #choice(opening) {
    if (!this.#split) return opening;
    const { point, ...verdict } = this.#split.choice();
    const cell = { r: Math.floor(point / this.#size), c: point % this.#size };
    const pv = this.#lines.get(`${verdict.depth}:${point}`) ?? [cell];
    return { heatmap: opening.heatmap, bound: "exact", ...cell, pv, ...verdict };
  }

  /** @param {SearchResult} result */
  #point({ r, c }) {
    return r * this.#size + c;
  }
}
