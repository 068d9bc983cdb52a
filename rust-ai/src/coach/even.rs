//! Random openings in which neither side is ahead.

use fastrand::Rng;

use super::narrowing::Round;
use super::outlook::OUTLOOK_NODES;
use super::{Coach, after};
use crate::board::Point;
use crate::game::Game;

/// For the first look at a random placement.
const GLANCE_NODES: u64 = 600;
/// Near the centre most placements are sharp, and a short search misjudges them. So the most even
/// ones are searched again and again, at last as deeply as for the outlook that the player sees.
const OPENING_ROUNDS: [Round; 5] = [
    Round::new(100, GLANCE_NODES),
    Round::new(16, 3_000),
    Round::new(6, 10_000),
    Round::new(3, 30_000),
    Round {
        even_enough: Some(OPENING_LEAD),
        ..Round::new(3, OUTLOOK_NODES)
    },
];
/// A lead below this is within 10 points of an even win chance.
const OPENING_LEAD: i32 = 70;
/// How often the rounds are run, if they find no such opening.
const OPENING_ATTEMPTS: usize = 6;
/// How far an opening's stones may be from the centre.
const OPENING_RADIUS: usize = 2;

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
        let mut draw = || {
            // Indices are drawn as `u32`, so that every platform draws the same ones.
            let count = rng.u32(3..=5) as usize;
            for place in 0..count {
                let drawn = rng.u32(place as u32..near.len() as u32);
                near.swap(place, drawn as usize);
            }
            (near[..count].iter()).fold(game.clone(), |game, &point| after(&game, point))
        };
        let mut found = Vec::new();
        for _ in 0..OPENING_ATTEMPTS {
            let trials = std::iter::repeat_with(&mut draw);
            let best = self.narrow(trials, &OPENING_ROUNDS, |coach, trial, nodes| {
                Ok(coach.analyse(trial, Vec::new(), nodes)?.score.abs())
            });
            let (lead, trial) = best.expect("five stones end no game");
            found.push((lead, trial.moves().to_vec()));
            if lead < OPENING_LEAD || self.monitor.is_cancelled() {
                break;
            }
        }
        Ok(found.into_iter().min().expect("there is an attempt").1)
    }
}

/// An opening was asked of a game that has begun.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("an opening starts from the empty board")]
pub struct NotEmpty;
