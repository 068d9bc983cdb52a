//! Points, sides and moves, and their names.

use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

/// The most lines that a board has.
pub const MAX_SIZE: usize = 19;
/// One column of padding lies between two rows, and one row above and below the board.
const STRIDE: i16 = MAX_SIZE as i16 + 1;
/// A power of two, so that a mask stands in for the bounds check.
pub(super) const GRID_LEN: usize = 512;
/// North, east, south and west, then north-east and on round. Direction `i ^ 2` is opposite `i`.
const STEPS: [i16; 8] = [
    -STRIDE,
    1,
    STRIDE,
    -1,
    1 - STRIDE,
    STRIDE + 1,
    STRIDE - 1,
    -STRIDE - 1,
];
/// By custom there is no column I.
const COLUMNS: &[u8; MAX_SIZE] = b"ABCDEFGHJKLMNOPQRST";

/// One of the two players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    /// Moves first in an even game.
    Black,
    /// Receives the komi.
    White,
}

impl Side {
    /// Black, then White.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// Reads `black`, `white`, `b` or `w`, in either case.
    pub fn parse(text: &str) -> Option<Self> {
        match &*text.to_ascii_lowercase() {
            "b" | "black" => Some(Self::Black),
            "w" | "white" => Some(Self::White),
            _ => None,
        }
    }

    /// `B` or `W`, as in SGF and in results.
    pub fn letter(self) -> char {
        ['B', 'W'][self as usize]
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// An intersection. The default lies off every board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(pub(super) u16);

impl Point {
    /// The point in column `x` from the left and row `y` from the bottom, both counted from 0, if a
    /// board of `size` has it.
    pub fn new(x: usize, y: usize, size: usize) -> Option<Self> {
        (x.max(y) < size.min(MAX_SIZE)).then(|| Self(((y + 1) * STRIDE as usize + x + 1) as u16))
    }

    /// Reads a name such as `D4`, in either case.
    pub fn parse(text: &str, size: usize) -> Option<Self> {
        let (letter, digits) = text.split_at_checked(1)?;
        let letter = letter.as_bytes()[0].to_ascii_uppercase();
        let x = COLUMNS.iter().position(|&column| column == letter)?;
        let row: usize = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        Self::new(x, row.checked_sub(1)?, size)
    }

    /// The column, from 0 at the left.
    pub fn x(self) -> usize {
        usize::from(self.0) % STRIDE as usize - 1
    }

    /// The row, from 0 at the bottom.
    pub fn y(self) -> usize {
        usize::from(self.0) / STRIDE as usize - 1
    }

    /// The number of steps along the lines to `other`.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.x().abs_diff(other.x()) + self.y().abs_diff(other.y())
    }

    /// The four points beside this one, which may be padding.
    #[inline]
    pub(crate) fn neighbours(self) -> [Self; 4] {
        std::array::from_fn(|direction| self.step(direction))
    }

    /// Diagonal `i` lies between neighbours `i` and `i + 1`.
    #[inline]
    pub(crate) fn diagonals(self) -> [Self; 4] {
        std::array::from_fn(|direction| self.step(direction + 4))
    }

    /// The neighbours, then the diagonals.
    #[inline]
    pub(crate) fn ring(self) -> [Self; 8] {
        std::array::from_fn(|direction| self.step(direction))
    }

    #[inline]
    fn step(self, direction: usize) -> Self {
        Self(self.0.wrapping_add_signed(STEPS[direction]))
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}{}", char::from(COLUMNS[self.x()]), self.y() + 1)
    }
}

/// What a player does on a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// Places a stone.
    Play(Point),
    /// Leaves the board as it is.
    Pass,
}

impl Move {
    /// Reads a point's name or `pass`, in either case.
    pub fn parse(text: &str, size: usize) -> Option<Self> {
        if text.eq_ignore_ascii_case("pass") {
            return Some(Self::Pass);
        }
        Point::parse(text, size).map(Self::Play)
    }

    /// Where the stone goes, unless this is a pass.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Play(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl std::fmt::Display for Move {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Play(point) => point.fmt(out),
            Self::Pass => out.write_str("pass"),
        }
    }
}

/// A value for each point, padding included.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grid<T>([T; GRID_LEN]);

impl<T: Copy> Grid<T> {
    /// Gives every point the same value.
    pub const fn filled(value: T) -> Self {
        Self([value; GRID_LEN])
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        &self.0[usize::from(point.0) % GRID_LEN]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[usize::from(point.0) % GRID_LEN]
    }
}
