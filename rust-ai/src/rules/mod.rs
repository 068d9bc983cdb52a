//! What wins and what is forbidden. The referee in `game` and the engine's tables both ask here.

mod foul;
mod line;

pub use foul::{Foul, FoulKind};
pub(crate) use foul::{confirms_three, explain_foul, is_forbidden};
pub(crate) use line::{Goal, Line, points_along};

use crate::board::{Board, Direction, Point, Rule, Side};

impl Rule {
    /// The rows that win for `side`.
    #[inline]
    pub(crate) const fn goal(self, side: Side) -> Goal {
        Goal {
            overline_wins: matches!(
                (self, side),
                (Self::Freestyle | Self::CaroFree, _) | (Self::Renju, Side::White)
            ),
            needs_open_end: self.needs_open_end(),
        }
    }

    /// Whether opposing stones at both ends keep a five from winning.
    #[inline]
    pub(crate) const fn needs_open_end(self) -> bool {
        matches!(self, Self::Caro | Self::CaroFree)
    }

    /// Whether two passes running end the game as a draw.
    pub(crate) const fn draws_by_two_passes(self) -> bool {
        matches!(self, Self::Renju)
    }

    /// Whether `side` can foul.
    pub(crate) const fn restricts(self, side: Side) -> bool {
        matches!((self, side), (Self::Renju, Side::Black))
    }
}

/// The direction in which a stone of `side` at `point` is part of a winning row.
pub(crate) fn five_through(
    board: &Board,
    rule: Rule,
    point: Point,
    side: Side,
) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|&direction| Line::through(board, point, direction, side).wins(rule.goal(side)))
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
