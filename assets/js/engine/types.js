// The pool's own types. Those of the engine are generated from Rust, and only named again here.
/** @import { Networks } from "./networks.js" */
/** @import * as Wasm from "../../wasm/gomoku_ai.js" */

/**
 * @typedef {typeof import("../../wasm/gomoku_ai.js")} Bindings
 * @typedef {Wasm.Cell} Cell
 * @typedef {Wasm.CoachTask} CoachTask
 * @typedef {Wasm.Description} Description
 * @typedef {Wasm.SearchResult} SearchResult
 * @typedef {Wasm.SolveResult} SolveResult
 * @typedef {Wasm.Variation} Variation
 */

/**
 * The result of one task of the coach.
 * @template {CoachTask} Task
 * @typedef {Wasm.CoachResult<Task>} CoachResult
 */

/**
 * The results of a list of tasks, each with the type of its own task.
 * @template {readonly CoachTask[]} Tasks
 * @typedef {{ -readonly [Index in keyof Tasks]: CoachResult<Tasks[Index]> }} CoachResultList
 */

/**
 * A position, as the engine's `cells` and `isBlackTurn`, with the limits of its search. The solver
 * reads only `rule` among the options.
 * @typedef {{ cells: Int8Array, isBlackTurn: boolean, timeMs: number }
 *   & Pick<Wasm.SearchOptions, "rule" | "maxDepth" | "lines" | "analyse">
 *   & { moves?: number[] }} Request
 */

/**
 * One call into the engine, as a job asks for it.
 * @typedef {GomokuCall | ShareCall} Call
 * @typedef {SearchCall | { kind: "coach", request: { timeMs: number }, game: Description, task: CoachTask }} GomokuCall
 * @typedef {{ kind: "share", request: { timeMs: number }, game: unknown }} ShareCall
 *
 * @typedef {object} SearchCall
 * @property {"search" | "solve"} kind
 * @property {Request} request
 * @property {number[]} [moves]
 * @property {Pick<Wasm.SearchOptions, "heatmap">} [options]
 */

/**
 * The pool's first message to a worker. `liveJob` is shared and holds the id of the job that may
 * still run; a page without shared memory has none.
 * @typedef {object} Setup
 * @property {WebAssembly.Module} module
 * @property {Int32Array | undefined} liveJob
 * @property {number} [tableMb] This and the rest are for Gomoku.
 * @property {number} [solverMb]
 * @property {Int32Array} [sharedTable] With shared memory and more than one worker.
 * @property {Record<string, Uint8Array>} [networks] For a bare module, the files so far, by path.
 * @property {Wasm.Rule} [rule] The rule that was prepared last.
 */

/**
 * @typedef {object} PoolOptions
 * @property {number} [workers] Fewer are started if the memory budget is too small.
 * @property {number} [memoryMb] For all workers together.
 * @property {boolean} [isolated] Whether memory can be shared with workers.
 * @property {Networks} [networks] For a bare module.
 * @property {Spawn} [spawn]
 * @property {Clock} [clock]
 */

/**
 * A worker does not answer an amendment to its setup.
 * @typedef {{ type: "setup", setup: Setup }
 *   | { type: "amend", changes: Partial<Setup> }
 *   | { type: "call", jobId: number, call: Call }} ToWorker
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
 * @template Answer What the caller gets.
 * @template [Value=Answer] What a worker sends.
 * @typedef {object} Job
 * @property {(idle: number[]) => { worker: number, call: Call }[]} assign
 * @property {(worker: number, value: Value) => void} progress
 * @property {(worker: number, value: Value) => void} result
 * @property {(worker: number) => void} lost The worker will never answer.
 * @property {() => void} hurry Time is up: get any answer, and start nothing else.
 * @property {() => boolean} isDone
 * @property {(elapsedMs: number) => Answer | undefined} answer The best so far.
 * @property {() => void} free
 * @property {number} [author] The worker behind the answer, where each has a table of its own.
 */

export {};
