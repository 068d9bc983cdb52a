// Go. This is the entry of its bundle: see "Go and chess" in docs/architecture.md.

import init from "../../../wasm/go_ai.js";
import type { RunningGame } from "../more-games/index.ts";
import { startTable } from "../table/index.ts";
import { goFrame } from "./frame.tsx";
import { GO } from "./kind.ts";

export async function start(module: WebAssembly.Module): Promise<RunningGame> {
  await init({ module_or_path: module });
  return startTable(GO, module, goFrame);
}
