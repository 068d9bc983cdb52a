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

    /// Runs `work`, compiled for this instruction set as far as it is inlined.
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn widen(self, bytes: &i8x16) -> Self::Narrow;
    /// Both halves shifted right by `BITS`, and held within `i16`.
    fn narrow<const BITS: i32>(self, sums: [Self::Wide; 2]) -> Self::Narrow;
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
    fn widen(self, bytes: &i8x16) -> i16x16 {
        // `wide` would do this lane by lane in Wasm.
        #[cfg(target_feature = "simd128")]
        {
            let halves: &[[i8; 8]; 2] = bytemuck::cast_ref(bytes);
            #[allow(
                unsafe_code,
                reason = "a widening load is one instruction in place of three"
            )]
            // SAFETY: each load reads the eight bytes of `half`, and needs no alignment.
            let load = |half: &[i8; 8]| unsafe {
                std::arch::wasm32::i16x8_load_extend_i8x8(half.as_ptr())
            };
            cast([load(&halves[0]), load(&halves[1])])
        }
        #[cfg(not(target_feature = "simd128"))]
        (*bytes).into()
    }

    #[inline(always)]
    fn narrow<const BITS: i32>(self, [low, high]: [i32x8; 2]) -> i16x16 {
        let narrow = |sums: i32x8| wide::i16x8::from_i32x8_saturate(sums >> BITS);
        cast([narrow(low), narrow(high)])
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
        let four = low + high;
        // The fold below would take the lanes out one by one in Wasm.
        #[cfg(target_feature = "simd128")]
        {
            use std::arch::wasm32::{i32x4_add, i32x4_extract_lane, i32x4_shuffle};
            let two = i32x4_add(
                cast(four),
                i32x4_shuffle::<2, 3, 0, 1>(cast(four), cast(four)),
            );
            i32x4_extract_lane::<0>(i32x4_add(two, i32x4_shuffle::<1, 0, 3, 2>(two, two)))
        }
        #[cfg(not(target_feature = "simd128"))]
        four.to_array().into_iter().fold(0, i32::wrapping_add)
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
    }

    impl Simd for Avx2 {
        type Narrow = __m256i;
        type Wide = __m256i;

        #[inline(always)]
        fn run<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `self` shows that the processor has AVX2.
            unsafe { with_avx2(work) }
        }

        #[inline(always)]
        fn widen(self, bytes: &i8x16) -> __m256i {
            // SAFETY: as in `add`.
            unsafe { _mm256_cvtepi8_epi16(cast(*bytes)) }
        }

        #[inline(always)]
        fn narrow<const BITS: i32>(self, [low, high]: [__m256i; 2]) -> __m256i {
            // SAFETY: as in `add`.
            unsafe {
                let interleaved = _mm256_packs_epi32(
                    _mm256_srai_epi32::<BITS>(low),
                    _mm256_srai_epi32::<BITS>(high),
                );
                _mm256_permute4x64_epi64::<0b11_01_10_00>(interleaved)
            }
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
