// What the benchmark commands share.

/**
 * Runs a command, and turns its failure into a message.
 * @param {string} usage
 * @param {() => Promise<void>} main
 */
export async function runCommand(usage, main) {
  if (process.argv.includes("--help")) return console.log(usage);
  try {
    await main();
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : error}\n${usage}`);
    process.exitCode = 1;
  }
}

/**
 * @param {string} flag
 * @param {string | undefined} text
 */
export function positiveInteger(flag, text) {
  if (/^[1-9]\d*$/.test(text ?? "")) return Number(text);
  throw new Error(`${flag} takes a whole number from 1`);
}

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * The total of `tops` over that of `bottoms`, and half the width of its 95% interval.
 * @param {number[]} tops
 * @param {number[]} bottoms One for each of `tops`, measured under the same conditions.
 */
export function ratioOfTotals(tops, bottoms) {
  const [count, ratio] = [tops.length, sum(tops) / sum(bottoms)];
  if (count < 2) return { ratio, error: Number.POSITIVE_INFINITY };
  const squares = sum(tops.map((top, index) => (top - ratio * bottoms[index]) ** 2));
  return { ratio, error: (1.96 * Math.sqrt((squares * count) / (count - 1))) / sum(bottoms) };
}

/**
 * The mean, and half the width of its 95% interval.
 * @param {number[]} values
 */
export function meanWithError(values) {
  const { ratio, error } = ratioOfTotals(
    values,
    values.map(() => 1),
  );
  return { mean: ratio, error };
}
