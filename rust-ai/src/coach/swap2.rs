//! The Swap2 opening. One player places three stones. The other takes a colour, or adds two stones
//! and leaves that choice to the first. Whoever places stones wants an even position.

use fastrand::Rng;
use serde::Serialize;

use super::even::{GLANCE_NODES, Placement, Round};
use super::{Coach, after};
use crate::board::Point;
use crate::game::Game;
use crate::search::SearchError;

/// A position this close to even gives neither colour anything.
const EVEN: i32 = 30;
/// The placements that get a second, longer look.
const FINALISTS: usize = 6;
/// How far a new stone may be from the nearest.
const SPREAD: usize = 3;

/// What is due while the colours are not yet chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Swap2Stage {
    /// The first player places three stones.
    PlaceThree,
    /// The second player takes a colour, or asks to add two stones.
    Choose,
    /// The second player adds them.
    PlaceTwo,
    /// The first player takes a colour.
    ChooseLast,
}

impl Swap2Stage {
    /// The stage with `stones` on the board. `adds_two` is whether the second player has asked to.
    pub fn of(stones: usize, adds_two: bool) -> Self {
        match (stones, adds_two) {
            (..3, _) => Self::PlaceThree,
            (_, false) => Self::Choose,
            (..5, true) => Self::PlaceTwo,
            (_, true) => Self::ChooseLast,
        }
    }

    /// The stage that a board alone shows: more than three stones mean that two are being added.
    pub fn on_board(stones: usize) -> Self {
        Self::of(stones, stones > Self::Choose.settled_stones())
    }

    /// Whose turn it is: 1 for the player who opens, 2 for the other.
    pub fn player(self) -> u8 {
        match self {
            Self::PlaceThree | Self::ChooseLast => 1,
            Self::Choose | Self::PlaceTwo => 2,
        }
    }

    /// How many stones the earlier stages have placed.
    pub fn settled_stones(self) -> usize {
        match self {
            Self::PlaceThree => 0,
            Self::Choose | Self::PlaceTwo => 3,
            Self::ChooseLast => 5,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Swap2Choice {
    /// Three stones on the empty board, or two more after three.
    Place(Vec<Point>),
    TakeBlack,
    /// With White's next move.
    TakeWhite(Point),
}

impl Coach<'_> {
    /// The decision that is due at the stage that the board shows, in about `nodes`.
    ///
    /// # Errors
    /// Fails if the game is over.
    pub fn swap2(
        &mut self,
        game: &Game,
        nodes: u64,
        rng: &mut Rng,
    ) -> Result<Swap2Choice, SearchError> {
        let stones = game.board().stone_count();
        let stage = Swap2Stage::on_board(stones);
        let missing = |next: Swap2Stage| next.settled_stones() - stones;
        let to_place = match stage {
            Swap2Stage::PlaceThree => Some(missing(Swap2Stage::Choose)),
            Swap2Stage::PlaceTwo => Some(missing(Swap2Stage::ChooseLast)),
            Swap2Stage::Choose | Swap2Stage::ChooseLast => None,
        };
        if let Some(count) = to_place {
            let placement = self.even_placement(game, count, nodes, rng)?;
            return Ok(Swap2Choice::Place(placement.points));
        }
        let report = self.analyse(game, Vec::new(), nodes / 2)?;
        if stage == Swap2Stage::Choose && report.score.abs() < EVEN {
            // With nothing to gain by choosing, it sets the opponent a problem of its own.
            let count = missing(Swap2Stage::ChooseLast);
            let placement = self.even_placement(game, count, nodes / 2, rng)?;
            if placement.lead < EVEN {
                return Ok(Swap2Choice::Place(placement.points));
            }
        }
        Ok(match report.score {
            ..0 => Swap2Choice::TakeBlack,
            _ => Swap2Choice::TakeWhite(report.best),
        })
    }

    /// The most even of many random ways to add `count` stones.
    fn even_placement(
        &mut self,
        game: &Game,
        count: usize,
        nodes: u64,
        rng: &mut Rng,
    ) -> Result<Placement, SearchError> {
        let glances = usize::try_from(nodes / 4 / GLANCE_NODES).unwrap_or(usize::MAX);
        let rounds = [
            Round::new(glances, GLANCE_NODES),
            Round::new(FINALISTS, nodes / 2 / FINALISTS as u64),
        ];
        self.most_even(game, &rounds, || {
            (0..count).fold(game.clone(), |game, _| {
                after(&game, random_point(&game, rng))
            })
        })
    }
}

/// An empty point near the stones, or anywhere on an empty board.
fn random_point(game: &Game, rng: &mut Rng) -> Point {
    let board = game.board();
    let stones: Vec<_> = board
        .points()
        .filter(|&point| !board.is_empty(point))
        .collect();
    let is_near = |point: &Point| {
        stones.is_empty() || stones.iter().any(|stone| stone.distance(*point) <= SPREAD)
    };
    let points: Vec<_> = board.empty_points().into_iter().filter(is_near).collect();
    points[rng.u32(..points.len() as u32) as usize]
}
