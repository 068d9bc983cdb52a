// The folder of public test data, which GOMOKU_TEST_DATA names.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { readPositions } from "../node/positions.js";

const FOLDER = process.env.GOMOKU_TEST_DATA;
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The options of a test that reads the public data. */
export const NEEDS_DATA = { skip: FOLDER === undefined && "GOMOKU_TEST_DATA is not set" };

/**
 * The public file or folder `name`, which must exist. A relative GOMOKU_TEST_DATA starts at the
 * repository's root.
 * @param {string} name
 * @returns {string}
 */
export function dataPath(name) {
  const path = resolve(ROOT, FOLDER, name);
  assert.ok(existsSync(path), `GOMOKU_TEST_DATA (${FOLDER}) has no ${name}`);
  return path;
}

/**
 * The positions in the public file `name`.
 * @param {string} name
 */
export function readData(name) {
  return readPositions(dataPath(name));
}
