//! The moves that an incremental evaluation has followed, which the position may have left since.

use std::ops::Range;

use crate::pattern::{Reach, Step};

/// The most lines that one move changes.
pub(super) const MAX_CHANGES: usize = 4 * 2 * Reach::SHORT.0;

/// The moves followed, and how far each has filled its follower's log.
pub(super) struct Trail {
    /// The root, then one for each move.
    marks: Box<[Mark]>,
    ply: usize,
}

#[derive(Clone, Copy)]
struct Mark {
    /// The key before the move, and the move: together they identify the position.
    origin: (u64, usize),
    end: usize,
}

impl Trail {
    /// A trail at the root, where the log holds `end` entries.
    pub fn new(end: usize, max_plies: usize) -> Self {
        let origin = (0, 0);
        Self {
            marks: vec![Mark { origin, end }; max_plies + 1].into(),
            ply: 0,
        }
    }

    #[inline(always)]
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The length of the log.
    #[inline(always)]
    pub fn end(&self) -> usize {
        self.marks[self.ply].end
    }

    /// Drops the moves that are not the start of `steps`, and returns their part of the log.
    #[inline(always)]
    pub fn retreat(&mut self, steps: &[Step]) -> Range<usize> {
        let (end, mut shared) = (self.end(), self.ply.min(steps.len()));
        while shared > 0 && self.marks[shared].origin != origin(&steps[shared - 1]) {
            shared -= 1;
        }
        self.ply = shared;
        self.end()..end
    }

    /// Adds `step`, after which the log holds `end` entries.
    #[inline(always)]
    pub fn push(&mut self, step: &Step, end: usize) {
        self.ply += 1;
        let origin = origin(step);
        self.marks[self.ply] = Mark { origin, end };
    }
}

#[inline(always)]
fn origin(step: &Step) -> (u64, usize) {
    (step.key_before, step.point.slot())
}
