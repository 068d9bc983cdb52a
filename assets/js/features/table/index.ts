// The table at which Go and chess are played: modes, Undo, the engine's jobs, the panel and files.
// It goes into each game's bundle, and takes the rest of the page from more-games/kit.ts.

import { MergingPool } from "../../engine/merging-pool.js";
import type { Frame } from "../../shell/feature.ts";
import type { RunningGame } from "../more-games/index.ts";
import { activity, runJobs } from "../more-games/kit.ts";
import { importFile } from "./importing.ts";
import { tableJob } from "./jobs.ts";
import type { Kind } from "./kind.ts";
import { Store } from "./store.ts";

export { frameOf, type View, viewOf } from "./frame.tsx";
export { onLine, tooLarge } from "./importing.ts";
export type { Board, Kind, NamedMove, Reading, Search } from "./kind.ts";
export { memoized } from "./memo.ts";
export { amend, gameAt, keyOf, type Shown } from "./model.ts";
export type { Store };

export function startTable(
  kind: Kind,
  module: WebAssembly.Module,
  frame: (store: Store) => Frame,
): RunningGame {
  const store = new Store(kind);
  runJobs({
    isOpen: () => activity.value?.id === kind.firstGame.rule,
    createPool: (options) => new MergingPool(module, kind.merge, options),
    job: () => tableJob(store),
  });
  return {
    frame: () => frame(store),
    open: (game) => store.open(game),
    importFile: (file) => importFile(kind, file),
  };
}
