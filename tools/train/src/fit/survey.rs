//! What the inputs of each dense layer are like on real positions, and two uses of that.
//!
//! The inputs are rectified, so all are positive. A step then moves all the weights of a unit the
//! same way, which is slow and can switch the unit off for good. So steps are taken as if the
//! inputs had a mean of zero, and units that are off get a new start.

use fastrand::Rng;
use gomoku_ai::training::SITUATIONS;

use super::layer::{HIDDEN, Layer, POLICY, SUMMARY, VALUE};
use super::network::{Network, Pass};
use super::row::{Row, WIDTH, numbers, numbers_mut};
use super::samples::Sample;

/// About this many positions are looked at.
const POSITIONS: usize = 20_000;
/// A unit that is on in less than this share of them is idle.
const IDLE_SHARE: f32 = 0.02;
/// The largest weight of a unit's new start.
const FIRST_SPREAD: f32 = 0.2;

/// The pooled channels, then the units of the summary and of the hidden layer.
type Activity = [Row; 4];
/// Each layer, and the row of an [`Activity`] at which its inputs start.
const LAYERS: [(Layer, usize); 4] = [(SUMMARY, 0), (POLICY, 2), (HIDDEN, 2), (VALUE, 3)];

/// One rule's network on that rule's positions.
#[derive(Default)]
pub struct Survey {
    /// For each head.
    means: [Activity; 2 * SITUATIONS],
    /// How often each number is above zero.
    shares: Activity,
    has_positions: bool,
}

impl Survey {
    pub fn of(network: &Network, samples: &[Sample]) -> Self {
        let (mut survey, mut pass) = (Self::default(), Pass::default());
        let mut counts = [0.0f32; 2 * SITUATIONS];
        let chosen = samples.iter().step_by(1 + samples.len() / POSITIONS);
        let share = Row::splat(1.0 / chosen.len() as f32);
        survey.has_positions = !samples.is_empty();
        for sample in chosen {
            network.forward(sample, &mut pass);
            counts[sample.head] += 1.0;
            for (row, numbers) in pass.activity().into_iter().enumerate() {
                survey.means[sample.head][row] += numbers;
                survey.shares[row] += share.through_relu(numbers);
            }
        }
        for (means, count) in survey.means.iter_mut().zip(counts) {
            *means = means.map(|sum| sum * (1.0 / count.max(1.0)));
        }
        survey
    }

    /// Gives each idle unit random inputs, with which it is on about half the time, and no say in
    /// the outputs.
    pub fn revive(&self, network: &mut Network, rng: &mut Rng) {
        for (layer, inputs, units) in [(SUMMARY, 0, 2), (HIDDEN, 2, 3)] {
            for (unit, &share) in numbers(&self.shares[units..=units]).iter().enumerate() {
                let draw = |_| FIRST_SPREAD * (2.0 * rng.f32() - 1.0);
                let weights: Vec<f32> = (0..layer.inputs).map(draw).collect();
                if share >= IDLE_SHARE || !self.has_positions {
                    continue;
                }
                for (head, means) in network.parts_mut().0.iter_mut().zip(&self.means) {
                    let products = weights.iter().zip(numbers(&means[inputs..]));
                    let bias = -products.map(|(weight, mean)| weight * mean).sum::<f32>();
                    for (input, &weight) in weights.iter().chain([&bias]).enumerate() {
                        numbers_mut(head)[layer.row(input) * WIDTH + unit] = weight;
                    }
                    for (next, _) in LAYERS.into_iter().filter(|&(_, row)| row == units) {
                        head[next.row(unit)..next.row(unit + 1)].fill(Row::default());
                    }
                }
            }
        }
    }

    /// Takes from the biases of `network` what its weights have added, for mean inputs, since `start`.
    pub fn centre(&self, network: &mut Network, start: &Network) {
        let heads = network.parts_mut().0.iter_mut().zip(start.parts().0);
        for ((head, start), means) in heads.zip(&self.means) {
            for_each_weight(means, |weight, bias, mean| {
                head[bias] += (start[weight] + head[weight] * -1.0) * mean;
            });
        }
    }

    /// Passes a gradient back through [`Survey::centre`].
    pub fn centre_gradient(&self, gradient: &mut Network) {
        for (head, means) in gradient.parts_mut().0.iter_mut().zip(&self.means) {
            for_each_weight(means, |weight, bias, mean| {
                head[weight] += head[bias] * -mean;
            });
        }
    }
}

/// Visits each row of a head's weights, with the row of its biases and the mean of its input.
fn for_each_weight(means: &Activity, mut visit: impl FnMut(usize, usize, f32)) {
    for (layer, inputs) in LAYERS {
        for (input, &mean) in numbers(&means[inputs..])[..layer.inputs].iter().enumerate() {
            let rows = layer.row(input)..layer.row(input + 1);
            for (weight, bias) in rows.zip(layer.row(layer.inputs)..) {
                visit(weight, bias, mean);
            }
        }
    }
}
