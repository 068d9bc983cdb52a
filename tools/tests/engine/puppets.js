// A pool whose workers and clock do only what a test tells them.
import { Pool } from "../../../assets/js/engine/pool.js";
import { module } from "../../node/engine.js";

class PuppetClock {
  #now = 0;
  timers = new Set();

  now() {
    return this.#now;
  }

  after(ms, action) {
    const timer = { at: this.#now + ms, action };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  advance(ms) {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.timers].sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.timers.delete(next);
      this.#now = next.at;
      next.action();
    }
    this.#now = end;
  }
}

class PuppetWorker {
  isTerminated = false;
  /** The call that it has yet to answer. */
  call;

  constructor(send) {
    this.send = send;
  }

  postMessage({ setup, changes, jobId, call }) {
    if (changes) return;
    if (this.call) throw new Error("a busy worker was given a call");
    Object.assign(this, setup ? { setup } : { jobId, call });
  }

  terminate() {
    this.isTerminated = true;
  }

  get isToldToStop() {
    return this.isTerminated || (this.setup.liveJob?.[0] ?? this.jobId) !== this.jobId;
  }

  start() {
    this.send({ type: "ready" });
  }

  progress(fields) {
    this.send({ type: "progress", jobId: this.jobId, value: result(fields) });
  }

  answer(fields) {
    this.call = undefined;
    this.send({ type: "result", jobId: this.jobId, value: result(fields) });
  }

  crash() {
    this.send({ type: "crashed", message: "out of luck" });
  }
}

/** A search result that chooses the point `c` of the top row. */
function result({ c = 0, ...fields }) {
  const pv = [0, 1].map((r) => ({ r, c }));
  const rootMoves = [...new Set([c, 0, 1, 2, 3])];
  const rest = { heatmap: [], rootMoves, settled: false, bound: "exact" };
  return { r: 0, c, score: 0, depth: 1, nodes: 1000, pv, ...rest, ...fields };
}

export function unstartedPool(options, create = (...given) => new Pool(...given)) {
  const clock = new PuppetClock();
  const workers = [];
  const spawn = (send) => workers[workers.push(new PuppetWorker(send)) - 1];
  const pool = create(module, { workers: 2, isolated: true, spawn, clock, ...options });
  return { pool, clock, workers };
}

export async function puppetPool(options, create) {
  const parts = unstartedPool(options, create);
  for (const worker of parts.workers) worker.start();
  await parts.pool.ready;
  return parts;
}
