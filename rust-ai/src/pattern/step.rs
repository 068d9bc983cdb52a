//! The record of one move: what it takes to unmake it, and to follow it in the network.

use wide::{i16x8, i32x8};

use super::code::{LineCode, Reach};
use super::threat::{BothThreats, ThreatCounts};
use crate::board::{Direction, MARGIN, Point, Side};

/// The cells around a stone are numbered this far apart for each direction, and then by their bit
/// in the line around it.
pub(super) const BITS_PER_LINE: usize = 16;
pub(super) const NEIGHBOURS: usize = 4 * BITS_PER_LINE;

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
    pub(super) lines: [LineCode; NEIGHBOURS],
    pub(super) threats: [BothThreats; NEIGHBOURS],
}

impl Step {
    /// How many cells have a stone in their short lines.
    pub const NEAR: usize = 4 * 2 * Reach::SHORT.0;

    /// The line from a stone to the near cell of that number, and the steps along it.
    pub const fn near(number: usize) -> (Direction, i32) {
        let reach = Reach::SHORT.0;
        let steps = (number % (2 * reach)) as i32 - reach as i32;
        (
            Direction::ALL[number / (2 * reach)],
            steps + (steps >= 0) as i32,
        )
    }

    /// The short code, before the move, of the line from each near cell through the stone.
    #[inline(always)]
    pub fn near_lines(&self) -> [u16; Self::NEAR] {
        let mut codes = [i16x8::ZERO; 4];
        let short = i32x8::splat(LineCode::SHORT_RANGE as i32 - 1);
        for (line, codes) in codes.iter_mut().enumerate() {
            let middle = line * BITS_PER_LINE + MARGIN;
            let half =
                |first: usize| -> [_; 4] { std::array::from_fn(|step| self.lines[first + step]) };
            let both: i32x8 = bytemuck::cast([half(middle - Reach::SHORT.0), half(middle + 1)]);
            *codes = i16x8::from_i32x8_saturate(both & short);
        }
        bytemuck::cast(codes)
    }

    pub(super) fn blank() -> Self {
        Self {
            point: Point::from_slot(0),
            key_before: 0,
            side: Side::Black,
            counts: ThreatCounts::default(),
            own_threats: BothThreats::default(),
            lines: [LineCode::default(); _],
            threats: [BothThreats::default(); _],
        }
    }
}
