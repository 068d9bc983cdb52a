/** @import { Call, Clock, FromWorker, Setup, Spawn } from "./types.js" */

const MAX_FAILED_STARTS = 3;
// A worker that the browser has killed sends no event, so silence this long counts as a crash.
const OVERDUE_MS = 2000;
const START_TIMEOUT_MS = 30_000;
// A call that ends this soon anyway is not worth a new worker with an empty table.
const NEARLY_OVER_MS = 50;

/** The pool's hold on one worker. It replaces a worker that crashes or cannot stop. */
export class WorkerHandle {
  /** @type {"starting" | "idle" | "busy" | "failed"} */
  state = "starting";
  /** Why the last worker failed. */
  failure = "";

  /** @type {ReturnType<Spawn> | undefined} */
  #worker;
  /** @type {{ jobId: number, endsAt: number } | undefined} */
  #call;
  #failedStarts = 0;
  #cancelWatchdog = () => {};
  #host;

  /**
   * @param {object} host
   * @param {Spawn} host.spawn
   * @param {Setup} host.setup
   * @param {Clock} host.clock
   * @param {(message: FromWorker, jobId: number | undefined) => void} host.notify Called after each
   *   message or crash, with the job that the worker was serving.
   */
  constructor(host) {
    this.#host = host;
  }

  /** Starts a fresh worker in place of the present one. */
  start() {
    this.stop();
    this.state = "starting";
    this.#watch(START_TIMEOUT_MS);
    try {
      const worker = this.#host.spawn((message) => {
        if (worker === this.#worker) this.#receive(message);
      });
      this.#worker = worker;
      worker.postMessage({ type: "setup", setup: this.#host.setup });
    } catch (error) {
      this.#receive({ type: "crashed", message: String(error) });
    }
  }

  /**
   * Changes the setup of this worker, before its next call, and of those that replace it.
   * @param {Partial<Setup>} changes
   */
  amend(changes) {
    Object.assign(this.#host.setup, changes);
    this.#worker?.postMessage({ type: "amend", changes });
  }

  stop() {
    this.#cancelWatchdog();
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#call = undefined;
  }

  /**
   * @param {number} jobId
   * @param {Call} call
   */
  run(jobId, call) {
    this.#worker?.postMessage({ type: "call", jobId, call });
    this.state = "busy";
    this.#call = { jobId, endsAt: this.#host.clock.now() + call.request.timeMs };
    this.#watch(call.request.timeMs + OVERDUE_MS);
  }

  /**
   * Makes sure that the worker spends no more time on a job that has ended.
   * @param {number} jobId
   */
  abandon(jobId) {
    if (this.#call?.jobId !== jobId) return;
    const stopsItself =
      this.#host.setup.liveJob || this.#call.endsAt - this.#host.clock.now() <= NEARLY_OVER_MS;
    if (stopsItself) this.#watch(OVERDUE_MS);
    else this.start();
  }

  /** @param {FromWorker} message */
  #receive(message) {
    const jobId = this.#call?.jobId;
    if (message.type === "crashed") {
      this.#replace(message.message);
    } else if (message.type !== "progress") {
      this.#cancelWatchdog();
      this.state = "idle";
      this.#call = undefined;
      this.#failedStarts = 0;
    }
    this.#host.notify(message, jobId);
  }

  /** @param {string} failure */
  #replace(failure) {
    this.failure = failure;
    if (this.state === "starting" && ++this.#failedStarts >= MAX_FAILED_STARTS) {
      this.stop();
      this.state = "failed";
    } else {
      this.start();
    }
  }

  /** @param {number} ms */
  #watch(ms) {
    this.#cancelWatchdog();
    this.#cancelWatchdog = this.#host.clock.after(ms, () =>
      this.#receive({ type: "crashed", message: "the worker stopped answering" }),
    );
  }
}
