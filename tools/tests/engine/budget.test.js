import assert from "node:assert/strict";
import { test } from "node:test";
import {
  defaultMemoryMb,
  defaultWorkerCount,
  divideMemory,
  INSTANCE_MB,
} from "../../../assets/js/engine/budget.js";
import { engine, memory } from "../../node/engine.js";
import { position } from "../../node/positions.js";

test("about 90% of the hardware threads work, and at least one", () => {
  const workers = (hardwareConcurrency) => defaultWorkerCount({ hardwareConcurrency });
  assert.deepEqual([undefined, 1, 2, 8, 10, 16].map(workers), [1, 1, 2, 7, 9, 13]);
});

test("phones and small devices get less memory", () => {
  assert.equal(defaultMemoryMb({ userAgent: "X11; Linux", deviceMemory: 8 }), 256);
  for (const device of [{ userAgent: "iPhone" }, { userAgent: "Android" }, { deviceMemory: 2 }]) {
    assert.ok(defaultMemoryMb(device) <= 128);
  }
});

test("instances and tables together stay within the budget", () => {
  for (const memoryMb of [36, 96, 100, 256, 4096]) {
    for (let wanted = 1; wanted <= 256; wanted++) {
      for (const isolated of [true, false]) {
        const { workers, tableMb, sharedMb, solverMb } = divideMemory(memoryMb, wanted, isolated);
        assert.ok(workers >= 1 && workers <= wanted && tableMb + sharedMb >= 2);
        assert.equal(sharedMb >= 2, isolated && workers > 1);
        assert.ok(
          INSTANCE_MB + solverMb + sharedMb + workers * (INSTANCE_MB + tableMb) <= memoryMb,
        );
      }
    }
  }
  assert.equal(divideMemory(256, 14).workers, 13);
});

test("an impossible request is refused", () => {
  assert.throws(() => divideMemory(10, 1), /10 MB is not enough/);
  assert.throws(() => divideMemory(Number.NaN, 1), /not enough/);
  for (const workers of [0, 1.5, "2"]) assert.throws(() => divideMemory(256, workers), /workers/);
});

test("an instance that has played every rule costs no more than the budget assumes", () => {
  const { tableMb, solverMb } = divideMemory(256, 14);
  for (const rule of ["freestyle", "standard", "renju", "caro", "caro-free"]) {
    for (const size of [15, 22]) {
      const { cells, isBlackTurn } = position({ moves: "h8i9j8g8h10", size });
      engine.search_best_move(cells, isBlackTurn, 1e6, [], { rule, tableMb, maxNodes: 20_000 });
      engine.find_forced_win(cells, isBlackTurn, 1e6, { rule, tableMb: solverMb, maxNodes: 2000 });
    }
  }
  const instanceMb = memory.buffer.byteLength / 2 ** 20 - tableMb - solverMb;
  assert.ok(instanceMb <= INSTANCE_MB, `${instanceMb} MB`);
});
