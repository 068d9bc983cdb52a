/**
 * Seeded whole numbers below a limit, by the Park-Miller generator.
 * @param {number} seed
 */
export function createDice(seed) {
  let state = seed;
  return (/** @type {number} */ limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}
