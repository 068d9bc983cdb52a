// The Wasm module as Node loads it, through initSync.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../../node/engine.js";
import { pointIndex, position } from "../../node/positions.js";
import { NEEDS_DATA, readData } from "../public-data.js";
import { assertNoFaults } from "./faults.js";

const HOUR_MS = 3_600_000;
const RULES = ["freestyle", "standard", "renju", "caro", "caro-free"];
const QUIET = position({ moves: "h8i9j8g8" });

function search({ cells, isBlackTurn, rule }, { timeMs = HOUR_MS, allowed = [], ...options } = {}) {
  const limits = { rule, maxNodes: 20_000, tableMb: 4, ...options };
  const result = engine.search_best_move(cells, isBlackTurn, timeMs, allowed, limits);
  const size = Math.sqrt(cells.length);
  assert.ok(result.c < size && cells[result.r * size + result.c] === 0, "the move is legal");
  return { ...result, move: `${String.fromCharCode(97 + result.c)}${size - result.r}` };
}

function setup(black, white, to_move, rest) {
  return position({ black: black.split(" "), white: white.split(" "), to_move, ...rest });
}

const points = (names) => names.split(" ").map((name) => pointIndex(name));

/** A 15x15 board with no five, full but for `empty`. */
function drawnBoard(empty) {
  const stone = (point) => ((Math.floor(point / 15) * 2 + (point % 15)) % 4 < 2 ? 1 : -1);
  const cells = Int8Array.from({ length: 225 }, (_, p) => (empty.includes(p) ? 0 : stone(p)));
  return { cells, isBlackTurn: true };
}

test("the result is a plain object with the documented fields", () => {
  const cells = QUIET.cells.slice();
  const result = engine.search_best_move(cells, true, 20, []);
  assert.equal(Object.getPrototypeOf(result), Object.prototype);
  for (const key of ["r", "c", "score", "depth", "nodes", "timeMs", "nps"]) {
    assert.ok(Number.isFinite(result[key]), key);
  }
  assert.ok(!("winIn" in result));
  assert.deepEqual(cells, QUIET.cells);
});

test("the line starts with the move, and the heatmap ranks distinct empty points", () => {
  const { r, c, pv, heatmap } = search(QUIET);
  assert.deepEqual(pv[0], { r, c });
  for (const list of [pv, heatmap]) {
    const listed = list.map((cell) => cell.r * 15 + cell.c);
    assert.ok(listed.length > 1 && listed.every((point) => QUIET.cells[point] === 0));
    assert.equal(new Set(listed).size, listed.length);
  }
  assert.ok(heatmap.every(({ score }, i) => i === 0 || score <= heatmap[i - 1].score));
});

test("at any budget it takes a five, and else blocks a four", () => {
  const budgets = [{ timeMs: 0 }, { maxNodes: 1 }, { maxDepth: 1 }, { shouldStop: () => true }, {}];
  for (const rule of RULES) {
    for (const budget of budgets) {
      const both = (side) => setup("a1 b1 d1 e1", "o15 o14 o13 o12", side, { rule });
      const taken = ["black", "white"].map((side) => search(both(side), budget));
      assert.deepEqual(
        taken.map(({ move, winIn }) => `${move} ${winIn}`),
        ["c1 1", "o11 1"],
      );
      assert.equal(search(setup("a1 b1 d1 e1", "h8 h9 h10", "white", { rule }), budget).move, "c1");
      assert.equal(search(setup("h8 h9 h10", "a1 b2 c3 d4", "black", { rule }), budget).move, "e5");
    }
  }
});

test("forced moves and proven wins are answered without using the budget", () => {
  const unlimited = { maxNodes: 5_000_000 };
  const forced = search(setup("a1 b1 d1 e1", "h8 k9 h12", "white"), unlimited);
  const won = search(setup("b8 c8 d8 e9 e10", "a8 o1 o15 a15 k1", "black"), unlimited);
  assert.deepEqual([forced.move, won.move, won.winIn], ["c1", "e8", 5]);
  for (const { nodes, settled } of [forced, won]) assert.ok(settled && nodes < 50_000, `${nodes}`);
});

test("a lost position has a move and a negative winIn", () => {
  assert.equal(search(setup("e8 f8 g8 h8", "a1 a3 o1", "white")).winIn, -2);
  assert.equal(search(setup("f8 g8 h8 c3 c4 c5", "a15 o15 o1 m12 k1", "white")).winIn, -4);
});

test("empty and dead-drawn boards have a move, found without using the budget", () => {
  assert.equal(search(position({})).move, "h8");
  for (const empty of [[0], [0, 224], [0, 14, 112, 210, 224]]) {
    assert.ok(!("winIn" in search(drawnBoard(empty), { timeMs: 0 })));
    const result = search(drawnBoard(empty), { maxNodes: 5_000_000 });
    assert.ok(!("winIn" in result) && result.nodes < 50_000);
  }
});

