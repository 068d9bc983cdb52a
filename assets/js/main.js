import { Controller } from "./controller/controller.js";
import { createView } from "./view/view.js";

/** A book or the puzzles, if they take longer than this, have stalled. */
const FETCH_TIMEOUT_MS = 15_000;

/** Imports the engine late, so that the page is there to report it if that fails. */
async function loadEngine() {
  const [{ module, bindings }, { Pool }] = await Promise.all([
    import("./engine/load.js").then((loader) => loader.loadEngine()),
    import("./engine/pool.js"),
  ]);
  return {
    bindings,
    /** @param {number} workers */
    createPool: (workers) => new Pool(module, workers > 0 ? { workers } : {}),
  };
}

/** @param {string} path From the assets folder. */
async function fetchAsset(path) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), FETCH_TIMEOUT_MS);
  try {
    const response = await fetch(new URL(`../${path}`, import.meta.url), { signal: abort.signal });
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    return await response.text();
  } finally {
    clearTimeout(timer);
  }
}

await new Controller({
  loadEngine,
  fetchAsset,
  createView,
  getStorage: () => localStorage,
  now: () => performance.now(),
  reload: () => location.reload(),
}).start();
