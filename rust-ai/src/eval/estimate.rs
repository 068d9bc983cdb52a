//! A position's value, and how far a search may take it.

use bytemuck::{Pod, Zeroable};

use super::MAX_VALUE;

/// The value, the fall and the rise.
pub const OUTPUTS: usize = 3;

/// The fall and the rise are the _swings_: how far below or above the value a search may well end.
/// They are counted from those of a usual position, so in a quiet one they are negative.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Estimate {
    value: i16,
    swings: [i8; 2],
}

impl Estimate {
    const SWING_SHIFT: u32 = 3;

    /// Takes score units, and holds each within its range.
    #[inline(always)]
    pub fn new([value, fall, rise]: [i32; OUTPUTS]) -> Self {
        let byte = |swing: i32| (swing >> Self::SWING_SHIFT).clamp(-128, 127) as i8;
        Self {
            value: value.clamp(-MAX_VALUE, MAX_VALUE) as i16,
            swings: [byte(fall), byte(rise)],
        }
    }

    /// The score of the side to move.
    #[inline(always)]
    pub fn value(self) -> i32 {
        self.value.into()
    }

    #[inline(always)]
    pub fn fall(self) -> i32 {
        i32::from(self.swings[0]) << Self::SWING_SHIFT
    }

    #[inline(always)]
    pub fn rise(self) -> i32 {
        i32::from(self.swings[1]) << Self::SWING_SHIFT
    }
}
