/** @import { Job, Request, SolveResult } from "./types.js" */

/**
 * Looks for a forced win on one worker.
 * @implements {Job<SolveResult>}
 */
export class SolveJob {
  /** @type {SolveResult | undefined} */
  #solution;
  #running = false;
  #request;
  #worker;

  /**
   * @param {Request} request
   * @param {() => number} worker Always the same one while it lives: the memory budget has room for
   *   one solver table.
   */
  constructor(request, worker) {
    this.#request = request;
    this.#worker = worker;
  }

  /** @type {Job<SolveResult>["assign"]} */
  assign(idle) {
    const worker = this.#worker();
    if (this.#running || !idle.includes(worker)) return [];
    this.#running = true;
    return [{ worker, call: { kind: "solve", request: this.#request } }];
  }

  progress() {}

  /** @type {Job<SolveResult>["result"]} */
  result(_worker, solution) {
    this.#solution = solution;
  }

  lost() {
    this.#running = false;
  }

  /** @type {Job<SolveResult>["hurry"]} */
  hurry() {
    this.#solution ??= { result: "unknown", line: [], nodes: 0, timeMs: 0 };
  }

  isDone() {
    return this.#solution !== undefined;
  }

  /** @type {Job<SolveResult>["answer"]} */
  answer(timeMs) {
    return this.#solution && { ...this.#solution, timeMs };
  }

  free() {}
}