test("a four is not played into the defender's counter-four", () => {
  // e8 makes a four and a three, but White's block at f8 makes an open four.
  const trap = setup("b8 c8 d8 e9 e10", "a8 f5 f6 f7 o1", "black");
  const { move, winIn } = search(trap);
  assert.ok(move !== "e8" && !(winIn > 0 && winIn <= 5));
});

test("it does not attack into the opponent's VCF when it has a safe move", () => {
  // Black threatens e8. White's own three would be too slow.
  const threatened = setup("b8 c8 d8 e9 e10", "a8 l3 m3 a15 o15", "white");
  for (const budget of [{ maxDepth: 1 }, { maxDepth: 2 }, {}]) {
    const cells = threatened.cells.slice();
    cells[pointIndex(search(threatened, budget).move)] = -1;
    assert.equal(engine.find_forced_win(cells, true, HOUR_MS, { vcf: true }).result, "none");
  }
});

test("only allowed moves are played, from any kind of list", () => {
  for (const List of [Array, Uint8Array, Uint16Array, Int32Array, Uint32Array]) {
    const { move, heatmap } = search(QUIET, { allowed: List.from(points("a1 o15 h8 a1")) });
    assert.ok(["a1", "o15"].includes(move) && heatmap.length <= 2);
    assert.equal(search(QUIET, { allowed: new List(), maxDepth: 1 }).depth, 1);
  }
  const five = setup("a1 b1 d1 e1", "o15 o14 o13 o12", "black");
  const { move, winIn } = search(five, { allowed: points("h8") });
  assert.deepEqual([move, winIn], ["h8", -2]);
});

test("bad input throws an Error that names the cause, and the module works afterwards", () => {
  const { cells } = QUIET;
  const cases = [
    [[new Int8Array(224), true, 0, []], /224/],
    [[new Int8Array(0), true, 0, []], /cells/],
    [[new Int8Array(4 * 4), true, 0, []], /5.*22/],
    [[new Int8Array(23 * 23), true, 0, []], /5.*22/],
    [[null, true, 0, []], /cells/],
    [[cells.with(3, 2), true, 0, []], /cell.*2/],
    [[cells.with(3, -2), true, 0, []], /cell.*-2/],
    [[position({ moves: "h8a1i8a3j8a5k8a7l8" }).cells, false, 0, []], /over|finished|ended/],
    [[position({ moves: "h8a1i8a3j8a5k8a7l8" }).cells, true, 0, []], /over|finished|ended/],
    [[drawnBoard([]).cells, false, 0, []], /over|finished|ended|full/],
    ...[-1, Number.NaN, Infinity, undefined].map((ms) => [[cells, true, ms, []], /time/i]),
    [[cells, true, 0, points("h8 i9")], /legal/],
    ...[225, -1, 1.5].map((point) => [[cells, true, 0, [point]], /allowedMoves|legal/]),
    [[cells, true, 0, [], { rule: "chess" }], /chess/],
    [[cells, true, 0, [], { maxDepth: -1 }], /maxDepth/],
    [[cells, true, 0, [], { tableMb: 1e6 }], /tableMb/],
    [[cells, true, 0, [], { onProgress: 1 }], /onProgress/],
    [[cells, true, 0, [], { progressNodes: -1 }], /progressNodes/],
  ];
  for (const [input, message] of cases) {
    assert.throws(() => engine.search_best_move(...input), { name: "Error", message });
    assert.equal(search(QUIET, { maxDepth: 1 }).depth, 1);
  }
});

test("a callback that throws or calls back in does not break the module", () => {
  const failure = new Error("from the caller");
  const fail = () => {
    throw failure;
  };
  for (const name of ["onProgress", "shouldStop"]) {
    assert.throws(() => search(QUIET, { [name]: fail }), /from the caller/);
  }
  const reenter = () => {
    try {
      search(QUIET, { maxDepth: 1 });
    } catch (error) {
      assert.equal(error.name, "Error");
    }
  };
  assert.equal(search(QUIET, { maxDepth: 2, onProgress: reenter }).depth, 2);
});

test("limits are kept, and progress comes after each depth", () => {
  const depths = [];
  search(QUIET, { maxDepth: 3, maxNodes: 1e7, onProgress: ({ depth }) => depths.push(depth) });
  assert.deepEqual([...new Set(depths)].filter(Boolean), [1, 2, 3]);
  assert.ok(search(QUIET, { maxNodes: 5000 }).nodes <= 6000);
  let polls = 0;
  assert.ok(search(QUIET, { maxNodes: 1e7, shouldStop: () => ++polls > 5 }).nodes < 20_000);
});

test("progressNodes thins out the progress, from the first depth on", () => {
  const reports = (progressNodes) => {
    // A new table size gives a new engine, so both searches take the same course.
    search(QUIET, { maxDepth: 1, tableMb: 1 });
    const seen = [];
    const onProgress = ({ nodes }) => seen.push(nodes);
    search(QUIET, { maxNodes: 60_000, tableMb: 32, progressNodes, onProgress });
    return seen;
  };
  const [all, few] = [0, 5000].map(reports);
  assert.ok(few.length > 1 && few.length < all.length, `${few} of ${all}`);
  const next = few.map((last) => all.find((nodes) => nodes >= last + 5000));
  assert.deepEqual([...few, undefined], [all[0], ...next]);
});

