//! A line as far as one side could use it.

use std::sync::OnceLock;

use crate::board::Side;
use crate::pattern::{Half, LineCode, Reach};

/// A half is a bit for each of the side's stones, nearest lowest, under a bit that marks its end.
const HALF_BITS: usize = Reach::SHORT.0 + 1;

/// One side's stones and room behind a point and ahead of it, up to the other's stones or the edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Run(u16);

impl Run {
    /// An array this long can be indexed by [`Run::index`] without a bounds check.
    pub const RANGE: usize = 1 << (2 * HALF_BITS);

    fn new(behind: usize, ahead: usize) -> Self {
        Self((behind << HALF_BITS | ahead) as u16)
    }

    /// Every run, in the order of the weights file.
    pub fn all() -> impl Iterator<Item = Self> {
        let halves = || 1..1 << HALF_BITS;
        halves().flat_map(move |behind| halves().map(move |ahead| Self::new(behind, ahead)))
    }

    /// The run's place in a table.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::RANGE
    }

    /// The same run, read the other way.
    #[inline]
    pub fn mirrored(self) -> Self {
        let [behind, ahead] = self.halves();
        Self::new(ahead, behind)
    }

    /// Whether the run has an empty cell `steps` ahead, counted from 1.
    pub fn is_empty_ahead(self, steps: usize) -> bool {
        let rest = self.halves()[1] >> (steps - 1);
        rest > 1 && rest.is_multiple_of(2)
    }

    /// Whether each cell holds a stone: behind the point, then ahead of it, nearest first.
    #[cfg(feature = "training")]
    pub fn stones(self) -> [Vec<bool>; 2] {
        let stones = |half: usize| (0..half.ilog2()).map(move |cell| half >> cell & 1 == 1);
        self.halves().map(|half| stones(half).collect())
    }

    fn halves(self) -> [usize; 2] {
        [self.index() >> HALF_BITS, self.index() % (1 << HALF_BITS)]
    }
}

/// Black's run and White's in each line, by its short code.
pub struct LineRuns(pub [[Run; 2]; LineCode::SHORT_RANGE]);

impl LineRuns {
    /// The table, built on first use.
    pub fn get() -> &'static Self {
        static TABLE: OnceLock<Box<LineRuns>> = OnceLock::new();
        TABLE.get_or_init(|| {
            let halves = Reach::SHORT.all_halves();
            let halves: Vec<_> = halves.iter().map(bits_by_side).collect();
            let mut table = Box::new(Self([[Run(0); 2]; _]));
            for (before, behind) in halves.iter().enumerate() {
                for (after, ahead) in halves.iter().enumerate() {
                    table.0[Reach::SHORT.code(before, after)] =
                        [0, 1].map(|side| Run::new(behind[side], ahead[side]));
                }
            }
            table
        })
    }

    #[inline]
    pub(crate) fn of(&self, line: LineCode) -> [Run; 2] {
        self.0[line.short()]
    }
}

fn bits_by_side(half: &Half) -> [usize; 2] {
    Side::BOTH.map(|side| {
        let room = half.iter().position(|&cell| cell == Some(side.opponent()));
        let cells = half[..room.unwrap_or(half.len())].iter();
        cells.rfold(1, |bits, cell| bits << 1 | usize::from(cell.is_some()))
    })
}
