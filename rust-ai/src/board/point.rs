//! Points and directions on a padded 32x32 grid, so that a step never needs a bounds check.

use std::fmt;

/// The smallest board side.
pub const MIN_SIZE: usize = 5;
/// The largest board side.
pub const MAX_SIZE: usize = 22;

/// Wall cells on each side of the largest board: as far as any line is read.
pub(crate) const MARGIN: usize = 5;
/// The side of the padded grid.
pub(crate) const STRIDE: usize = MAX_SIZE + 2 * MARGIN;
/// The length of an array indexed by [`Point::slot`].
pub(crate) const SLOTS: usize = STRIDE * STRIDE;

/// An intersection. Points order by row from the top, then by column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

impl Point {
    pub(crate) const fn new(row: usize, col: usize) -> Self {
        Self::from_slot((row + MARGIN) * STRIDE + col + MARGIN)
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.y() - MARGIN
    }

    /// The column, from 0 at the left.
    pub const fn col(self) -> usize {
        self.x() - MARGIN
    }

    /// How many king's moves away `other` is.
    pub fn distance(self, other: Self) -> usize {
        self.x()
            .abs_diff(other.x())
            .max(self.y().abs_diff(other.y()))
    }

    pub(crate) const fn from_slot(slot: usize) -> Self {
        Self(slot as u16)
    }

    /// The index in the padded grid. The remainder lets the compiler drop bounds checks.
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize % SLOTS
    }

    /// The column in the padded grid.
    pub(crate) const fn x(self) -> usize {
        self.slot() % STRIDE
    }

    /// The row in the padded grid.
    pub(crate) const fn y(self) -> usize {
        self.slot() / STRIDE
    }

    /// The cell `steps` away, which is a wall if off the board. `steps` is within the margin.
    pub(crate) const fn step(self, direction: Direction, steps: i32) -> Self {
        Self((self.0 as i32 + direction.stride() * steps) as u16)
    }

    /// Which line of `direction` the point is on, and its bit in that line's bitboard.
    pub(crate) const fn on_line(self, direction: Direction) -> (usize, usize) {
        let (x, y) = (self.x(), self.y());
        match direction {
            Direction::Across => (y, x),
            Direction::Down => (x, y),
            Direction::Falling => (x + STRIDE - 1 - y, x),
            Direction::Rising => (x + y, x),
        }
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unpadded = |coordinate: usize| coordinate as isize - MARGIN as isize;
        write!(f, "r{}c{}", unpadded(self.y()), unpadded(self.x()))
    }
}

/// One of the four ways that a line runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Across,
    Down,
    Falling,
    Rising,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Across, Self::Down, Self::Falling, Self::Rising];

    /// The slots from one cell to the next.
    pub(crate) const fn stride(self) -> i32 {
        const ROW: i32 = STRIDE as i32;
        match self {
            Self::Across => 1,
            Self::Down => ROW,
            Self::Falling => 1 + ROW,
            Self::Rising => 1 - ROW,
        }
    }
}
