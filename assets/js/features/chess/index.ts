// Chess. This is the entry of its bundle: see "Go and chess" in docs/architecture.md.

import init from "../../../wasm/chess_ai.js";
import type { RunningGame } from "../more-games/index.ts";
import { startTable } from "../table/index.ts";
import { chessFrame } from "./frame.tsx";
import { CHESS } from "./kind.ts";

export async function start(module: WebAssembly.Module): Promise<RunningGame> {
  await init({ module_or_path: module });
  return startTable(CHESS, module, chessFrame);
}
