//! One rule's network in floating point, and its gradient. The engine's eval/network.rs describes it.

use bytemuck::cast;
use gomoku_ai::board::Side;
use gomoku_ai::training::LINKED_NATS;

use super::layer::{EMPHASIS, HEAD_ROWS, HIDDEN, POLICY, SUMMARY, VALUE};
use super::links::{self, LINK_ROWS, Links};
use super::loss::{Loss, sigmoid};
use super::row::{Row, dot, numbers, numbers_mut};
use super::samples::Sample;

/// Brings the sum of the points' vectors to about 1.
pub const POOL_SCALE: f32 = 1.0 / 16.0;
/// Lets the emphasis follow the position as fast as the links learn.
pub const EMPHASIS_SCALE: f32 = 3.0;
/// The weight of each stage's policy loss beside the value's. The first must do well alone, since
/// it picks the moves that get the second.
pub const POLICY_WEIGHT: f32 = 0.05;

/// Black's head and White's, the links, then for each line its channels as Black sees it and as
/// White does. A head takes and gives the channels of its own side first.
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
    pub logit: f32,
    /// For each candidate, by the first stage and by both.
    pub first_chances: Vec<f32>,
    pub chances: Vec<f32>,
    /// The policy's loss by the first stage.
    pub first_loss: f32,
    /// The candidates that get the second stage.
    pub close: Vec<usize>,
    links: links::Pass,
}

/// Turns colour order into own-side-first order, and back.
#[inline(always)]
fn seen_by<T>(side: Side, [black, white]: [T; 2]) -> [T; 2] {
    if side == Side::Black {
        [black, white]
    } else {
        [white, black]
    }
}

impl Network {
    pub fn zeroed(lines: usize) -> Self {
        Self(vec![Row::default(); 2 * (HEAD_ROWS + lines) + LINK_ROWS])
    }

    pub fn link_rows(&self) -> &[Row] {
        &self.0[2 * HEAD_ROWS..][..LINK_ROWS]
    }

    pub fn link_rows_mut(&mut self) -> &mut [Row] {
        &mut self.0[2 * HEAD_ROWS..][..LINK_ROWS]
    }

    pub fn links_mut(&mut self) -> &mut Links {
        links::view_mut(self.link_rows_mut())
    }

    /// The head of `side`, and the lines.
    pub fn parts(&self, side: Side) -> (&[Row], &[[Row; 2]]) {
        let (heads, lines) = self.0.split_at(2 * HEAD_ROWS + LINK_ROWS);
        (
            &heads[side as usize * HEAD_ROWS..][..HEAD_ROWS],
            lines.as_chunks().0,
        )
    }

    pub fn parts_mut(&mut self, side: Side) -> (&mut [Row], &mut [[Row; 2]]) {
        let (heads, lines) = self.0.split_at_mut(2 * HEAD_ROWS + LINK_ROWS);
        (
            &mut heads[side as usize * HEAD_ROWS..][..HEAD_ROWS],
            lines.as_chunks_mut().0,
        )
    }

    pub fn forward(&self, sample: &Sample, pass: &mut Pass) -> Loss {
        let (head, lines) = self.parts(sample.to_move);
        let mut pooled = [Row::default(); 2];
        pass.points.resize(sample.points.len(), Default::default());
        for (point, vector) in sample.points.iter().zip(&mut pass.points) {
            let [a, b, c, d] = point.lines().map(|line| &lines[line]);
            for half in 0..2 {
                vector[half] = (a[half] + b[half] + (c[half] + d[half])).relu();
                pooled[half] += vector[half];
            }
        }
        pass.pooled = seen_by(sample.to_move, pooled.map(|half| half * POOL_SCALE));
        pass.summary = SUMMARY.forward(head, &pass.pooled).map(Row::relu);
        pass.hidden = HIDDEN.forward(head, &pass.summary).map(Row::relu);
        pass.logit = numbers(&VALUE.forward::<1>(head, &pass.hidden))[0];
        pass.wanted = seen_by(sample.to_move, POLICY.forward(head, &pass.summary));

        pass.chances.clear();
        pass.chances.extend(
            pass.points[..sample.candidates]
                .iter()
                .map(|vector| dot(vector, &pass.wanted)),
        );
        pass.first_chances.clone_from(&pass.chances);
        pass.first_loss = Loss::new(pass.logit, sample.target, &mut pass.first_chances).policy;

        let floor = pass.chances.iter().copied().fold(f32::MIN, f32::max) - LINKED_NATS as f32;
        pass.close.clear();
        pass.close
            .extend((0..sample.candidates).filter(|&index| pass.chances[index] > floor));
        let links = links::view(self.link_rows());
        let [emphasis] = EMPHASIS.forward(head, &pass.summary);
        pass.links.emphasis = seen_by(sample.to_move, cast(emphasis.0[0] * EMPHASIS_SCALE + 1.0));
        pass.links
            .forward(links, sample, &pass.close, &mut pass.chances);
        Loss::new(pass.logit, sample.target, &mut pass.chances)
    }

    /// Adds to `gradient` that of the value's loss, plus both of the policy's by their weights.
    pub fn backward(&self, sample: &Sample, pass: &mut Pass, gradient: &mut Self) {
        for d_logits in [&mut pass.first_chances, &mut pass.chances] {
            d_logits[Sample::BEST] -= 1.0;
            d_logits
                .iter_mut()
                .for_each(|d_logit| *d_logit *= POLICY_WEIGHT * sample.policy_weight);
        }
        let links = links::view(self.link_rows());
        let d_emphasis = pass.links.backward(
            links,
            sample,
            &pass.close,
            &pass.chances,
            gradient.links_mut(),
        );

        let (head, _) = self.parts(sample.to_move);
        let (d_head, d_lines) = gradient.parts_mut(sample.to_move);
        let d_logits = &mut pass.chances;
        let mut d_wanted = [Row::default(); 2];
        for ((d_logit, by_first), vector) in d_logits
            .iter_mut()
            .zip(&pass.first_chances)
            .zip(&pass.points)
        {
            *d_logit += by_first;
            for half in 0..2 {
                d_wanted[half] += vector[half] * *d_logit;
            }
        }
        let mut d_value = [Row::default()];
        numbers_mut(&mut d_value)[0] = sigmoid(pass.logit) - sample.target;
        let d_hidden = VALUE.backward(head, d_head, &pass.hidden, &d_value);
        let [by_value] = HIDDEN.backward(head, d_head, &pass.summary, &d_hidden);
        let [by_policy] = POLICY.backward(
            head,
            d_head,
            &pass.summary,
            &seen_by(sample.to_move, d_wanted),
        );
        let mut d_row = Row::default();
        d_row.0[0] = cast(seen_by(sample.to_move, d_emphasis));
        let [by_links] = EMPHASIS.backward(head, d_head, &pass.summary, &[d_row * EMPHASIS_SCALE]);
        let d_pooled = SUMMARY.backward(
            head,
            d_head,
            &pass.pooled,
            &[by_value + by_policy + by_links],
        );
        let d_pooled = seen_by(sample.to_move, d_pooled.map(|half| half * POOL_SCALE));

        for (index, (point, vector)) in sample.points.iter().zip(&pass.points).enumerate() {
            let d_logit = d_logits.get(index).copied().unwrap_or(0.0);
            let lines = point.lines();
            for half in 0..2 {
                let d_vector =
                    (d_pooled[half] + pass.wanted[half] * d_logit).through_relu(vector[half]);
                for line in lines {
                    d_lines[line][half] += d_vector;
                }
            }
        }
    }
}
