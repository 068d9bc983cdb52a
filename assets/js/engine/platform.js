/** @import { Clock, Spawn } from "./types.js" */

// Timers with a longer delay fire at once.
const MAX_DELAY_MS = 2 ** 31 - 1;

/** @type {Clock} */
export const systemClock = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = setTimeout(action, Math.min(ms, MAX_DELAY_MS));
    return () => clearTimeout(timer);
  },
};

/**
 * Whether this page can share memory with its workers. That takes both cross-origin isolation and
 * the constructor: WebKitGTK isolates a page, but gives it no `SharedArrayBuffer`.
 */
export function canShareMemory() {
  return globalThis.crossOriginIsolated === true && typeof SharedArrayBuffer === "function";
}

/**
 * Each game's bundle has its own `worker.js` beside it.
 * @type {Spawn}
 */
export function spawnWebWorker(receive) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event) => receive(event.data);
  worker.onmessageerror = () => receive({ type: "crashed", message: "unreadable message" });
  worker.onerror = (event) => {
    event.preventDefault();
    receive({ type: "crashed", message: event.message || "its script could not be loaded" });
  };
  return worker;
}
