//! Placing stones so that neither side is ahead: try many random placements, and keep the best.

use fastrand::Rng;

use super::{Coach, after};
use crate::board::Point;
use crate::game::Game;
use crate::search::SearchError;

/// A score this close to zero gives neither colour anything.
pub(super) const EVEN: i32 = 30;
/// For the first look at a random placement.
const GLANCE_NODES: u64 = 600;
/// The placements that get a longer look.
const FINALISTS: usize = 6;
const OPENING_NODES: u64 = 500_000;
/// How far an opening's stones may be from the centre.
const OPENING_RADIUS: usize = 3;

/// Stones to add, in the order of play.
pub(super) struct Placement {
    pub points: Vec<Point>,
    /// The score of the side that is then ahead.
    pub lead: i32,
}

impl Coach<'_> {
    /// Three to five moves near the centre that leave the game about even.
    ///
    /// # Errors
    /// Fails if `game` has stones already.
    pub fn even_opening(&mut self, game: &Game, rng: &mut Rng) -> Result<Vec<Point>, NotEmpty> {
        let board = game.board();
        if board.stone_count() > 0 || game.outcome().is_some() {
            return Err(NotEmpty);
        }
        let centre = Point::new(board.size() / 2, board.size() / 2);
        let mut near: Vec<_> = board
            .points()
            .filter(|point| point.distance(centre) <= OPENING_RADIUS)
            .collect();
        let placement = self.most_even(game, OPENING_NODES, || {
            // Indices are drawn as `u32`, so that every platform draws the same ones.
            let count = rng.u32(3..=5) as usize;
            for place in 0..count {
                let drawn = rng.u32(place as u32..near.len() as u32);
                near.swap(place, drawn as usize);
            }
            (near[..count].iter()).fold(game.clone(), |game, &point| after(&game, point))
        });
        Ok(placement.expect("five stones end no game").points)
    }

    /// The most even of many continuations of `game` that `draw` makes up, in about `nodes`.
    pub(super) fn most_even(
        &mut self,
        game: &Game,
        nodes: u64,
        mut draw: impl FnMut() -> Game,
    ) -> Result<Placement, SearchError> {
        let mut trials = Vec::new();
        for _ in 0..(nodes / 4 / GLANCE_NODES).max(1) {
            let trial = draw();
            trials.push((self.lead(&trial, GLANCE_NODES)?, trial));
            if self.monitor.is_cancelled() {
                break;
            }
        }
        trials.sort_by_key(|trial| trial.0);
        trials.truncate(FINALISTS);
        for (lead, trial) in &mut trials {
            *lead = self.lead(trial, nodes / 2 / FINALISTS as u64)?;
        }
        let (lead, trial) = trials
            .iter()
            .min_by_key(|trial| trial.0)
            .expect("there is a trial");
        Ok(Placement {
            points: trial.moves()[game.moves().len()..].to_vec(),
            lead: *lead,
        })
    }

    fn lead(&mut self, game: &Game, nodes: u64) -> Result<i32, SearchError> {
        Ok(self.analyse(game, Vec::new(), nodes)?.score.abs())
    }
}

/// An opening was asked of a game that has begun.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("an opening starts from the empty board")]
pub struct NotEmpty;