test("the deadline is read from the clock, about every thousand nodes", (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now++);
  const { timeMs, nodes } = search(QUIET, { timeMs: 100, maxNodes: 1e7 });
  assert.ok(timeMs > 50 && timeMs < 110 && nodes < 200_000, `${timeMs} ms, ${nodes} nodes`);
});

test("the table outlives the move", () => {
  // The table's moves are extended, so in any one position a second search can cost more.
  const openings = ["d4e5f4c4", "k4l5m4j5", "d12e11f12c11", "h4h5j5g3", "k11l12m11l10"];
  const ratios = openings.map((moves) => {
    const fresh = position({ moves });
    const cost = () => search(fresh, { maxDepth: 10, maxNodes: 1e7 }).nodes;
    const cold = cost();
    search(fresh, { maxNodes: 200_000 });
    return cost() / cold;
  });
  assert.ok(ratios.filter((ratio) => ratio < 0.5).length > openings.length / 2, `${ratios}`);
});

test("a shard is exact above alpha, a bound below it, and aborted when stopped", () => {
  const shard = (alpha, options) =>
    search(QUIET, { allowed: points("h9 i7"), shard: { depth: 4, alpha }, ...options });
  const { bound, depth, move } = shard(undefined);
  assert.deepEqual([bound, depth, ["h9", "i7"].includes(move)], ["exact", 4, true]);
  assert.ok(shard(20_000).bound === "atMost" && shard(20_000).score <= 20_000);
  assert.equal(shard(0, { shard: { depth: 30 }, shouldStop: () => true }).bound, "aborted");
});

test("an overline wins in freestyle and free Caro, and in Renju for White alone", () => {
  const wins = (rule, side) => {
    const [own, other] = ["c8 d8 e8 g8 h8", "a1 o1 a15 o15 k2"];
    const stones = side === "black" ? [own, other] : [other, own];
    return search(setup(...stones, side, { rule })).winIn === 1;
  };
  // Twice over, so that anything one rule leaves in the table meets the others.
  for (const rule of [...RULES, ...RULES]) {
    assert.equal(wins(rule, "black"), rule === "freestyle" || rule === "caro-free", rule);
    assert.equal(wins(rule, "white"), rule !== "standard" && rule !== "caro", rule);
  }
});

test("in Renju, Black plays no forbidden point while there is another, and White uses them", () => {
  const stones = ["f8 g8 h9 h10", "a1 o1 a15 o15"];
  const fork = (rule, allowed) => search(setup(...stones, "black", { rule }), { allowed });
  assert.equal(fork("freestyle", points("h8 a8")).move, "h8");
  assert.equal(fork("renju", points("h8 a8")).move, "a8");
  assert.notEqual(fork("renju", []).move, "h8");
  // After White's four, the only block is that double three.
  const trap = (rule) => setup("f8 g8 h9 h10 c3", "d4 e5 f6 a15 o1", "white", { rule });
  const { move, winIn } = search(trap("renju"));
  assert.ok(move === "g7" && winIn > 0, `${move} ${winIn}`);
});

test("every size plays every rule, up to the far corner", () => {
  for (let size = 5; size <= 22; size++) {
    const column = String.fromCharCode(96 + size);
    const four = [2, 3, 4, 5].map((row) => column + row).join(" ");
    const white = `a1 a3 b5${size > 5 ? ` ${column}6` : ""}`;
    for (const rule of RULES) {
      for (const side of ["black", "white"]) {
        assert.equal(search(setup(four, white, side, { rule, size })).move, `${column}1`);
      }
      search(position({ moves: "c3d4", rule, size }), { maxNodes: 2000 });
    }
  }
});

test("find_forced_win answers win, none or unknown", () => {
  const solve = ({ cells, isBlackTurn }, options) =>
    engine.find_forced_win(cells, isBlackTurn, HOUR_MS, options);
  const { result, line } = solve(setup("b8 c8 d8 e9 e10", "a8 o1 o15", "black"), { vcf: true });
  assert.deepEqual([result, line.length, line[0]], ["win", 5, { r: 7, c: 4 }]);
  assert.equal(solve(position({ moves: "h8" })).result, "none");
  const open = position({ moves: "h8a1i9o1j8a15" });
  assert.equal(solve(open, { vcf: true }).result, "none");
  assert.equal(solve(open, { shouldStop: () => true }).result, "unknown");
  assert.throws(() => solve({ cells: new Int8Array(7), isBlackTurn: true }), /7/);
});

test("the known faults get their right answers", NEEDS_DATA, () =>
  assertNoFaults((request) => search(request, { maxNodes: 300_000 })),
);

test("Game referees the tournament games", NEEDS_DATA, () => {
  for (const { id, rule, size = 15, moves, result } of readData("games.jsonl")) {
    const game = new engine.Game(rule, size);
    for (const name of moves.split(/(?=[a-z])/)) game.play(pointIndex(name, size));
    assert.equal(game.snapshot().result, result, id);
    game.free();
  }
});
