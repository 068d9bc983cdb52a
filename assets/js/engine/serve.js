/** @import { Call, FromWorker, Setup, ToWorker } from "./types.js" */
import * as engine from "../../wasm/gomoku_ai.js";

// The first depths pass faster than anyone can read, and each message takes a core from the search.
const PROGRESS_NODES = 15_000;

/**
 * The worker's side of the pool. Returns the handler for the pool's messages.
 * @param {(message: FromWorker) => void} send
 * @param {() => (timeMs: number) => () => boolean} [watchTermination] For use without shared memory.
 * @returns {(message: ToWorker) => void}
 */
export function serve(send, watchTermination) {
  /** @type {Setup} */
  let setup;
  /** @type {((timeMs: number) => () => boolean) | undefined} */
  let untilTerminated;

  /**
   * @param {number} jobId
   * @param {Call} call
   */
  function perform(jobId, call) {
    const { liveJob, sharedTable, tableMb, solverMb } = setup;
    const shouldStop = liveJob
      ? () => Atomics.load(liveJob, 0) !== jobId
      : untilTerminated?.(call.request.timeMs);
    if (call.kind === "coach") return engine.coach(call.game, call.task, { tableMb, shouldStop });

    const { kind, request, moves = [], options } = call;
    const { cells, isBlackTurn, rule, timeMs, maxDepth, lines, analyse } = request;
    if (kind === "solve") {
      return engine.find_forced_win(cells, isBlackTurn, timeMs, {
        rule,
        tableMb: solverMb,
        shouldStop,
      });
    }
    /** @param {unknown} value */
    const onProgress = (value) => send({ type: "progress", jobId, value });
    return engine.search_best_move(cells, isBlackTurn, timeMs, moves, {
      rule,
      tableMb,
      sharedTable,
      shouldStop,
      maxDepth,
      lines,
      analyse,
      onProgress,
      progressNodes: PROGRESS_NODES,
      ...options,
    });
  }

  return (message) => {
    try {
      if (message.type === "setup") {
        setup = message.setup;
        engine.initSync({ module: setup.module });
        warmUp(setup.tableMb);
        if (!setup.liveJob) untilTerminated = watchTermination?.();
        send({ type: "ready" });
      } else {
        send({ type: "result", jobId: message.jobId, value: perform(message.jobId, message.call) });
      }
    } catch (error) {
      // The engine throws plain Errors. Any other kind, a trap or a stack overflow, has cut Rust
      // code short and left the instance in an unknown state.
      if (message.type === "call" && error instanceof Error && error.name === "Error") {
        send({ type: "refused", jobId: message.jobId, message: error.message });
      } else {
        send({ type: "crashed", message: String(error) });
      }
    }
  };
}

/**
 * Has the engine build its tables now, and not out of the first move's time.
 * @param {number} tableMb
 */
function warmUp(tableMb) {
  const cells = new Int8Array(15 * 15);
  cells[7 * 15 + 7] = 1;
  engine.search_best_move(cells, false, 1000, [], { maxDepth: 1, tableMb });
}
