//! The record of one move: what it takes to unmake it, and to follow it in the network.

use wide::u8x16;

use super::code::LineCode;
use super::shape::BothShapes;
use super::threat::{BothThreats, ThreatCounts};
use crate::board::{Direction, MARGIN, Point, Side};

/// The cells around a stone are numbered this far apart for each direction, and then by their bit
/// in the line around it.
pub(super) const BITS_PER_LINE: usize = 16;
const NEIGHBOURS: usize = 4 * BITS_PER_LINE;

/// One line of one empty point, changed by a move.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub point: Point,
    pub direction: Direction,
    pub old_line: LineCode,
    pub new_line: LineCode,
}

/// A move, and the state before it.
#[derive(Clone)]
pub(crate) struct Step {
    pub point: Point,
    /// The key of the position before the move.
    pub key_before: u64,
    pub side: Side,
    pub(super) counts: ThreatCounts,
    /// Those of the point itself.
    pub(super) own_threats: BothThreats,
    /// A bit for each neighbour that is empty.
    pub(super) empty: u64,
    pub(super) lines: [LineCode; NEIGHBOURS],
    pub(super) shapes: [BothShapes; NEIGHBOURS],
    pub(super) threats: [BothThreats; NEIGHBOURS],
    /// The same after the move.
    pub(super) new_threats: [BothThreats; NEIGHBOURS],
}

impl Step {
    pub(super) fn blank() -> Self {
        Self {
            point: Point::from_slot(0),
            key_before: 0,
            side: Side::Black,
            counts: ThreatCounts::default(),
            own_threats: BothThreats::default(),
            empty: 0,
            lines: [LineCode::default(); _],
            shapes: [BothShapes::default(); _],
            threats: [BothThreats::default(); _],
            new_threats: [BothThreats::default(); _],
        }
    }

    /// Few neighbours change class, and vector compares find them.
    #[inline]
    pub(super) fn counts_after(&self) -> ThreatCounts {
        let [old, new] = [&self.threats, &self.new_threats]
            .map(|threats| bytemuck::cast::<_, [u8x16; 4]>(*threats));
        let same = (0..4).fold(0, |same, line| {
            same | u64::from(old[line].simd_eq(new[line]).to_bitmask()) << (line * BITS_PER_LINE)
        });
        let mut counts = self.counts;
        counts.replace(self.own_threats, BothThreats::default());
        for index in neighbours(!same) {
            counts.replace(self.threats[index], self.new_threats[index]);
        }
        counts
    }

    /// The changes up to `reach` cells away. `stone_codes` are what the stone adds, by bit.
    #[inline]
    pub(super) fn changes<'a>(
        &'a self,
        reach: usize,
        stone_codes: &'a [LineCode; BITS_PER_LINE],
    ) -> impl Iterator<Item = Change> {
        static STRIDES: [i16; NEIGHBOURS] = {
            let (mut strides, mut index) = ([0; _], 0);
            while index < NEIGHBOURS {
                let steps = (index % BITS_PER_LINE) as i32 - MARGIN as i32;
                strides[index] = (Direction::ALL[index / BITS_PER_LINE].stride() * steps) as i16;
                index += 1;
            }
            strides
        };
        let window: u64 = ((1 << (2 * reach + 1)) - 1 - (1 << reach)) << (MARGIN - reach);
        neighbours(self.empty & (window * 0x0001_0001_0001_0001)).map(move |index| Change {
            point: Point::from_slot(self.point.slot().wrapping_add_signed(STRIDES[index].into())),
            direction: Direction::ALL[index / BITS_PER_LINE],
            old_line: self.lines[index],
            new_line: self.lines[index].plus(stone_codes[index % BITS_PER_LINE]),
        })
    }
}

#[inline]
fn neighbours(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}
