//! Numbers for the neighbours of a point along one line, such that a new stone is one addition.
//!
//! Each half of the line is a ternary number (empty, black, white) with the nearest cell as its
//! lowest digit. Halves cut short by the edge take the lowest numbers, shortest first.

use crate::board::{MARGIN, Rule, Side};

/// Reads and writes the codes of lines that reach a given number of cells each way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Reach(pub usize);

/// The stones of one half of a line, nearest first, as far as the edge.
pub(crate) type Half = Vec<Option<Side>>;

impl Reach {
    /// Enough to see every five through a point. The network reads lines this far.
    pub const SHORT: Self = Self(4);

    /// One more cell is needed wherever the cell past a five matters.
    pub const fn of_shapes(rule: Rule) -> Self {
        if rule.goal(Side::Black).overline_wins && !rule.needs_open_end() {
            Self::SHORT
        } else {
            Self(MARGIN)
        }
    }

    /// How many halves there are.
    pub const fn halves(self) -> usize {
        first_half_of_length(self.0 + 1)
    }

    /// The code of the line with these halves.
    pub const fn code(self, before: usize, after: usize) -> usize {
        before * self.halves() + after
    }

    /// How many lines there are.
    pub const fn codes(self) -> usize {
        self.halves() * self.halves()
    }

    /// Every half, in the order of their numbers.
    pub fn all_halves(self) -> Vec<Half> {
        let digit = |number: usize, place| {
            [None, Some(Side::Black), Some(Side::White)][number / power_of_3(place) % 3]
        };
        (0..=self.0)
            .flat_map(|length| {
                (0..power_of_3(length))
                    .map(move |number| (0..length).map(|place| digit(number, place)).collect())
            })
            .collect()
    }

    /// The code of a line with no stones, and this many cells up to each edge.
    fn blank(self, [before, after]: [usize; 2]) -> usize {
        self.code(
            first_half_of_length(before.min(self.0)),
            first_half_of_length(after.min(self.0)),
        )
    }

    /// What a stone `steps` along the line adds to its code.
    pub fn stone(self, side: Side, steps: i32) -> usize {
        let distance = steps.unsigned_abs() as usize;
        if !(1..=self.0).contains(&distance) {
            return 0;
        }
        let half = if steps < 0 { self.halves() } else { 1 };
        (side as usize + 1) * power_of_3(distance - 1) * half
    }
}

const fn power_of_3(exponent: usize) -> usize {
    3usize.pow(exponent as u32)
}

const fn first_half_of_length(length: usize) -> usize {
    (power_of_3(length) - 1) / 2
}

/// A line's code at the reach of the rule's shapes and at [`Reach::SHORT`], packed so that one
/// addition updates both.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(crate) struct LineCode(u32);

impl LineCode {
    const SHORT_BITS: u32 = 14;
    /// An array this long can be indexed by [`LineCode::short`] without a bounds check.
    pub const SHORT_RANGE: usize = 1 << Self::SHORT_BITS;
    /// The same for [`LineCode::for_shapes`].
    pub const SHAPE_RANGE: usize = 1 << (u32::BITS - Self::SHORT_BITS);

    /// A line with no stones, and this many cells up to each edge.
    pub fn blank(rule: Rule, room: [usize; 2]) -> Self {
        Self::pack(rule, |reach| reach.blank(room))
    }

    /// What a stone `steps` along the line adds.
    pub fn stone(rule: Rule, side: Side, steps: i32) -> Self {
        Self::pack(rule, |reach| reach.stone(side, steps))
    }

    fn pack(rule: Rule, code: impl Fn(Reach) -> usize) -> Self {
        Self((code(Reach::of_shapes(rule)) << Self::SHORT_BITS | code(Reach::SHORT)) as u32)
    }

    #[inline]
    pub fn plus(self, stone: Self) -> Self {
        Self(self.0 + stone.0)
    }

    #[inline]
    pub fn short(self) -> usize {
        self.0 as usize % Self::SHORT_RANGE
    }

    #[inline]
    pub fn for_shapes(self) -> usize {
        (self.0 >> Self::SHORT_BITS) as usize
    }
}

const _: () = assert!(Reach::SHORT.codes() <= LineCode::SHORT_RANGE);
const _: () = assert!(Reach(MARGIN).codes() <= LineCode::SHAPE_RANGE);
