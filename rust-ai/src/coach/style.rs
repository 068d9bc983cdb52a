//! A taste in moves, which decides only among near-equal ones.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::board::{Direction, MARGIN, Point, Side};
use crate::game::Game;
use crate::search::score::is_proven;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Style {
    /// Lengthens its own rows, and so makes threats.
    Offensive,
    /// Gets in the way of the opponent's rows.
    Defensive,
    /// Takes open room, and keeps its threats for later.
    Territorial,
}

impl Style {
    /// How many of the best moves a search should score for a style.
    pub const LINES: usize = 3;
    /// The score that it may give up: about 5 points of win chance in an even position.
    const MARGIN: i32 = 32;

    /// The index of its favourite among `moves` and their scores, which are best first.
    pub fn choose(self, game: &Game, moves: &[(Point, i32)]) -> usize {
        let best = moves[0].1;
        let margin = if is_proven(best) {
            0
        } else {
            Self::MARGIN + best.abs() / 10
        };
        let near = moves.partition_point(|&(_, score)| score >= best - margin);
        self.favourite(game, moves[..near].iter().map(|&(point, _)| point))
    }

    /// The index of the point that it likes best, or of the first such.
    pub(super) fn favourite(self, game: &Game, points: impl Iterator<Item = Point>) -> usize {
        let appeals = points.map(|point| self.appeal(game, point));
        appeals
            .enumerate()
            .min_by_key(|&(_, appeal)| -appeal)
            .map_or(0, |(index, _)| index)
    }

    pub(super) fn appeal(self, game: &Game, point: Point) -> i32 {
        let us = game.to_move();
        // By the stones that a five through the point already has.
        let (side, worth) = match self {
            Self::Offensive => (us, [0, 1, 8, 24, 24]),
            Self::Defensive => (us.opponent(), [0, 1, 8, 24, 24]),
            Self::Territorial => (us, [2, 2, -3, -12, 0]),
        };
        possible_fives(game, point, side)
            .map(|stones| worth[stones])
            .sum()
    }
}

/// For each five that `side` could still make through the empty `point`, its stones so far.
fn possible_fives(game: &Game, point: Point, side: Side) -> impl Iterator<Item = usize> {
    Direction::ALL.into_iter().flat_map(move |direction| {
        let own = game.board().stones_around(side, point, direction);
        let room = own | game.board().empty_around(point, direction);
        let fives = (MARGIN - 4..=MARGIN).map(|first| 0b11111 << first);
        fives
            .filter(move |five| room & five == *five)
            .map(move |five| (own & five).count_ones() as usize)
    })
}

impl FromStr for Style {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "offensive" => Ok(Self::Offensive),
            "defensive" => Ok(Self::Defensive),
            "territorial" => Ok(Self::Territorial),
            _ => Err("expected offensive, defensive or territorial"),
        }
    }
}
