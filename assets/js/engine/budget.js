const DESKTOP_MB = 256;
const PHONE_MB = 96;
/** What an instance of the engine costs without its table. */
export const INSTANCE_MB = 15.25;
const MIN_TABLE_MB = 2;
// A few seconds of search cannot fill more.
const MAX_TABLE_MB = 64;

/**
 * @typedef {object} Device The parts of `navigator` that matter here.
 * @property {number} [hardwareConcurrency]
 * @property {number} [deviceMemory] In GB.
 * @property {string} [userAgent]
 */

/**
 * About 90% of the hardware threads, as far as the memory budget allows.
 * @param {Device} [device]
 * @returns {number}
 */
export function defaultWorkerCount(device = globalThis.navigator ?? {}) {
  const wanted = Math.round(0.9 * (device.hardwareConcurrency || 1));
  return divideMemory(defaultMemoryMb(device), wanted).workers;
}

/**
 * @param {Device} [device]
 * @returns {number}
 */
export function defaultMemoryMb(device = globalThis.navigator ?? {}) {
  const isPhone = /Android|iPhone|iPad|Mobi/.test(device.userAgent ?? "");
  return isPhone || (device.deviceMemory ?? Infinity) <= 2 ? PHONE_MB : DESKTOP_MB;
}

/**
 * Divides the budget among the page's own instance, the one worker that also runs the solver, and
 * as many of the `wanted` workers as fit. Wasm memory never shrinks, so these all add up.
 * @param {number} memoryMb
 * @param {number} wanted
 * @param {boolean} [isolated] Whether the workers can share a table in place of their own.
 * @returns {{ workers: number, tableMb: number, sharedMb: number, solverMb: number }}
 */
export function divideMemory(memoryMb, wanted, isolated = false) {
  if (!Number.isInteger(wanted) || wanted < 1) {
    throw new RangeError(`workers must be a whole number from 1, not ${wanted}`);
  }
  const solverMb = powerOfTwoUpTo(Math.min(memoryMb / 16, MAX_TABLE_MB));
  const restMb = memoryMb - INSTANCE_MB - solverMb;
  const workers = Math.min(wanted, Math.floor(restMb / (INSTANCE_MB + MIN_TABLE_MB)));
  if (!(workers >= 1)) throw new RangeError(`${memoryMb} MB is not enough for one worker`);
  const tablesMb = restMb - workers * INSTANCE_MB;
  const count = isolated ? 1 : workers;
  const sizeMb = powerOfTwoUpTo(Math.min(tablesMb / count, MAX_TABLE_MB));
  const [tableMb, sharedMb] = count < workers ? [0, sizeMb] : [sizeMb, 0];
  return { workers, tableMb, sharedMb, solverMb };
}

/** @param {number} limit */
function powerOfTwoUpTo(limit) {
  return 2 ** Math.floor(Math.log2(limit));
}
