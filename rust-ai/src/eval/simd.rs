//! The few vector operations that the network needs, for each instruction set.
//!
//! All arithmetic wraps, so every implementation gives the same bits for any weights.

use bytemuck::cast;
use wide::{i8x16, i16x16, i32x8};

/// Sixteen numbers in memory, aligned for any instruction set.
pub(super) type Lanes = i16x16;
/// The number of lanes.
pub(super) const LANES: usize = 16;

/// An instruction set. A value of the type shows that this processor has it.
pub(super) trait Simd: Copy {
    /// Sixteen `i16` in registers.
    type Narrow: bytemuck::Pod;
    /// Eight `i32` in registers.
    type Wide: bytemuck::Pod;

    fn widen(self, bytes: i8x16) -> Self::Narrow;
    fn add(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow;
    fn sub(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow;
    fn relu(self, a: Self::Narrow) -> Self::Narrow;
    /// `sums` plus the products of `a` and `b`, added in neighbouring pairs.
    fn dot(self, sums: Self::Wide, a: Self::Narrow, b: Self::Narrow) -> Self::Wide;
    /// One pair of `i16`, eight times.
    fn repeat_pair(self, pair: i32) -> Self::Narrow;
    fn total(self, sums: Self::Wide) -> i32;
}

/// What the build's target always has: simd128 in Wasm, NEON on ARM, SSE2 on x86-64.
#[derive(Clone, Copy)]
pub(super) struct Baseline;

impl Simd for Baseline {
    type Narrow = i16x16;
    type Wide = i32x8;

    #[inline(always)]
    fn widen(self, bytes: i8x16) -> i16x16 {
        // `wide` would do this lane by lane in Wasm.
        #[cfg(target_feature = "simd128")]
        {
            use std::arch::wasm32::{i16x8_extend_high_i8x16, i16x8_extend_low_i8x16};
            cast([
                i16x8_extend_low_i8x16(cast(bytes)),
                i16x8_extend_high_i8x16(cast(bytes)),
            ])
        }
        #[cfg(not(target_feature = "simd128"))]
        bytes.into()
    }

    #[inline(always)]
    fn add(self, a: i16x16, b: i16x16) -> i16x16 {
        a + b
    }

    #[inline(always)]
    fn sub(self, a: i16x16, b: i16x16) -> i16x16 {
        a - b
    }

    #[inline(always)]
    fn relu(self, a: i16x16) -> i16x16 {
        a.max(i16x16::ZERO)
    }

    #[inline(always)]
    fn dot(self, sums: i32x8, a: i16x16, b: i16x16) -> i32x8 {
        sums + a.dot(b)
    }

    #[inline(always)]
    fn repeat_pair(self, pair: i32) -> i16x16 {
        cast(i32x8::splat(pair))
    }

    #[inline(always)]
    fn total(self, sums: i32x8) -> i32 {
        let [low, high]: [wide::i32x4; 2] = cast(sums);
        (low + high)
            .to_array()
            .into_iter()
            .fold(0, i32::wrapping_add)
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "AVX2 is chosen at run time")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{Simd, cast, i8x16};

    /// Made only by [`Avx2::detect`], which is the safety argument of every block here.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            is_x86_feature_detected!("avx2").then_some(Self(()))
        }

        /// Runs `work`, compiled for AVX2 as far as it is inlined.
        #[inline(always)]
        pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `self` shows that the processor has AVX2.
            unsafe { with_avx2(work) }
        }
    }

    impl Simd for Avx2 {
        type Narrow = __m256i;
        type Wide = __m256i;

        #[inline(always)]
        fn widen(self, bytes: i8x16) -> __m256i {
            // SAFETY: as in `add`.
            unsafe { _mm256_cvtepi8_epi16(cast(bytes)) }
        }

        #[inline(always)]
        fn add(self, a: __m256i, b: __m256i) -> __m256i {
            // SAFETY: `self` shows that the processor has AVX2.
            unsafe { _mm256_add_epi16(a, b) }
        }

        #[inline(always)]
        fn sub(self, a: __m256i, b: __m256i) -> __m256i {
            // SAFETY: as in `add`.
            unsafe { _mm256_sub_epi16(a, b) }
        }

        #[inline(always)]
        fn relu(self, a: __m256i) -> __m256i {
            // SAFETY: as in `add`.
            unsafe { _mm256_max_epi16(a, _mm256_setzero_si256()) }
        }

        #[inline(always)]
        fn dot(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
            // SAFETY: as in `add`.
            unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(a, b)) }
        }

        #[inline(always)]
        fn repeat_pair(self, pair: i32) -> __m256i {
            // SAFETY: as in `add`.
            unsafe { _mm256_set1_epi32(pair) }
        }

        #[inline(always)]
        fn total(self, sums: __m256i) -> i32 {
            // SAFETY: as in `add`.
            unsafe {
                let four = _mm_add_epi32(
                    _mm256_castsi256_si128(sums),
                    _mm256_extracti128_si256::<1>(sums),
                );
                let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
                _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64::<32>(two)))
            }
        }
    }
}
