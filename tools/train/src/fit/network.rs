//! One rule's network in floating point, and its gradient. The engine's eval/network.rs describes it.

use gomoku_ai::board::Side;
use gomoku_ai::training::{self, OUTPUTS, SITUATIONS};

use super::layer::{HEAD_ROWS, HIDDEN, POLICY, SUMMARY, VALUE};
use super::loss::Loss;
use super::row::{Row, dot, numbers, numbers_mut};
use super::samples::Sample;
use super::swing;
use crate::data::labels::sigmoid;

/// Brings the sum of the points' vectors to about 1.
pub const POOL_SCALE: f32 = 1.0 / 16.0;
/// The weight of the policy's loss beside the value's.
pub const POLICY_WEIGHT: f32 = 0.1;
/// The same of the swings'.
pub const SWING_WEIGHT: f32 = 0.2;

const HEADS: usize = 2 * SITUATIONS;

/// For each situation, Black's head and White's. Then the codebook: for each line and each patch,
/// its channels as Black sees it and as White does. A head takes and gives the channels of its own
/// side first.
#[derive(Clone, PartialEq)]
pub struct Network(pub Vec<Row>);

/// What a forward pass leaves for the backward one.
#[derive(Default)]
pub struct Pass {
    points: Vec<[Row; 2]>,
    pooled: [Row; 2],
    summary: [Row; 1],
    hidden: [Row; 1],
    wanted: [Row; 2],
    /// The value, the fall and the rise, as log-odds.
    pub outputs: [f32; OUTPUTS],
    /// For each candidate.
    pub chances: Vec<f32>,
}

impl Pass {
    /// The pooled channels, the summary and the hidden layer.
    pub fn activity(&self) -> [Row; 4] {
        [
            self.pooled[0],
            self.pooled[1],
            self.summary[0],
            self.hidden[0],
        ]
    }
}

/// Turns colour order into own-side-first order, and back.
#[inline(always)]
fn seen_by(side: Side, [black, white]: [Row; 2]) -> [Row; 2] {
    if side == Side::Black {
        [black, white]
    } else {
        [white, black]
    }
}

impl Network {
    pub fn zeroed() -> Self {
        let vectors = training::lines().len() + training::stored_patches().count();
        Self(vec![Row::default(); HEADS * HEAD_ROWS + 2 * vectors])
    }

    /// The heads, and the codebook.
    pub fn parts(&self) -> (&[[Row; HEAD_ROWS]], &[[Row; 2]]) {
        let (heads, codebook) = self.0.split_at(HEADS * HEAD_ROWS);
        (heads.as_chunks().0, codebook.as_chunks().0)
    }

    pub fn parts_mut(&mut self) -> (&mut [[Row; HEAD_ROWS]], &mut [[Row; 2]]) {
        let (heads, codebook) = self.0.split_at_mut(HEADS * HEAD_ROWS);
        (heads.as_chunks_mut().0, codebook.as_chunks_mut().0)
    }

    pub fn forward(&self, sample: &Sample, pass: &mut Pass) -> Loss {
        let (heads, codebook) = self.parts();
        let head = &heads[sample.head];
        let mut pooled = [Row::default(); 2];
        pass.points.resize(sample.points.len(), Default::default());
        for (point, vector) in sample.points.iter().zip(&mut pass.points) {
            let terms = point.map(|place| &codebook[usize::from(place)]);
            for half in 0..2 {
                vector[half] = terms[1..]
                    .iter()
                    .fold(terms[0][half], |sum, term| sum + term[half])
                    .relu();
                pooled[half] += vector[half];
            }
        }
        pass.pooled = seen_by(sample.to_move, pooled.map(|half| half * POOL_SCALE));
        pass.summary = SUMMARY.forward(head, &pass.pooled).map(Row::relu);
        pass.hidden = HIDDEN.forward(head, &pass.summary).map(Row::relu);
        let outputs = VALUE.forward::<1>(head, &pass.hidden);
        pass.outputs.copy_from_slice(&numbers(&outputs)[..OUTPUTS]);
        pass.wanted = seen_by(sample.to_move, POLICY.forward(head, &pass.summary));

        pass.chances.clear();
        pass.chances.extend(
            pass.points[..sample.candidates]
                .iter()
                .map(|vector| dot(vector, &pass.wanted)),
        );
        Loss {
            swing: swing::loss(pass.outputs, sample.labels.score).0,
            ..Loss::new(pass.outputs[0], sample.labels.target, &mut pass.chances)
        }
    }

    /// Adds to `gradient` that of the weighted sum of the losses.
    pub fn backward(&self, sample: &Sample, pass: &mut Pass, gradient: &mut Self) {
        let (d_heads, d_codebook) = gradient.parts_mut();
        let (head, d_head) = (&self.parts().0[sample.head], &mut d_heads[sample.head]);
        let d_logits = &mut pass.chances;
        d_logits[Sample::BEST] -= 1.0;
        let mut d_wanted = [Row::default(); 2];
        for (d_logit, vector) in d_logits.iter_mut().zip(&pass.points) {
            *d_logit *= POLICY_WEIGHT * sample.labels.policy_weight;
            for half in 0..2 {
                d_wanted[half] += vector[half] * *d_logit;
            }
        }
        let mut d_value = [Row::default()];
        let [d_fall, d_rise] = swing::loss(pass.outputs, sample.labels.score).1;
        numbers_mut(&mut d_value)[..OUTPUTS].copy_from_slice(&[
            sigmoid(pass.outputs[0]) - sample.labels.target,
            SWING_WEIGHT * d_fall,
            SWING_WEIGHT * d_rise,
        ]);
        let d_hidden = VALUE.backward(head, d_head, &pass.hidden, &d_value);
        let [by_value] = HIDDEN.backward(head, d_head, &pass.summary, &d_hidden);
        let [by_policy] = POLICY.backward(
            head,
            d_head,
            &pass.summary,
            &seen_by(sample.to_move, d_wanted),
        );
        let d_pooled = SUMMARY.backward(head, d_head, &pass.pooled, &[by_value + by_policy]);
        let d_pooled = seen_by(sample.to_move, d_pooled.map(|half| half * POOL_SCALE));

        for (index, (point, vector)) in sample.points.iter().zip(&pass.points).enumerate() {
            let d_logit = d_logits.get(index).copied().unwrap_or(0.0);
            for half in 0..2 {
                let d_vector =
                    (d_pooled[half] + pass.wanted[half] * d_logit).through_relu(vector[half]);
                for &place in point {
                    d_codebook[usize::from(place)][half] += d_vector;
                }
            }
        }
    }
}
