//! What wins and what is forbidden. The referee in `game` and the engine's tables both ask here.

mod foul;
mod line;

pub use foul::{Foul, FoulKind};
pub(crate) use foul::{confirms_three, explain_foul, is_forbidden};
pub(crate) use line::{Line, points_along};

use crate::board::{Board, Direction, Point, Rule, Side};

impl Rule {
    /// Whether six or more in a row win for `side`.
    pub(crate) const fn overline_wins(self, side: Side) -> bool {
        matches!(
            (self, side),
            (Self::Freestyle, _) | (Self::Renju, Side::White)
        )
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
    Direction::ALL.into_iter().find(|&direction| {
        Line::through(board, point, direction, side).wins(rule.overline_wins(side))
    })
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
