//! Placing stones so that neither side is ahead: try many random placements, and search the
//! most even of them ever more deeply.

use fastrand::Rng;

use super::outlook::OUTLOOK_NODES;
use super::{Coach, after};
use crate::board::Point;
use crate::game::Game;
use crate::search::SearchError;

/// For the first look at a random placement.
pub(super) const GLANCE_NODES: u64 = 600;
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
const OPENING_ATTEMPTS: usize = 3;
/// How far an opening's stones may be from the centre.
const OPENING_RADIUS: usize = 2;

/// One search of each of the placements that have looked most even so far.
pub(super) struct Round {
    placements: usize,
    nodes: u64,
    /// A lead below this ends the round.
    even_enough: Option<i32>,
}

impl Round {
    pub const fn new(placements: usize, nodes: u64) -> Self {
        Self {
            placements,
            nodes,
            even_enough: None,
        }
    }
}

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
            let placement = self.most_even(game, &OPENING_ROUNDS, &mut draw);
            let Placement { lead, points } = placement.expect("five stones end no game");
            found.push((lead, points));
            if lead < OPENING_LEAD || self.monitor.is_cancelled() {
                break;
            }
        }
        Ok(found.into_iter().min().expect("there is an attempt").1)
    }

    /// The most even of the continuations of `game` that `draw` makes up for the first of `rounds`.
    pub(super) fn most_even(
        &mut self,
        game: &Game,
        rounds: &[Round],
        draw: impl FnMut() -> Game,
    ) -> Result<Placement, SearchError> {
        let mut ranked = self.rank(std::iter::repeat_with(draw), &rounds[0])?;
        for round in &rounds[1..] {
            ranked = self.rank(ranked.into_iter().map(|(_, trial)| trial), round)?;
        }
        let (lead, trial) = &ranked[0];
        Ok(Placement {
            points: trial.moves()[game.moves().len()..].to_vec(),
            lead: *lead,
        })
    }

    /// The trials that `round` searches, each after its lead, the most even first.
    fn rank(
        &mut self,
        trials: impl Iterator<Item = Game>,
        round: &Round,
    ) -> Result<Vec<(i32, Game)>, SearchError> {
        let mut ranked = Vec::new();
        for trial in trials.take(round.placements.max(1)) {
            let lead = self.analyse(&trial, Vec::new(), round.nodes)?.score.abs();
            ranked.push((lead, trial));
            if round.even_enough.is_some_and(|enough| lead < enough) || self.monitor.is_cancelled()
            {
                break;
            }
        }
        ranked.sort_by_key(|&(lead, _)| lead);
        Ok(ranked)
    }
}

/// An opening was asked of a game that has begun.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("an opening starts from the empty board")]
pub struct NotEmpty;
