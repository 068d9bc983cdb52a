/** @import { Bindings } from "./types.js" */

const WASM_URL = new URL("../../wasm/gomoku_ai_bg.wasm", import.meta.url);
const BARE_URL = new URL("../../wasm/gomoku_ai_bare.wasm", import.meta.url);

/**
 * Compiles the engine, once for all workers, and instantiates it on this thread for the rules.
 * @param {{ bare?: boolean }} [options] The bare module has no networks: see `Networks`.
 * @returns {Promise<{ module: WebAssembly.Module, bindings: Bindings }>}
 */
export async function loadEngine({ bare = false } = {}) {
  const [module] = await Promise.all([compile(bare ? BARE_URL : WASM_URL), importBindings()]);
  return { module, bindings: await instantiate(module) };
}

/**
 * The engine's exports on this thread. Later calls share the first one's instance.
 * @param {WebAssembly.Module} module
 * @returns {Promise<Bindings>}
 */
export async function instantiate(module) {
  const bindings = await importBindings();
  instantiated ??= bindings.default({ module_or_path: module }).catch((error) => {
    instantiated = undefined;
    throw error;
  });
  await instantiated;
  return bindings;
}

/** @type {Promise<unknown> | undefined} */
let instantiated;

// A static import that failed would take the whole page with it, and nothing could say why.
function importBindings() {
  return import("../../wasm/gomoku_ai.js");
}

/**
 * Fetches and compiles any game's Wasm module.
 * @param {URL} url
 */
export async function compile(url) {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is turned off or missing");
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.pathname}: HTTP ${response.status}`);
  // Streaming insists on this type, which not every static host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
