// Logistic regression for the win bar. The features are those of `Skill::outlook`.

/** @import { Sample } from "./bar-samples.js" */
import { sum } from "./command.js";

const LARGEST_LEAD = 12;
/** A level also learns from the games of the next, by this share, and less from those further off. */
const NEIGHBOUR = 0.2;
const STEPS = 4000;

/**
 * A row of Rust for each of levels 1 to 7.
 * @param {Sample[]} samples
 */
export function fitOdds(samples) {
  const rows = [1, 2, 3, 4, 5, 6, 7].map((level) => {
    const [turn, lead, ...proofs] = fit(samples, level).map((weight) => weight.toFixed(2));
    const [win, loss] = [proofs.slice(0, 2).join(", "), proofs.slice(2).join(", ")];
    return `    Odds { turn: ${turn}, lead: ${lead}, win: [${win}], loss: [${loss}] },`;
  });
  return rows.join("\n");
}

/** @param {Sample} sample */
function featuresOf({ outlook: { winChance, winIn = 0 } }) {
  const lead = Math.log(winChance / (1 - winChance));
  const flat = Math.asinh(Math.min(Math.max(lead, -LARGEST_LEAD), LARGEST_LEAD));
  const nearness = Math.abs(winIn) ** -1.5;
  const [wins, loses] = [winIn > 0 ? [1, nearness] : [0, 0], winIn < 0 ? [-1, -nearness] : [0, 0]];
  return [1, flat, ...wins, ...loses];
}

/**
 * Gradient descent with a step for each feature's scale. No weight but the first may fall below
 * zero, so that a better outlook never shows a worse chance.
 * @param {Sample[]} samples
 * @param {number} level
 */
function fit(samples, level) {
  const rows = samples.map((sample) => ({
    features: featuresOf(sample),
    points: sample.points,
    share: NEIGHBOUR ** Math.abs(sample.level - level),
  }));
  let weights = rows[0].features.map(() => 0);
  const scales = weights.map((_, at) => sum(rows.map((row) => row.share * row.features[at] ** 2)));
  for (let step = 0; step < STEPS; step++) {
    const slopes = weights.map(() => 0);
    for (const { features, points, share } of rows) {
      const logOdds = features.reduce((total, feature, at) => total + feature * weights[at], 0);
      const error = share * (points - 1 / (1 + Math.exp(-logOdds)));
      for (const [at, feature] of features.entries()) slopes[at] += error * feature;
    }
    weights = weights.map((weight, at) =>
      Math.max(weight + (2 * slopes[at]) / scales[at], at === 0 ? -Infinity : 0),
    );
  }
  return weights;
}
