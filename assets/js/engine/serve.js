/** @import { FromWorker, GomokuCall, Setup } from "./types.js" */
/** @import { Line, WatchTermination } from "./worker-loop.js" */
import * as engine from "../../wasm/gomoku_ai.js";
import { answerCalls } from "./worker-loop.js";

// The first depths pass faster than anyone can read, and each message takes a core from the search.
const PROGRESS_NODES = 15_000;

/**
 * The worker's side of Gomoku's pool. Returns the handler for the pool's messages.
 * @param {(message: FromWorker) => void} send
 * @param {WatchTermination} [watchTermination]
 */
export function serve(send, watchTermination) {
  return answerCalls({ start, perform }, send, watchTermination);
}

/**
 * Has the engine build its tables now, and not out of the first move's time.
 * @param {Setup} setup
 */
function start({ module, tableMb, networks, rule = "freestyle" }) {
  engine.initSync({ module });
  supply(rule, networks);
  if (!engine.has_network(rule)) return;
  const cells = new Int8Array(15 * 15);
  cells[7 * 15 + 7] = 1;
  engine.search_best_move(cells, false, 1000, [], { rule, maxDepth: 1, tableMb });
}

/**
 * A worker unpacks only the networks that it uses.
 * @param {Setup["rule"]} rule
 * @param {Setup["networks"]} networks
 */
function supply(rule = "freestyle", networks = undefined) {
  const file = networks?.[engine.network_path(rule)];
  if (file && !engine.has_network(rule)) engine.add_network(rule, file);
}

/**
 * @param {GomokuCall} call
 * @param {Setup} setup
 * @param {Line} line
 */
function perform(call, { sharedTable, tableMb, solverMb, networks }, { shouldStop, onProgress }) {
  supply((call.kind === "coach" ? call.game : call.request).rule, networks);
  if (call.kind === "coach") return engine.coach(call.game, call.task, { tableMb, shouldStop });

  const { kind, request, moves = [], options } = call;
  const { cells, isBlackTurn, rule, timeMs, maxDepth, lines, analyse } = request;
  if (kind === "solve") {
    return engine.find_forced_win(cells, isBlackTurn, timeMs, {
      rule,
      tableMb: solverMb,
      shouldStop,
    });
  }
  return engine.search_best_move(cells, isBlackTurn, timeMs, moves, {
    rule,
    tableMb,
    sharedTable,
    shouldStop,
    maxDepth,
    lines,
    analyse,
    onProgress,
    progressNodes: PROGRESS_NODES,
    ...options,
  });
}
