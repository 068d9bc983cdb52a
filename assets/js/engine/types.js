/**
 * @typedef {typeof import("../../wasm/gomoku_ai.js")} Bindings
 * @typedef {{ r: number, c: number }} Cell
 * @typedef {{ score: number, winChance: number, winIn?: number, pv: Cell[] }} Variation
 *
 * @typedef {object} Request
 * @property {Int8Array} cells Row by row from the top: Black 1, White -1, empty 0.
 * @property {boolean} isBlackTurn
 * @property {string} [rule]
 * @property {number} timeMs
 * @property {number} [maxDepth] Searches only, as are the next two.
 * @property {number} [lines] How many of the best moves to give.
 * @property {boolean} [analyse] Whether to go on when the move is forced.
 *
 * @typedef {object} SearchResult
 * @property {number} r
 * @property {number} c
 * @property {number} score
 * @property {number} winChance
 * @property {number} [winIn]
 * @property {number} depth
 * @property {number} nodes
 * @property {number} timeMs
 * @property {number} nps
 * @property {Cell[]} pv
 * @property {Variation[]} [lines] Absent where the workers shard the root.
 * @property {(Cell & { score: number, winChance: number, winIn?: number })[]} heatmap
 * @property {number[]} rootMoves
 * @property {boolean} settled
 * @property {"exact" | "atMost" | "aborted"} bound
 *
 * @typedef {object} SolveResult
 * @property {"win" | "none" | "unknown"} result
 * @property {Cell[]} line
 * @property {number} nodes
 * @property {number} timeMs
 */

/**
 * One call into the engine, as a job asks for it.
 * @typedef {SearchCall | { kind: "coach", request: { timeMs: number }, game: object, task: unknown }} Call
 *
 * @typedef {object} SearchCall
 * @property {"search" | "solve"} kind
 * @property {Request} request
 * @property {number[]} [moves]
 * @property {{ heatmap?: boolean }} [options]
 */

/**
 * The pool's first message to a worker. `liveJob` is shared and holds the id of the job that may
 * still run; a page without shared memory has none.
 * @typedef {object} Setup
 * @property {WebAssembly.Module} module
 * @property {number} tableMb
 * @property {number} solverMb
 * @property {Int32Array | undefined} liveJob
 * @property {Int32Array | undefined} sharedTable With shared memory and more than one worker.
 */

/**
 * @typedef {{ type: "setup", setup: Setup } | { type: "call", jobId: number, call: Call }} ToWorker
 *
 * A worker refuses bad input and goes on. After a crash it is of no more use.
 * @typedef {{ type: "ready" }
 *   | { type: "progress" | "result", jobId: number, value: unknown }
 *   | { type: "refused", jobId: number, message: string }
 *   | { type: "crashed", message: string }} FromWorker
 */

/**
 * Starts a worker that runs `serve`, and passes its messages to `receive`.
 * @callback Spawn
 * @param {(message: FromWorker) => void} receive
 * @returns {{ postMessage(message: ToWorker): void, terminate(): unknown }}
 */

/**
 * Time as the pool sees it. `after` returns a function that cancels the timer.
 * @typedef {{ now(): number, after(ms: number, action: () => void): () => void }} Clock
 */

/**
 * What a piece of work wants from the workers, which it knows by index.
 * @template T
 * @typedef {object} Job
 * @property {(idle: number[]) => { worker: number, call: Call }[]} assign
 * @property {(worker: number, value: T) => void} progress
 * @property {(worker: number, value: T) => void} result
 * @property {(worker: number) => void} lost The worker will never answer.
 * @property {() => void} hurry Time is up: get any answer, and start nothing else.
 * @property {() => boolean} isDone
 * @property {(elapsedMs: number) => T | undefined} answer The best so far.
 * @property {() => void} free
 * @property {number} [author] The worker behind the answer, where each has a table of its own.
 */

export {};
