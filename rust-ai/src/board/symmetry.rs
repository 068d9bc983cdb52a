//! The eight ways to turn and mirror a square board.

use super::{Board, Point};

/// One of the board's symmetries.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    const FLIPS_ROWS: u8 = 1;
    const FLIPS_COLS: u8 = 2;
    /// Applied after the flips.
    const TRANSPOSES: u8 = 4;

    /// A quarter turn clockwise.
    pub const QUARTER_TURN: Self = Self(Self::FLIPS_ROWS | Self::TRANSPOSES);
    /// Exchanges left and right.
    pub const MIRROR: Self = Self(Self::FLIPS_COLS);

    /// All eight. The first changes nothing.
    pub fn all() -> [Self; 8] {
        std::array::from_fn(|bits| Self(bits as u8))
    }

    /// The image of `point`, which is on a board of `size`.
    pub fn apply(self, point: Point, size: usize) -> Point {
        let flip = |line, bit| {
            if self.0 & bit == 0 {
                line
            } else {
                size - 1 - line
            }
        };
        let row = flip(point.row(), Self::FLIPS_ROWS);
        let col = flip(point.col(), Self::FLIPS_COLS);
        match self.0 & Self::TRANSPOSES {
            0 => Point::new(row, col),
            _ => Point::new(col, row),
        }
    }

    /// Whether it takes every stone of `board` to a stone of the same colour.
    pub fn preserves(self, board: &Board) -> bool {
        let image = |point| self.apply(point, board.size());
        board
            .points()
            .all(|point| board.stone_at(point) == board.stone_at(image(point)))
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        let is_quarter_turn = self.0 & Self::TRANSPOSES != 0 && self.0.count_ones() == 2;
        Self(self.0 ^ (u8::from(is_quarter_turn) * (Self::FLIPS_ROWS | Self::FLIPS_COLS)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_images_differ_and_each_inverse_undoes_its_symmetry() {
        let point = Point::new(1, 2);
        let mut images = Symmetry::all().map(|symmetry| {
            let image = symmetry.apply(point, 15);
            assert_eq!(symmetry.inverse().apply(image, 15), point);
            image
        });
        images.sort();
        assert!(images.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
