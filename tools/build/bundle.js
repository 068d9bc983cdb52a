// Bundles the page into assets/js/dist. With --watch, it does so again after every change.
/** @import { BuildOptions, Plugin } from "esbuild" */
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, context } from "esbuild";
import { readCatalogues } from "./catalogues.js";

/** Each is a bundle of its own in dist/games, which the page fetches when the game is opened. */
const GAMES = ["go", "chess"];
/** The folders that go into a game's bundle, and not into the page's. */
const foldersOf = (/** @type {string} */ game) => [`features/${game}`, "features/table"];

/**
 * English is in the script. Each other language is one file, fetched when it is chosen.
 * @param {string} outdir
 * @param {(folder: string) => boolean} belongs
 * @returns {Plugin}
 */
function languages(outdir, belongs) {
  function write() {
    const folder = new URL(`../../assets/js/${outdir}/`, import.meta.url);
    mkdirSync(folder, { recursive: true });
    for (const [tag, catalogue] of Object.entries(readCatalogues())) {
      const own = Object.fromEntries(Object.entries(catalogue).filter(([name]) => belongs(name)));
      if (tag !== "en") writeFileSync(new URL(`${tag}.json`, folder), JSON.stringify(own));
    }
  }
  return { name: "languages", setup: (bundler) => bundler.onEnd(write) };
}

/**
 * A game takes the page's modules from the page's script, so that there is one of each at run time.
 * @type {Plugin}
 */
const fromThePage = {
  name: "from the page",
  setup(bundler) {
    const filter = /\/more-games\/kit\.ts$|^preact\/jsx-runtime$/;
    bundler.onResolve({ filter }, () => ({ path: "../../main.js", external: true }));
    // Every module of the page that has state imports one of these.
    bundler.onResolve({ filter: /^@?preact/ }, ({ importer }) => ({
      errors: [{ text: `${importer} must reach a game through features/more-games/kit.ts` }],
    }));
  },
};

/** @type {BuildOptions} */
const common = {
  absWorkingDir: fileURLToPath(new URL("../../assets/js", import.meta.url)),
  bundle: true,
  format: "esm",
  target: "es2023",
  minify: true,
  sourcemap: true,
  logLevel: "warning",
};

/** @type {BuildOptions[]} */
const bundles = [
  {
    ...common,
    entryPoints: {
      main: "main.ts",
      worker: "engine/worker.js",
      "library-worker": "storage/library/worker.ts",
    },
    // It is as deep as engine/, whose modules find the Wasm by a relative path.
    outdir: "dist",
    plugins: [languages("dist/languages", (name) => !GAMES.flatMap(foldersOf).includes(name))],
  },
  ...GAMES.map((game) => ({
    ...common,
    entryPoints: { index: `features/${game}/index.ts`, worker: `features/${game}/worker.ts` },
    outdir: `dist/games/${game}`,
    plugins: [
      fromThePage,
      languages(`dist/games/${game}`, (name) => foldersOf(game).includes(name)),
    ],
  })),
];

for (const options of bundles) {
  if (process.argv.includes("--watch")) await (await context(options)).watch();
  else await build(options).catch(() => process.exit(1));
}
