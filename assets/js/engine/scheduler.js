/** @import { Call, Clock, FromWorker, Job, Setup, Spawn } from "./types.js" */
import { WorkerHandle } from "./worker-handle.js";

// Workers watch the deadline themselves. This long after it, the pool answers without them.
const GRACE_MS = 10;
// A position that crashes the engine does so every time.
const MAX_CRASHES_PER_WORKER = 3;

/**
 * @typedef {object} Run A job and its caller.
 * @property {number} id
 * @property {Job<unknown, never>} job
 * @property {boolean} isWaiting For what it needs. Its time does not run meanwhile.
 * @property {number} startedAt
 * @property {number} deadline
 * @property {boolean} isHurried Any answer ends it.
 * @property {number} crashes
 * @property {(answer: unknown) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {() => void} report Tells the caller what is new.
 * @property {() => void} unhook Removes its timer and listener.
 */

/** What every game's pool does: it runs one job at a time on workers, and a new job cancels the old. */
export class Scheduler {
  /**
   * Resolves when the workers have started, and rejects if none could. Jobs need not wait for it.
   * @type {Promise<void>}
   */
  ready;
  /**
   * The `author` of the last job that had one.
   * @protected
   */
  lastAuthor = 0;

  /** @type {WorkerHandle[]} */
  #handles;
  /** @type {Run | undefined} */
  #run;
  /** @type {Error | undefined} */
  #closed;
  #isPrepared = false;
  #lastJobId = 0;
  /** @type {(failure?: Error) => void} */
  #settleReady = () => {};
  #liveJob;
  #clock;

