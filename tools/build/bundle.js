// Bundles the page into assets/js/dist. With --watch, it does so again after every change.
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, context } from "esbuild";
import { readCatalogues } from "./catalogues.js";

/** English is in the bundle. Each other language is one file, fetched when it is chosen. */
function writeLanguages() {
  const folder = new URL("../../assets/js/dist/languages/", import.meta.url);
  mkdirSync(folder, { recursive: true });
  for (const [tag, catalogue] of Object.entries(readCatalogues())) {
    if (tag !== "en") writeFileSync(new URL(`${tag}.json`, folder), JSON.stringify(catalogue));
  }
}

/** @type {import("esbuild").BuildOptions} */
const options = {
  absWorkingDir: fileURLToPath(new URL("../../assets/js", import.meta.url)),
  entryPoints: {
    main: "main.ts",
    worker: "engine/worker.js",
    "library-worker": "storage/library/worker.ts",
  },
  // It is as deep as engine/, whose modules find the Wasm by a relative path.
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2023",
  minify: true,
  sourcemap: true,
  plugins: [{ name: "languages", setup: (bundler) => bundler.onEnd(writeLanguages) }],
  logLevel: "warning",
};

if (process.argv.includes("--watch")) await (await context(options)).watch();
else await build(options).catch(() => process.exit(1));
