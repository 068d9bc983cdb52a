//! What the search has learned of the evaluation's mistakes in this game.
//!
//! A skirmish that the network misjudges comes up all over the tree. So each node blames the
//! difference between its score and its value on the last two moves, and later nodes after the
//! same moves have their values corrected.

use super::PLY;
use super::tuning::Tuning;
use crate::cache;
use crate::eval::MAX_VALUE;
use crate::pattern::Position;

const INDEX_BITS: u32 = 15;
/// Entries are in sixteenths of a score unit.
const FRACTION: i32 = 16;
const MAX_ENTRY: i32 = 500 * FRACTION;

/// The entries that a position shares with others: one for each of the last two moves with the
/// stones around it, and one for the two together.
#[derive(Clone, Copy)]
pub(super) struct Context([usize; 3]);

impl Context {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let mut steps = position.steps().iter().rev().map(|step| {
            let lines = position.lines(step.point).map(|line| line.short() as u16);
            (step.point.slot() as u64, bytemuck::cast(lines))
        });
        let (last, around_last) = steps.next().unwrap_or_default();
        let (earlier, around_earlier) = steps.next().unwrap_or_default();
        let index = |kind: u64, slot: u64, detail: u64| {
            const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
            let place = slot << 3 | kind << 1 | position.to_move() as u64;
            let hash = (detail.wrapping_mul(SCRAMBLE) ^ place).wrapping_mul(SCRAMBLE);
            (hash >> (u64::BITS - INDEX_BITS)) as usize
        };
        Self([
            index(0, last, around_last),
            index(1, earlier, around_earlier),
            index(2, last, earlier),
        ])
    }
}

/// Entries carry no key: a clash only blurs an estimate.
pub(super) struct Corrections(Box<[i16; 1 << INDEX_BITS]>);

impl Corrections {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Starts bringing the entries of `context` into the cache, where the processor can.
    #[inline(always)]
    pub fn prefetch(&self, context: Context) {
        for index in context.0 {
            cache::prefetch_alone(&self.0[index % self.0.len()]);
        }
    }

    /// The network's `value`, corrected.
    #[inline]
    pub fn apply(&self, context: Context, value: i32, tuning: &Tuning) -> i32 {
        let entries = context
            .0
            .map(|index| i32::from(self.0[index % self.0.len()]));
        let correction = entries.iter().sum::<i32>() * tuning.correction_weight / (100 * FRACTION);
        (value + correction).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// Notes that a search of `depth` scored `error` more than the corrected value.
    #[inline(always)]
    pub fn learn(&mut self, context: Context, error: i32, depth: i32, tuning: &Tuning) {
        let limit = tuning.correction_limit.clamp(0, MAX_VALUE);
        let error = error.clamp(-limit, limit) * FRACTION;
        let rate = (tuning.correction_rate + tuning.correction_per_ply * depth / PLY).clamp(0, 128);
        for index in context.0 {
            let old = i32::from(self.0[index % self.0.len()]);
            let new = old + (error - old * tuning.correction_decay / 64) * rate / 256;
            self.0[index % self.0.len()] = new.clamp(-MAX_ENTRY, MAX_ENTRY) as i16;
        }
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;
    use crate::board::{Point, Rule};
    use crate::testing::game;

    fn context_after(moves: &[(usize, usize)]) -> Context {
        let mut position = Position::new(&game(Rule::Freestyle, "h8i9"));
        for &(row, col) in moves {
            position.make(Point::new(row, col));
        }
        Context::of(&position)
    }

    #[test]
    fn an_error_carries_over_to_the_same_last_moves_and_no_others() {
        let (mut corrections, tuning) = (Corrections::new(), Tuning::default());
        let taught = context_after(&[(7, 8), (7, 9)]);
        for _ in 0..200 {
            let error = 100 - corrections.apply(taught, 0, &tuning);
            corrections.learn(taught, error, 4 * PLY, &tuning);
        }
        let corrected = |moves| corrections.apply(context_after(moves), 0, &tuning);
        assert!((50..=100).contains(&corrected(&[(0, 1), (14, 1), (7, 8), (7, 9)])));
        assert_eq!(corrected(&[(7, 9), (7, 8)]), 0);
        assert_eq!(corrected(&[(0, 1), (7, 8), (7, 9)]), 0);
    }

    #[test]
    fn a_corrected_value_is_never_a_proof() {
        let (mut corrections, tuning) = (Corrections::new(), Tuning::default());
        let context = context_after(&[(7, 8)]);
        for _ in 0..200 {
            corrections.learn(context, 30_000, 60 * PLY, &tuning);
        }
        assert_eq!(corrections.apply(context, MAX_VALUE, &tuning), MAX_VALUE);
    }
}
