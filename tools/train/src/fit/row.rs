//! The unit of all the trainer's arithmetic.

use std::ops::{Add, AddAssign, Mul};

use bytemuck::{Pod, Zeroable};
use gomoku_ai::training::{CHANNELS, HIDDEN};
use wide::f32x8;

/// The numbers in a [`Row`].
pub const WIDTH: usize = HIDDEN;
const _: () = assert!(CHANNELS == 2 * WIDTH);

/// A hidden layer, or the channels that see a line as one colour does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Row(pub [f32x8; WIDTH / 8]);

impl Row {
    pub fn splat(number: f32) -> Self {
        Self([f32x8::splat(number); _])
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32x8) -> f32x8) -> Self {
        self.zip(self, |block, _| change(block))
    }

    #[inline(always)]
    pub fn zip(mut self, other: Self, combine: impl Fn(f32x8, f32x8) -> f32x8) -> Self {
        for (block, &other) in self.0.iter_mut().zip(&other.0) {
            *block = combine(*block, other);
        }
        self
    }

    #[inline(always)]
    pub fn relu(self) -> Self {
        self.map(|block| block.fast_max(f32x8::ZERO))
    }

    /// This gradient, passed back through the rectifier that gave `output`.
    #[inline(always)]
    pub fn through_relu(self, output: Self) -> Self {
        self.zip(output, |gradient, output| {
            gradient & output.simd_gt(f32x8::ZERO)
        })
    }
}

impl Add for Row {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl AddAssign for Row {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<f32> for Row {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.map(|block| block * factor)
    }
}

#[inline(always)]
pub fn dot(a: &[Row], b: &[Row]) -> f32 {
    let products = a
        .iter()
        .zip(b)
        .fold(Row::default(), |sum, (a, &b)| sum + a.zip(b, |a, b| a * b));
    products.0.into_iter().sum::<f32x8>().reduce_add()
}

#[inline(always)]
pub fn numbers(rows: &[Row]) -> &[f32] {
    bytemuck::cast_slice(rows)
}

#[inline(always)]
pub fn numbers_mut(rows: &mut [Row]) -> &mut [f32] {
    bytemuck::cast_slice_mut(rows)
}
