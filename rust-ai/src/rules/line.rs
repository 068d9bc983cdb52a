//! Fives, fours and threes along one line, on bitboards.

use crate::board::{Board, Direction, MARGIN, Point, Side, bits};

/// Which rows win for one side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Goal {
    /// Whether six or more in a row win, whatever stands at their ends.
    pub overline_wins: bool,
    /// Whether a row of exactly five fails between two opposing stones.
    pub needs_open_end: bool,
}

impl Goal {
    /// Black's goal in Renju.
    pub const EXACT_FIVE: Self = Self {
        overline_wins: false,
        needs_open_end: false,
    };
}

/// The eleven cells of a line around a stone, as one side sees them. The stone is bit [`MARGIN`].
///
/// Five cells each way show whether any five through the stone is part of an overline, and what
/// stands at its ends. Cells past the edge are in none of the masks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Line {
    pub own: u32,
    pub empty: u32,
    pub opposing: u32,
}

impl Line {
    /// The line as it is with a stone of `side` at `point`.
    #[inline]
    pub fn through(board: &Board, point: Point, direction: Direction, side: Side) -> Self {
        let line = Self {
            own: board.stones_around(side, point, direction),
            empty: board.empty_around(point, direction),
            opposing: board.stones_around(side.opponent(), point, direction),
        };
        line.with_stone(MARGIN)
    }

    /// The line after one more own stone.
    pub fn with_stone(self, bit: usize) -> Self {
        Self {
            own: self.own | 1 << bit,
            empty: self.empty & !(1 << bit),
            ..self
        }
    }

    /// The line after one more opposing stone.
    pub fn with_opposing_stone(self, bit: usize) -> Self {
        Self {
            empty: self.empty & !(1 << bit),
            opposing: self.opposing | 1 << bit,
            ..self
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

    /// The two cells next to the run.
    pub fn ends(self) -> u32 {
        let run = self.run();
        (run << 1 | run >> 1) & !run
    }

    #[inline]
    pub fn wins(self, goal: Goal) -> bool {
        match self.run().count_ones() {
            ..5 => false,
            5 => !goal.needs_open_end || self.ends() & !self.opposing != 0,
            _ => goal.overline_wins,
        }
    }

    /// The empty cell, if any, where an opposing stone would keep this winning row from winning.
    #[inline]
    pub fn last_open_end(self, goal: Goal) -> u32 {
        if goal.needs_open_end && !self.is_overline() && self.ends() & self.opposing != 0 {
            self.ends() & self.empty
        } else {
            0
        }
    }

    /// The cells where one more stone wins: at most the two ends of the run.
    #[inline]
    pub fn five_points(self, goal: Goal) -> u32 {
        self.ends_where(|line| line.wins(goal))
    }

    /// The cells where an opposing stone takes every five point away, of which there must be one.
    #[inline]
    pub fn blocks(self, goal: Goal) -> u32 {
        bits(self.five_points(goal)).fold(self.empty, |common, five| {
            common & (1 << five | self.with_stone(five).last_open_end(goal))
        })
    }

    /// Four in a row that make exactly five at either end. Renju counts it as one four.
    pub fn is_straight_four(self) -> bool {
        self.run().count_ones() == 4 && self.five_points(Goal::EXACT_FIVE).count_ones() == 2
    }

    /// How many fours Renju counts on this line.
    pub fn renju_fours(self) -> u32 {
        self.five_points(Goal::EXACT_FIVE).count_ones() - u32::from(self.is_straight_four())
    }

    /// The cells where one more stone makes a straight four. A three has at least one.
    pub fn straight_four_points(self) -> u32 {
        self.ends_where(Self::is_straight_four)
    }

    /// The empty cells next to the run where a stone gives a line that passes `test`.
    pub fn ends_where(self, test: impl Fn(Self) -> bool) -> u32 {
        bits(self.ends() & self.empty)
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
