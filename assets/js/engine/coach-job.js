/** @import { CoachResult, CoachResultList, CoachTask, Description, Job } from "./types.js" */

/** A task is limited by nodes. A worker that takes this long over one has died. */
const LONGEST_TASK_MS = 120_000;

/**
 * Independent tasks on one game, each for whichever worker is idle.
 * @template {readonly CoachTask[]} Tasks
 * @implements {Job<CoachResultList<Tasks>, CoachResult<Tasks[number]>>}
 */
export class CoachJob {
  #game;
  #tasks;
  #waiting;
  /**
   * The task of each worker that has one.
   * @type {Map<number, number>}
   */
  #running = new Map();
  /** @type {CoachResult<Tasks[number]>[]} */
  #results = [];
  /** @type {[number, CoachResult<Tasks[number]>][]} */
  #news = [];

  /**
   * @param {Description} game
   * @param {Tasks} tasks
   */
  constructor(game, tasks) {
    this.#game = game;
    this.#tasks = tasks;
    this.#waiting = [...tasks.keys()];
  }

  /** @type {Job<unknown>["assign"]} */
  assign(idle) {
    return this.#waiting.splice(0, idle.length).map((index, place) => {
      const [worker, task] = [idle[place], this.#tasks[index]];
      this.#running.set(worker, index);
      const request = { timeMs: LONGEST_TASK_MS };
      return { worker, call: { kind: "coach", request, game: this.#game, task } };
    });
  }

  progress() {}

  /**
   * @param {number} worker
   * @param {CoachResult<Tasks[number]>} result
   */
  result(worker, result) {
    const index = /** @type {number} */ (this.#running.get(worker));
    this.#running.delete(worker);
    this.#results[index] = result;
    this.#news.push([index, result]);
  }

  /** @type {Job<unknown>["lost"]} */
  lost(worker) {
    const index = this.#running.get(worker);
    this.#running.delete(worker);
    if (index !== undefined) this.#waiting.unshift(index);
  }

  /** There is no answer short of the whole. */
  hurry() {}

  isDone() {
    return this.#waiting.length + this.#running.size === 0;
  }

  answer() {
    return this.isDone() ? /** @type {CoachResultList<Tasks>} */ (this.#results) : undefined;
  }

  /** The results since the last call, each after its task's index. */
  takeNews() {
    return this.#news.splice(0);
  }

  free() {}
}