  /**
   * @param {object} options
   * @param {number} options.workers
   * @param {Omit<Setup, "liveJob">} options.setup
   * @param {boolean} options.isolated Whether memory can be shared with workers.
   * @param {Spawn} options.spawn
   * @param {Clock} options.clock
   * @param {Promise<unknown>} options.prepared No job starts before this has resolved.
   */
  constructor({ workers, setup, isolated, spawn, clock, prepared }) {
    this.#clock = clock;
    this.#liveJob = isolated ? new Int32Array(new SharedArrayBuffer(4)) : undefined;
    this.#handles = Array.from(
      { length: workers },
      (_, index) =>
        new WorkerHandle({
          spawn,
          setup: { ...setup, liveJob: this.#liveJob },
          clock,
          notify: (...event) => this.#receive(index, ...event),
        }),
    );
    this.ready = new Promise((resolve, reject) => {
      this.#settleReady = (failure) => (failure ? reject(failure) : resolve());
    });
    // Jobs report the same failure, so nobody has to listen here.
    this.ready.catch(() => {});
    for (const handle of this.#handles) handle.start();
    prepared.then(
      () => {
        this.#isPrepared = true;
        this.#advance();
      },
      (error) => {
        this.#settleReady(error);
        this.#close(error);
      },
    );
  }

  /** The number of workers. */
  get size() {
    return this.#handles.length;
  }

  /**
   * The first worker that has not failed to start.
   * @protected
   */
  firstWorker() {
    return this.#handles.findIndex((handle) => handle.state !== "failed");
  }

  /**
   * Changes every worker's setup, before its next call.
   * @protected
   * @param {Partial<Setup>} changes
   */
  amend(changes) {
    for (const handle of this.#handles) handle.amend(changes);
  }

  /** Ends the running job with its best answer so far, or with its first if it has none yet. */
  finish() {
    const run = this.#run;
    if (!run || run.isHurried) return;
    run.isHurried = true;
    run.deadline = Math.min(run.deadline, this.#clock.now());
    run.job.hurry();
    this.#advance();
  }

  /** Cancels the running job and ends the workers. */
  dispose() {
    this.#settleReady();
    this.#close(abortError("The pool has been disposed of"));
  }

  /**
   * Cancels the running job, and starts another.
   * @protected
   * @template T
   * @param {number} timeMs
   * @param {() => Job<T, never>} createJob
   * @param {AbortSignal} [signal]
   * @param {(answer: T | undefined) => void} [onNews] Called after each message from a worker.
   * @param {Promise<unknown>} [needs] The job and its time start once this has resolved.
   * @returns {Promise<T>}
   */
  begin(timeMs, createJob, signal, onNews, needs) {
    // A job that is refused below never hears of that failure.
    needs?.catch(() => {});
    return new Promise((resolve, reject) => {
      if (this.#closed) throw this.#closed;
      if (signal?.aborted) throw abortError();
      if (!Number.isFinite(timeMs) || timeMs < 0) {
        throw new RangeError(`timeMs must be finite and not negative, not ${timeMs}`);
      }
      const job = createJob();
      this.#fail(abortError());

      const abort = () => this.#fail(abortError());
      signal?.addEventListener("abort", abort);
      let cancelTimer = () => {};
      const unhook = () => {
        signal?.removeEventListener("abort", abort);
        cancelTimer();
      };
      const report = () => onNews?.(job.answer(Math.round(this.#clock.now() - run.startedAt)));
      const accept = (/** @type {unknown} */ answer) => resolve(/** @type {T} */ (answer));
      const id = ++this.#lastJobId;
      const timing = { isWaiting: true, startedAt: 0, deadline: Infinity, isHurried: false };
      const run = { id, job, ...timing, crashes: 0, resolve: accept, reject, report, unhook };
      this.#run = run;
      this.#publish(id);
      for (const handle of this.#handles) if (handle.state === "failed") handle.start();

      const start = () => {
        if (run !== this.#run) return;
        run.isWaiting = false;
        run.startedAt = this.#clock.now();
        run.deadline = Math.min(run.deadline, run.startedAt + timeMs);
        cancelTimer = this.#clock.after(timeMs + GRACE_MS, () => this.finish());
        this.#advance();
      };
      if (needs) needs.then(start, (error) => run === this.#run && this.#fail(error));
      else start();
    });
  }

  /**
   * @param {number} worker
   * @param {FromWorker} message
   * @param {number | undefined} jobId
   */
  #receive(worker, message, jobId) {
    const run = this.#run;
    if (run && run.id === jobId) {
      if (message.type === "refused") this.#fail(new Error(message.message));
      else if (message.type === "crashed") this.#recover(run, worker, message.message);
      else if (message.type !== "ready") {
        // The value answers this job's own call, so it has the type that the job expects.
        run.job[message.type](worker, /** @type {never} */ (message.value));
      }
    }
    this.#advance();
    // Last, because the caller may throw, cancel or start another job.
    if (run?.id === jobId && run === this.#run) run?.report();
  }

  /**
   * @param {Run} run
   * @param {number} worker
   * @param {string} cause
   */
  #recover(run, worker, cause) {
    run.job.lost(worker);
    if (++run.crashes >= MAX_CRASHES_PER_WORKER * this.size) {
      this.#giveUp(run, new Error(`The engine keeps crashing: ${cause}`));
    }
  }

  /** Ends the running job if it is over, and otherwise gives work to the idle workers. */
  #advance() {
    if (!this.#isPrepared) return;
    const handles = this.#handles;
    const run = this.#run;
    if (handles.every((handle) => handle.state === "failed")) {
      const failure = new Error(`The engine's workers cannot start: ${handles[0].failure}`);
      this.#settleReady(failure);
      if (run) this.#giveUp(run, failure);
      return;
    }
    if (handles.every((handle) => handle.state !== "starting")) this.#settleReady();
    if (!run || run.isWaiting) return;
    if ((run.isHurried || run.job.isDone()) && this.#answer(run)) return;

    const idle = handles.flatMap((handle, index) => (handle.state === "idle" ? [index] : []));
    const timeMs = Math.max(0, run.deadline - this.#clock.now());
    for (const { worker, call } of run.job.assign(idle)) {
      const timed =
        call.kind === "coach" ? call : { ...call, request: { ...call.request, timeMs } };
      handles[worker].run(run.id, /** @type {Call} */ (timed));
    }
  }

  /**
   * Ends the job with its best answer, if it has one.
   * @param {Run} run
   */
  #answer(run) {
    const answer = run.job.answer(Math.round(this.#clock.now() - run.startedAt));
    if (answer) this.#end()?.resolve(answer);
    return Boolean(answer);
  }

  /**
   * @param {Run} run
   * @param {Error} failure
   */
  #giveUp(run, failure) {
    if (!this.#answer(run)) this.#fail(failure);
  }

  /** @param {Error} reason */
  #fail(reason) {
    this.#end()?.reject(reason);
  }

  /** Stops all work on the running job, and returns it. */
  #end() {
    const run = this.#run;
    if (!run) return undefined;
    this.#run = undefined;
    this.#publish(0);
    for (const handle of this.#handles) handle.abandon(run.id);
    run.unhook();
    this.lastAuthor = run.job.author ?? this.lastAuthor;
    run.job.free();
    return run;
  }

  /** @param {Error} reason */
  #close(reason) {
    this.#closed = reason;
    for (const handle of this.#handles) handle.stop();
    this.#fail(reason);
  }

  /** @param {number} jobId */
  #publish(jobId) {
    if (this.#liveJob) Atomics.store(this.#liveJob, 0, jobId);
  }
}

function abortError(message = "The job was cancelled") {
  return new DOMException(message, "AbortError");
}
