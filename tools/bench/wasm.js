/** @import { Position } from "../node/positions.js" */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { engine } from "../node/engine.js";
import { position, readPositions } from "../node/positions.js";
import { positiveInteger, runCommand, sum } from "./command.js";

const USAGE = `usage: node tools/bench/wasm.js POSITIONS [--peer FOLDER] [--time-ms N]
Measures one instance of the Wasm engine. FOLDER is a checkout of Gomoku-AI, to run beside it.`;

/**
 * @typedef {(position: Position, timeMs: number) => { nodes: number, depth: number }} Search
 * @typedef {{ nodes: number, depth: number, wallMs: number }} Sample
 */

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { peer: { type: "string" }, "time-ms": { type: "string", default: "1000" } },
  });
  if (positionals.length !== 1) throw new Error("name one file of positions");
  const timeMs = positiveInteger("--time-ms", values["time-ms"]);
  const positions = readPositions(positionals[0]).map(position);
  const searches = values.peer ? [searchOurs, await loadPeer(values.peer)] : [searchOurs];

  // Unmeasured, on a position that is not in the file: tables get built and hot code compiled.
  for (const search of searches) search(position({ moves: "c3d4" }), 300);

  console.log(`${"".padEnd(8)}${searches.map((_, i) => heading(i ? "peer" : "ours")).join("")}`);
  // The engines take turns, so that load on the machine slows both alike.
  const rows = positions.map((each, index) => {
    const row = searches.map((search) => measure(search, each, timeMs));
    console.log(`${String(index + 1).padEnd(8)}${row.map((s) => columns(mean([s]))).join("")}`);
    return row;
  });
  const means = searches.map((_, index) => mean(rows.map((row) => row[index])));
  console.log(`${"mean".padEnd(8)}${means.map(columns).join("")}\n`);

  const [ours, peer] = means;
  if (peer) {
    console.log(`nodes a second:  ${(ours.nps / peer.nps).toFixed(1)} times the peer's`);
    console.log(`depth:           ${(ours.depth / peer.depth).toFixed(1)} times the peer's`);
  }
  const overshoot = Math.max(...rows.map(([sample]) => sample.wallMs)) - timeMs;
  console.log(`worst overshoot: ${overshoot.toFixed(1)} ms past ${timeMs} ms`);
});

/** @type {Search} */
function searchOurs({ cells, isBlackTurn, rule }, timeMs) {
  return engine.search_best_move(cells, isBlackTurn, timeMs, [], { rule });
}

/**
 * @param {string} folder
 * @returns {Promise<Search>}
 */
async function loadPeer(folder) {
  const stem = join(folder, "assets/wasm/gomoku_ai");
  // From a data URL, Node takes the glue for an ES module wherever it lies.
  const peer = await import(`data:text/javascript;base64,${readFileSync(`${stem}.js`, "base64")}`);
  peer.initSync({ module: readFileSync(`${stem}_bg.wasm`) });
  return ({ cells, isBlackTurn, rule }, timeMs) => {
    if (rule !== "freestyle" || cells.length !== 225) {
      throw new Error("the peer plays only freestyle on 15x15");
    }
    return JSON.parse(peer.search_best_move(cells, isBlackTurn, timeMs, new Uint8Array()));
  };
}

/**
 * Times the call from outside, not by the engine's own clock.
 * @param {Search} search
 * @param {Position} each
 * @param {number} timeMs
 * @returns {Sample}
 */
function measure(search, each, timeMs) {
  const start = performance.now();
  const { nodes, depth } = search(each, timeMs);
  return { nodes, depth, wallMs: performance.now() - start };
}

/** @param {Sample[]} samples */
function mean(samples) {
  return {
    nps: (1000 * sum(samples.map((s) => s.nodes))) / sum(samples.map((s) => s.wallMs)),
    depth: sum(samples.map((s) => s.depth)) / samples.length,
  };
}

/** @param {string} name */
function heading(name) {
  return `${name} nodes/s`.padStart(16) + "depth".padStart(7);
}

/** @param {{ nps: number, depth: number }} figures */
function columns({ nps, depth }) {
  return Math.round(nps).toLocaleString("en").padStart(16) + depth.toFixed(1).padStart(7);
}
