//! Judging a position and its moves without a search.
//!
//! A score is in proportion to the log-odds of a win for the side to move.

pub(crate) mod format;
pub(crate) mod links;
mod memo;
pub(crate) mod network;
pub(crate) mod runs;
pub(crate) mod shapes;
mod simd;
mod trail;
pub(crate) mod weights;

pub use format::WeightsError;
pub use weights::Weights;

use crate::board::{Point, PointSet};
use crate::pattern::Position;
use links::Links;
use network::Accumulator;

/// Score units in one unit of log-odds, as `gomoku selfplay` fits them to its games' results.
const UNITS_PER_LOGIT: f64 = 160.0;
/// No evaluation is further from zero.
pub(crate) const MAX_VALUE: i32 = 4000;
/// Policy units in a factor of e between two moves' chances of being best.
pub(crate) const UNITS_PER_NAT: i32 = 128;
/// Links are learned for the moves that the first stage puts within this many nats of its best.
pub(crate) const LINKED_NATS: i32 = 5;

/// The expected result, from 0 for a loss to 1 for a win, of the side that has `score`.
/// A draw counts a half.
pub fn win_chance(score: i32) -> f64 {
    1.0 / (1.0 + (-f64::from(score) / UNITS_PER_LOGIT).exp())
}

/// An evaluation that follows one [`Position`] through its moves.
pub(crate) enum Evaluator {
    /// The network's baseline. It plays the games that a new network first learns from.
    Shapes,
    Network(Box<Accumulator>, Links),
}

impl Evaluator {
    /// An evaluator for `position`, which has no moves to unmake, and up to `max_plies` beyond.
    pub fn new(weights: Option<&Weights>, position: &Position, max_plies: usize) -> Self {
        weights.map_or(Self::Shapes, |weights| {
            let accumulator = Accumulator::new(weights, position, max_plies);
            Self::Network(
                Box::new(accumulator),
                Links::new(weights, position, max_plies),
            )
        })
    }

    /// The score of the side to move.
    #[inline]
    pub fn value(&mut self, position: &Position) -> i32 {
        let value = match self {
            Self::Shapes => shapes::value(position),
            Self::Network(accumulator, _) => accumulator.value(position),
        };
        value.clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// Tells `each` how promising each of `moves` is, by the first stage. Only differences matter.
    #[inline]
    pub fn policy(
        &mut self,
        position: &Position,
        moves: PointSet,
        mut each: impl FnMut(Point, i32),
    ) {
        match self {
            Self::Shapes => moves
                .into_iter()
                .for_each(|point| each(point, shapes::policy(position, point))),
            Self::Network(accumulator, _) => accumulator.policy(position, moves, each),
        }
    }

    /// The policy's second stage, if it has one. It is dearer, and meant for the first's best moves.
    #[inline]
    pub fn links(&mut self, position: &Position) -> Option<&Links> {
        let Self::Network(accumulator, links) = self else {
            return None;
        };
        links.follow(position, accumulator.emphasis(position));
        Some(links)
    }

    /// The policy of each of `moves` by both stages, as in training.
    pub fn full_policy(&mut self, position: &Position, moves: PointSet) -> Vec<(Point, i32)> {
        let mut policies = Vec::new();
        self.policy(position, moves, |point, units| {
            policies.push((point, units))
        });
        let best = policies.iter().map(|&(_, units)| units).max().unwrap_or(0);
        if let Some(links) = self.links(position) {
            for (point, units) in &mut policies {
                if best - *units < LINKED_NATS * UNITS_PER_NAT {
                    *units += links.gain(position, *point);
                }
            }
        }
        policies
    }
}

#[cfg(test)]
mod tests;
