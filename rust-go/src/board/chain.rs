//! What is kept about a chain of stones.

use super::Point;

/// The liberties are not listed. Their count, sum and sum of squares name the last one or two, which
/// are all that tactics ask for.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Chain {
    pub stones: u16,
    pub liberties: u16,
    sum: u32,
    squares: u32,
}

impl Chain {
    #[inline]
    pub(super) fn add_liberty(&mut self, point: Point) {
        let index = u32::from(point.0);
        self.liberties += 1;
        self.sum += index;
        self.squares += index * index;
    }

    #[inline]
    pub(super) fn remove_liberty(&mut self, point: Point) {
        let index = u32::from(point.0);
        self.liberties -= 1;
        self.sum -= index;
        self.squares -= index * index;
    }

    /// The liberty of a chain in atari.
    #[inline]
    pub fn last_liberty(&self) -> Point {
        debug_assert_eq!(self.liberties, 1);
        Point(self.sum as u16)
    }

    /// The liberties of a chain that has two.
    #[inline]
    pub fn two_liberties(&self) -> [Point; 2] {
        debug_assert_eq!(self.liberties, 2);
        // (a - b)² = 2(a² + b²) - (a + b)², and the root of so small a square is exact.
        let gap = ((2 * self.squares - self.sum * self.sum) as f32).sqrt() as u32;
        [self.sum - gap, self.sum + gap].map(|twice| Point((twice / 2) as u16))
    }
}
