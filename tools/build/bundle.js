// Bundles the page into assets/js/dist. With --watch, it does so again after every change.
import { fileURLToPath } from "node:url";
import { build, context } from "esbuild";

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
  logLevel: "warning",
};

if (process.argv.includes("--watch")) await (await context(options)).watch();
else await build(options).catch(() => process.exit(1));
