//! Fives, fours and threes along one line, on bitboards.

use crate::board::{Board, Direction, MARGIN, Point, Side, bits};

/// The eleven cells of a line around a stone, as one side sees them. The stone is bit [`MARGIN`].
///
/// Five cells each way show whether any five through the stone is part of an overline.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Line {
    pub own: u32,
    pub empty: u32,
}

impl Line {
    /// The line as it is with a stone of `side` at `point`.
    pub fn through(board: &Board, point: Point, direction: Direction, side: Side) -> Self {
        let line = Self {
            own: board.stones_around(side, point, direction),
            empty: board.empty_around(point, direction),
        };
        line.with_stone(MARGIN)
    }

    /// The line after one more own stone.
    pub fn with_stone(self, bit: usize) -> Self {
        Self {
            own: self.own | 1 << bit,
            empty: self.empty & !(1 << bit),
        }
    }

    /// The unbroken row of own stones through the centre.
    pub fn run(self) -> u32 {
        let above = (self.own >> MARGIN).trailing_ones();
        let below = (self.own << (32 - MARGIN)).leading_ones();
        ((1 << (above + below)) - 1) << (MARGIN as u32 - below)
    }

    pub fn is_overline(self) -> bool {
        self.run().count_ones() > 5
    }

    pub fn wins(self, overline_wins: bool) -> bool {
        let length = self.run().count_ones();
        length == 5 || (length > 5 && overline_wins)
    }

    /// The cells where one more stone wins: at most the two ends of the run.
    pub fn five_points(self, overline_wins: bool) -> u32 {
        self.ends_where(|line| line.wins(overline_wins))
    }

    /// Four in a row that make exactly five at either end. Renju counts it as one four.
    pub fn is_straight_four(self) -> bool {
        self.run().count_ones() == 4 && self.five_points(false).count_ones() == 2
    }

    /// How many fours Renju counts on this line.
    pub fn renju_fours(self) -> u32 {
        self.five_points(false).count_ones() - u32::from(self.is_straight_four())
    }

    /// The cells where one more stone makes a straight four. A three has at least one.
    pub fn straight_four_points(self) -> u32 {
        self.ends_where(Self::is_straight_four)
    }

    /// The empty cells next to the run where a stone gives a line that passes `test`.
    pub fn ends_where(self, test: impl Fn(Self) -> bool) -> u32 {
        let run = self.run();
        bits((run << 1 | run >> 1) & self.empty)
            .filter(|&bit| test(self.with_stone(bit)))
            .fold(0, |mask, bit| mask | 1 << bit)
    }
}

/// The points of a mask of the line around `centre`, in order along the line.
#[inline]
pub(crate) fn points_along(
    centre: Point,
    direction: Direction,
    mask: u32,
) -> impl Iterator<Item = Point> {
    bits(mask).map(move |bit| centre.step(direction, bit as i32 - MARGIN as i32))
}
