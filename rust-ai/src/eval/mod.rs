//! Judging a position and its moves without a search.
//!
//! A score is in proportion to the log-odds of a win for the side to move.

mod built_in;
mod cache;
pub(crate) mod estimate;
pub(crate) mod format;
pub(crate) mod network;
pub(crate) mod patch;
pub(crate) mod shapes;
mod simd;
mod vector_index;
pub(crate) mod weights;

pub(crate) use estimate::Estimate;
pub use format::WeightsError;
pub use weights::Weights;

use crate::board::{Point, PointSet};
use crate::pattern::Position;
use network::Accumulator;

/// Score units in one unit of log-odds, as `gomoku selfplay` fits them to its games' results.
const UNITS_PER_LOGIT: f64 = 172.0;
/// No evaluation is further from zero.
pub(crate) const MAX_VALUE: i32 = 4000;
/// Policy units in a factor of e between two moves' chances of being best.
pub(crate) const UNITS_PER_NAT: i32 = 128;

/// The expected result, from 0 for a loss to 1 for a win, of the side that has `score`.
/// A draw counts a half.
pub fn win_chance(score: i32) -> f64 {
    1.0 / (1.0 + (-f64::from(score) / UNITS_PER_LOGIT).exp())
}

/// An evaluation that follows one [`Position`] through its moves.
pub(crate) enum Evaluator {
    /// The network's baseline. It plays the games that a new network first learns from.
    Shapes,
    Network(Box<Accumulator>),
}

impl Evaluator {
    /// An evaluator for `position`, which has no moves to unmake, and up to `max_plies` beyond.
    pub fn new(weights: Option<&Weights>, position: &Position, max_plies: usize) -> Self {
        weights.map_or(Self::Shapes, |weights| {
            Self::Network(Box::new(Accumulator::new(weights, position, max_plies)))
        })
    }

    /// The score of the side to move.
    #[inline]
    pub fn value(&mut self, position: &Position) -> i32 {
        self.estimate(position).value()
    }

    /// The score, and how far it can be trusted.
    #[inline]
    pub fn estimate(&mut self, position: &Position) -> Estimate {
        match self {
            Self::Shapes => Estimate::new([shapes::value(position), 0, 0]),
            Self::Network(accumulator) => accumulator.estimate(position),
        }
    }

    /// Tells `each` how promising each of `moves` is. Only differences matter.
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
            Self::Network(accumulator) => accumulator.policy(position, moves, each),
        }
    }
}

#[cfg(test)]
mod tests;
