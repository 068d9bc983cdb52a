// Fetches a game's script, words and engine when they are first needed.

import { signal } from "@preact/signals";
import { compile } from "../../engine/load.js";
import { fetchAsset } from "../../game/assets.ts";
import type { OtherGame, OtherRule } from "../../game/other-game.ts";
import type { Frame } from "../../shell/feature.ts";
import { addMessages } from "../../shell/languages.ts";

/** What a game's `start` gives the page. */
export interface RunningGame {
  frame(): Frame;
  /** Puts a game on its board, and tells whether the rules allow it. */
  open(game: OtherGame): boolean;
  importFile(file: File): Promise<OtherImport>;
}

/** What became of a file. Its words are functions, so that they follow the language. */
export interface OtherImport {
  first: OtherGame | null;
  count: number;
  /** How many of them the library holds now. It is fewer if storage is full or blocked. */
  saved: number;
  problems: (() => string)[];
  notes: (() => string)[];
}

export const games = signal<Partial<Record<OtherRule, RunningGame | "failed">>>({});
const loads = new Map<OtherRule, Promise<RunningGame>>();

/** A browser remembers a script that failed to load, so only a reload can try again. */
export function loadGame(rule: OtherRule): Promise<RunningGame> {
  const note = (game: RunningGame | "failed") => (games.value = { ...games.peek(), [rule]: game });
  let load = loads.get(rule);
  if (!load) {
    load = fetchGame(rule);
    load.then(note, () => note("failed"));
    loads.set(rule, load);
  }
  return load;
}

async function fetchGame(rule: OtherRule): Promise<RunningGame> {
  const folder = `games/${rule}`;
  const paths = [`js/dist/${folder}/index.js`, `wasm/${rule}_ai_bg.wasm`];
  // The service worker keeps only what passes through it, and a first visit begins without it.
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    for (const path of [...paths, `js/dist/${folder}/worker.js`]) fetchAsset(path).catch(() => {});
  });
  const [script, engine] = paths.map((path) => new URL(`assets/${path}`, document.baseURI));
  const [{ start }, module] = await Promise.all([
    import(script.href),
    compile(engine),
    addMessages(folder),
  ]);
  return start(module);
}
