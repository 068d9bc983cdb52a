/** @import { Rule } from "../../wasm/gomoku_ai.js" */
/** @import { Bindings, CoachResult, CoachResultList, CoachTask, Description, PoolOptions, Request, SearchResult, SolveResult } from "./types.js" */
import { defaultMemoryMb, defaultWorkerCount, divideMemory } from "./budget.js";
import { CoachJob } from "./coach-job.js";
import { LinesJob } from "./lines-job.js";
import { instantiate } from "./load.js";
import { canShareMemory, spawnWebWorker, systemClock } from "./platform.js";
import { Scheduler } from "./scheduler.js";
import { SearchJob } from "./search-job.js";
import { ShardJob } from "./shard-job.js";
import { SolveJob } from "./solve-job.js";

/** For work with no deadline. A timer cannot wait much longer. */
const ENDLESS_MS = 2e9;
const FEW_LINES = 5;

export { defaultWorkerCount };

/** Runs the Gomoku engine on workers, one job at a time: a new job cancels the old. */
export class Pool extends Scheduler {
  #engine;
  #isolated;
  #networks;
  /**
   * The files that the workers have been sent.
   * @type {Record<string, Uint8Array>}
   */
  #sent = {};
  /** @type {Rule | undefined} */
  #rule;

  /**
   * @param {WebAssembly.Module} module
   * @param {PoolOptions} [options]
   */
  constructor(
    module,
    {
      workers: wanted = defaultWorkerCount(),
      memoryMb = defaultMemoryMb(),
      isolated = canShareMemory(),
      networks,
      spawn = spawnWebWorker,
      clock = systemClock,
    } = {},
  ) {
    const { workers, sharedMb, ...tables } = divideMemory(memoryMb, wanted, isolated);
    const sharedTable = sharedMb
      ? new Int32Array(new SharedArrayBuffer(sharedMb * 2 ** 20))
      : undefined;
    /** @type {{ bindings?: Bindings }} */
    const engine = {};
    const prepared = instantiate(module).then((bindings) => (engine.bindings = bindings));
    super({ workers, setup: { module, ...tables, sharedTable }, isolated, spawn, clock, prepared });
    this.#engine = engine;
    this.#isolated = isolated;
    this.#networks = networks;
  }

  /**
   * Gives a bare module's workers, and this thread, the network that plays `rule`. A job does so
   * itself, but starts sooner if it has been done.
   * @param {Rule} [rule]
   */
  async prepare(rule = "freestyle") {
    const network = await this.#networks?.load(rule);
    if (!network || rule === this.#rule) return;
    this.#sent = { ...this.#sent, [network.path]: network.file };
    this.#rule = rule;
    this.amend({ networks: this.#sent, rule });
  }

  /**
   * Finds the best move. Rejects with an AbortError if cancelled, and with the engine's reason if
   * the request is bad.
   * @param {Request} request
   * @param {{ signal?: AbortSignal, onProgress?: (result: SearchResult) => void }} [options]
   * @returns {Promise<SearchResult>}
   */
  search(request, { signal, onProgress } = {}) {
    const engine = () => /** @type {Bindings} */ (this.#engine.bindings);
    const lines = request.lines ?? 1;
    // A few lines gain more from a shared table, where there is one.
    const hasManyLines = this.size > 1 && lines > (this.#isolated ? FEW_LINES : 1);
    // Shards find only the best line.
    const isSharded = this.size > 1 && !this.#isolated && !request.analyse && !request.moves;
    let shown = "";
    return this.begin(
      request.timeMs,
      () => {
        if (hasManyLines) return new LinesJob(copyOf(request), this.size);
        return isSharded
          ? new ShardJob(copyOf(request), this.size, engine, this.lastAuthor)
          : new SearchJob(copyOf(request), !this.#isolated, engine);
      },
      signal,
      (result) => {
        const summary = result && `${result.r} ${result.c} ${result.depth} ${result.score}`;
        if (!summary || summary === shown) return;
        shown = summary;
        onProgress?.(result);
      },
      this.#networks && this.prepare(request.rule),
    );
  }

  /**
   * Looks for a forced win. Rejects as `search` does.
   * @param {Request} request
   * @param {{ signal?: AbortSignal }} [options]
   * @returns {Promise<SolveResult>}
   */
  solve(request, { signal } = {}) {
    const worker = () => this.firstWorker();
    return this.begin(request.timeMs, () => new SolveJob(copyOf(request), worker), signal);
  }

  /**
   * Shares out tasks of the engine's `coach`, in order. Rejects as `search` does.
   * @template {readonly CoachTask[]} const Tasks
   * @param {Description} game
   * @param {Tasks} tasks
   * @param {object} [options]
   * @param {AbortSignal} [options.signal]
   * @param {(index: number, result: CoachResult<Tasks[number]>) => void} [options.onResult]
   * @returns {Promise<CoachResultList<Tasks>>}
   */
  coach(game, tasks, { signal, onResult } = {}) {
    const job = new CoachJob(game, tasks);
    const report = () => {
      for (const [index, result] of job.takeNews()) onResult?.(index, result);
    };
    const needs = this.#networks && this.prepare(game.rule);
    return this.begin(ENDLESS_MS, () => job, signal, report, needs);
  }
}

/**
 * The caller is free to reuse its array, though later calls still need the position.
 * @param {Request} request
 */
function copyOf({ cells, isBlackTurn, rule, timeMs, maxDepth, lines, analyse, moves }) {
  return structuredClone({ cells, isBlackTurn, rule, timeMs, maxDepth, lines, analyse, moves });
}
