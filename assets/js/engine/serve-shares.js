/** @import { FromWorker, ShareCall } from "./types.js" */
/** @import { WatchTermination } from "./worker-loop.js" */
import { answerCalls } from "./worker-loop.js";

/**
 * The worker's side of a `MergingPool`. Returns the handler for the pool's messages.
 * @param {object} engine The exports of Go's Wasm module, or of chess's.
 * @param {(input: { module: WebAssembly.Module }) => unknown} engine.initSync
 * @param {(game: never, options: never, onProgress: (report: unknown) => boolean) => unknown} engine.search
 * @param {(message: FromWorker) => void} send
 * @param {WatchTermination} [watchTermination]
 */
export function serveShares({ initSync, search }, send, watchTermination) {
  return answerCalls(
    {
      start: ({ module }) => initSync({ module }),
      perform(/** @type {ShareCall} */ { game, request }, _, { shouldStop, onProgress }) {
        const options = { ...request, timeMs: Math.round(request.timeMs) };
        // The engine checks both, as it does any caller's.
        return search(/** @type {never} */ (game), /** @type {never} */ (options), (report) => {
          onProgress(report);
          return shouldStop?.() ?? false;
        });
      },
    },
    send,
    watchTermination,
  );
}
