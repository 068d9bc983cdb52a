import { Controller } from "./controller/controller.js";
import { createView } from "./view/view.js";

/** Imports the engine late, so that the page is there to report it if that fails. */
async function loadEngine() {
  const [{ module, Game }, { Pool }] = await Promise.all([
    import("./engine/load.js").then((loader) => loader.loadEngine()),
    import("./engine/pool.js"),
  ]);
  return {
    Rules: Game,
    /** @param {number} workers */
    createPool: (workers) => new Pool(module, workers > 0 ? { workers } : {}),
  };
}

await new Controller({
  loadEngine,
  createView,
  getStorage: () => localStorage,
  reload: () => location.reload(),
}).start();
