// The browser, as the controller needs it.

/** @import { Platform } from "./controller/controller.js" */

/** A book or the puzzles, if they take longer than this, have stalled. */
const FETCH_TIMEOUT_MS = 15_000;
/** How long a download has to begin. */
const DOWNLOAD_MS = 60_000;

/** @type {Omit<Platform, "createView">} */
export const browser = {
  /** Imports the engine late, so that the page is there to report it if that fails. */
  async loadEngine() {
    const [{ module, bindings }, { Pool }] = await Promise.all([
      import("./engine/load.js").then((loader) => loader.loadEngine()),
      import("./engine/pool.js"),
    ]);
    return { bindings, createPool: (workers) => new Pool(module, workers > 0 ? { workers } : {}) };
  },

  async fetchAsset(path) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), FETCH_TIMEOUT_MS);
    try {
      const response = await fetch(new URL(`../${path}`, import.meta.url), {
        signal: abort.signal,
      });
      if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
      return await response.text();
    } finally {
      clearTimeout(timer);
    }
  },

  download(name, content) {
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  },

  watchLink(open) {
    const read = () => location.hash.includes("moves=") && open(location.hash);
    addEventListener("hashchange", read);
    read();
  },

  clearLink: () => history.replaceState(null, "", location.pathname + location.search),

  watchUpdates(announce) {
    const root = document.documentElement;
    const read = () =>
      (root.dataset.update === "ready" || root.dataset.update === "blocked") &&
      announce(root.dataset.update);
    new MutationObserver(read).observe(root, { attributeFilter: ["data-update"] });
    read();
  },

  applyUpdate: () => dispatchEvent(new Event("update")),
  getStorage: () => localStorage,
  getDatabase: () => indexedDB,
  now: () => performance.now(),
  reload: () => location.reload(),
};
