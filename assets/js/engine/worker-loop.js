/** @import { Call, FromWorker, Setup, ToWorker } from "./types.js" */

/**
 * What a call has for talking to the pool.
 * @typedef {object} Line
 * @property {(() => boolean) | undefined} shouldStop Whether its job has ended.
 * @property {(value: unknown) => void} onProgress
 *
 * @typedef {() => (timeMs: number) => () => boolean} WatchTermination For use without shared memory.
 */

/**
 * The worker's side of any game's pool. Returns the handler for the pool's messages.
 * @template {Call} OwnCall The calls that this game's pool makes.
 * @param {object} engine
 * @param {(setup: Setup) => void} engine.start Runs again after each amendment.
 * @param {(call: OwnCall, setup: Setup, line: Line) => unknown} engine.perform
 * @param {(message: FromWorker) => void} send
 * @param {WatchTermination} [watchTermination]
 * @returns {(message: ToWorker) => void}
 */
export function answerCalls({ start, perform }, send, watchTermination) {
  /** @type {Setup} */
  let setup;
  /** @type {ReturnType<WatchTermination> | undefined} */
  let untilTerminated;

  /**
   * @param {number} jobId
   * @param {Call} call
   */
  function answer(jobId, call) {
    const { liveJob } = setup;
    const value = perform(/** @type {OwnCall} */ (call), setup, {
      shouldStop: liveJob
        ? () => Atomics.load(liveJob, 0) !== jobId
        : untilTerminated?.(call.request.timeMs),
      onProgress: (value) => send({ type: "progress", jobId, value }),
    });
    send({ type: "result", jobId, value });
  }

  return (message) => {
    try {
      if (message.type === "setup") {
        setup = message.setup;
        start(setup);
        if (!setup.liveJob) untilTerminated = watchTermination?.();
        send({ type: "ready" });
      } else if (message.type === "amend") {
        start(Object.assign(setup, message.changes));
      } else {
        answer(message.jobId, message.call);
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
