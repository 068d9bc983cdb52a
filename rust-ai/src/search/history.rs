//! What the search has learned about moves so far.

use super::MAX_PLY;
use crate::board::{Point, SLOTS};
use crate::pattern::Position;

/// Where the rows of [`History::answers`] may start. They overlap, since few points of each matter.
const ANSWER_BITS: u32 = 16;

pub(super) struct History {
    merits: [[i16; SLOTS]; 2],
    answers: Box<[i16; (1 << ANSWER_BITS) + SLOTS]>,
    /// The slot of the move that last refuted each move.
    replies: [[u16; SLOTS]; 2],
    /// The slot of the move that last cut off at each ply.
    killers: [u16; MAX_PLY],
}

impl History {
    pub const MAX_MERIT: i32 = 1 << 12;

    pub fn new() -> Self {
        Self {
            merits: [[0; SLOTS]; 2],
            answers: bytemuck::zeroed_box(),
            replies: [[0; SLOTS]; 2],
            killers: [0; MAX_PLY],
        }
    }

    /// How well each slot has served the side to move.
    #[inline]
    pub fn merits(&self, position: &Position) -> &[i16; SLOTS] {
        &self.merits[position.to_move() as usize]
    }

    /// The same, as an answer to the last move.
    #[inline]
    pub fn answers(&self, position: &Position) -> &[i16] {
        &self.answers[answer_row(position)..][..SLOTS]
    }

    /// The slot that last refuted the last move.
    #[inline]
    pub fn reply(&self, position: &Position) -> u16 {
        self.replies[position.to_move() as usize][last_slot(position)]
    }

    /// The slot that last cut off at this ply.
    #[inline]
    pub fn killer(&self, position: &Position) -> u16 {
        self.killers[position.steps().len()]
    }

    /// Notes that `best` cut off a search of `plies`, after `failures` did not.
    pub fn reward(&mut self, position: &Position, best: Point, failures: &[Point], plies: i32) {
        let (side, row) = (position.to_move() as usize, answer_row(position));
        let rate = (128 + 104 * plies).min(Self::MAX_MERIT / 4);
        let signs = failures.iter().map(|&point| (point, -1));
        for (point, sign) in signs.chain([(best, 1)]) {
            approach(&mut self.merits[side][point.slot()], sign, rate);
            // An answer comes up less often, so it must be learned sooner.
            approach(&mut self.answers[row + point.slot()], sign, 3 * rate);
        }
        self.killers[position.steps().len()] = best.slot() as u16;
        self.replies[side][last_slot(position)] = best.slot() as u16;
    }
}

/// Moves `merit` towards the limit of that sign, by `rate` parts in `MAX_MERIT` of the way.
#[inline]
fn approach(merit: &mut i16, sign: i32, rate: i32) {
    *merit += (sign * rate - i32::from(*merit) * rate / History::MAX_MERIT) as i16;
}

#[inline]
fn last_slot(position: &Position) -> usize {
    position.steps().last().map_or(0, |step| step.point.slot())
}

#[inline]
fn answer_row(position: &Position) -> usize {
    let last_move = (2 * last_slot(position) + position.to_move() as usize) as u32;
    (last_move.wrapping_mul(0x9e37_79b1) >> (u32::BITS - ANSWER_BITS)) as usize
}
