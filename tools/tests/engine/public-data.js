import { join } from "node:path";
import { readPositions } from "../../node/positions.js";

const FOLDER = process.env.GOMOKU_TEST_DATA;

/** The options of a test that reads the public positions. */
export const NEEDS_DATA = { skip: !FOLDER && "GOMOKU_TEST_DATA is not set" };

export const readData = (name) => readPositions(join(FOLDER, name));
