//! Sets of points, as one bitboard of the padded grid.

use std::ops::{BitAndAssign, BitOrAssign, SubAssign};

use super::{Point, SLOTS, STRIDE};

const WORDS: usize = SLOTS / 64;

/// A set of points. It iterates in point order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct PointSet([u64; WORDS]);

impl PointSet {
    /// A set from each row of the padded grid, a bit for each `x`.
    #[inline]
    pub fn from_rows(rows: &[u32; STRIDE]) -> Self {
        Self(std::array::from_fn(|word| {
            u64::from(rows[2 * word]) | u64::from(rows[2 * word + 1]) << STRIDE
        }))
    }

    #[inline]
    pub fn insert(&mut self, point: Point) {
        self.0[point.slot() / 64] |= 1 << (point.slot() % 64);
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.slot() / 64] >> (point.slot() % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    #[inline]
    fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        for (word, &other) in self.0.iter_mut().zip(&other.0) {
            *word = operation(*word, other);
        }
    }
}

impl BitAndAssign for PointSet {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        self.combine(&other, |a, b| a & b);
    }
}

impl BitOrAssign for PointSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.combine(&other, |a, b| a | b);
    }
}

impl SubAssign for PointSet {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        self.combine(&other, |a, b| a & !b);
    }
}

impl Extend<Point> for PointSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        points.into_iter().for_each(|point| self.insert(point));
    }
}

impl FromIterator<Point> for PointSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        set.extend(points);
        set
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        let occupied = (0..WORDS).fold(0, |mask, word| mask | u32::from(self.0[word] != 0) << word);
        Points {
            words: self.0,
            occupied,
            word: 0,
            first_slot: 0,
        }
    }
}

pub(crate) struct Points {
    words: [u64; WORDS],
    /// A bit for each word not yet begun that has points, which spares a branch per empty word.
    occupied: u32,
    /// What is left of the current word, and the slot of its lowest bit.
    word: u64,
    first_slot: usize,
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        if self.word == 0 {
            let index = super::bits(self.occupied).next()? % WORDS;
            self.occupied &= self.occupied - 1;
            (self.word, self.first_slot) = (self.words[index], index * 64);
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(Point::from_slot(self.first_slot + bit))
    }
}
