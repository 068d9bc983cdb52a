// The built engine and the page's pool, in Node.
/** @import { Spawn } from "../../assets/js/engine/types.js" */
import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { Pool } from "../../assets/js/engine/pool.js";
import * as engine from "../../assets/wasm/gomoku_ai.js";

export const module = new WebAssembly.Module(
  readFileSync(new URL("../../assets/wasm/gomoku_ai_bg.wasm", import.meta.url)),
);
export const { memory } = engine.initSync({ module });
export { engine };

/** @type {Spawn} */
export function spawnThread(receive) {
  return new Worker(new URL("worker.js", import.meta.url))
    .on("message", receive)
    .on("error", (error) => receive({ type: "crashed", message: String(error) }))
    .on("exit", () => receive({ type: "crashed", message: "the thread ended" }));
}

/** @param {ConstructorParameters<typeof Pool>[1]} options */
export function createPool(options) {
  return new Pool(module, { spawn: spawnThread, isolated: true, ...options });
}
