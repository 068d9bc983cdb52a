//! The network, updated incrementally and only when it is asked.
//!
//! An empty point's vector is the sum of its four lines' vectors, rectified. The sum over all
//! points feeds a small head for the side to move. The head gives the score, and a vector whose
//! product with a point's vector is that move's policy.

use bytemuck::{Zeroable, cast};

#[cfg(target_arch = "x86_64")]
use super::simd::Avx2;
use super::simd::{Baseline, LANES, Lanes, Simd};
use super::weights::{HIDDEN, Head, Vector, Weights};
use crate::board::{Point, PointSet, SLOTS};
use crate::pattern::{MAX_CHANGES, Position, Step};

/// The fraction bits that a point's product with the policy vector has beyond policy units.
pub const POLICY_SHIFT: u32 = 7;

type Summary = [Lanes; HIDDEN / LANES];

/// Runs `$body` with `$simd` as the best instruction set of this processor.
macro_rules! with_best_simd {
    (|$simd:ident| $body:expr) => {{
        #[cfg(target_arch = "x86_64")]
        if let Some($simd) = Avx2::detect() {
            return $simd.run(
                #[inline(always)]
                || $body,
            );
        }
        let $simd = Baseline;
        $body
    }};
}

/// The state after one move.
#[derive(Clone, Copy, Zeroable)]
struct Level {
    /// The sum of the rectified vectors of the empty points.
    pooled: Vector,
    /// The key before the move, and the move: together they identify the position.
    origin: (u64, usize),
    /// How many entries of `vectors` are in use.
    end: usize,
}

/// The points' vectors along one line of play. A change writes a new vector and leaves the old
/// one, so going back costs no arithmetic.
pub(crate) struct Accumulator {
    weights: Weights,
    /// Not yet rectified.
    vectors: Box<[Vector]>,
    /// For each entry of `vectors`, its point and the entry that it took over from.
    replaced: Box<[[u16; 2]]>,
    /// For each point, its entry of `vectors`.
    current: [u16; SLOTS],
    levels: Box<[Level]>,
    ply: usize,
    /// The last summary, and the key of its position.
    summary: (Summary, Option<u64>),
}

impl Accumulator {
    pub fn new(weights: &Weights, position: &Position, max_plies: usize) -> Self {
        debug_assert!(position.steps().is_empty());
        let capacity = position.board().size().pow(2) + max_plies * MAX_CHANGES;
        let mut this = Self {
            weights: weights.clone(),
            vectors: bytemuck::zeroed_slice_box(capacity),
            replaced: bytemuck::zeroed_slice_box(capacity),
            current: [0; SLOTS],
            levels: bytemuck::zeroed_slice_box(max_plies + 1),
            ply: 0,
            summary: (Summary::zeroed(), None),
        };
        let root = &mut this.levels[0];
        for (point, vector) in position
            .board()
            .empty_points()
            .into_iter()
            .zip(&mut this.vectors)
        {
            for (block, sum) in vector.iter_mut().enumerate() {
                for line in position.lines(point) {
                    *sum += Baseline.widen(weights.0.codebook[line.short()].0[block]);
                }
                root.pooled[block] += Baseline.relu(*sum);
            }
            this.current[point.slot()] = root.end as u16;
            root.end += 1;
        }
        this
    }

    pub fn value(&mut self, position: &Position) -> i32 {
        with_best_simd!(|simd| self.value_with(simd, position))
    }

    pub fn policy(&mut self, position: &Position, moves: PointSet, each: impl FnMut(Point, i32)) {
        with_best_simd!(|simd| self.policy_with(simd, position, moves, each))
    }

    #[inline(always)]
    pub(super) fn value_with<S: Simd>(&mut self, simd: S, position: &Position) -> i32 {
        self.summarise(simd, position);
        let head = self.head(position);
        let hidden: Summary = head.hidden.apply(simd, &self.summary.0, 0);
        let outputs: [i16; 8] = head.value.apply(simd, &hidden, i16::MIN);
        outputs[0].into()
    }

    #[inline(always)]
    pub(super) fn policy_with<S: Simd>(
        &mut self,
        simd: S,
        position: &Position,
        moves: PointSet,
        mut each: impl FnMut(Point, i32),
    ) {
        self.summarise(simd, position);
        let wanted: Vector = self
            .head(position)
            .policy
            .apply(simd, &self.summary.0, i16::MIN);
        for point in moves {
            let vector = &self.vectors[usize::from(self.current[point.slot()])];
            let mut sums = S::Wide::zeroed();
            for (&have, &want) in vector.iter().zip(&wanted) {
                sums = simd.dot(sums, simd.relu(cast(have)), cast(want));
            }
            each(point, simd.total(sums) >> POLICY_SHIFT);
        }
    }

    #[inline(always)]
    fn head(&self, position: &Position) -> &Head {
        &self.weights.0.heads[position.to_move() as usize]
    }

    /// Brings the vectors and the summary to `position`, from wherever they were last.
    #[inline(always)]
    fn summarise<S: Simd>(&mut self, simd: S, position: &Position) {
        let steps = position.steps();
        let mut shared = self.ply.min(steps.len());
        while shared > 0 && self.levels[shared].origin != origin(&steps[shared - 1]) {
            shared -= 1;
        }
        for &[slot, earlier] in self.replaced[self.levels[shared].end..self.levels[self.ply].end]
            .iter()
            .rev()
        {
            self.current[usize::from(slot) % SLOTS] = earlier;
        }
        self.ply = shared;
        for step in &steps[shared..] {
            self.advance(simd, step);
        }
        if self.summary.1 != Some(position.key()) {
            let summary = self
                .head(position)
                .summary
                .apply(simd, &self.levels[self.ply].pooled, 0);
            self.summary = (summary, Some(position.key()));
        }
    }

    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S, step: &Step) {
        let codebook = &*self.weights.0.codebook;
        let Level {
            pooled, mut end, ..
        } = self.levels[self.ply];
        let mut pooled: [S::Narrow; size_of::<Vector>() / size_of::<Lanes>()] = cast(pooled);
        let covered = &self.vectors[usize::from(self.current[step.point.slot()])];
        for (sum, &block) in pooled.iter_mut().zip(covered) {
            *sum = simd.sub(*sum, simd.relu(cast(block)));
        }
        for change in step.changes() {
            let (old_line, new_line) = (change.old_line.short(), change.new_line.short());
            let slot = change.point.slot();
            let earlier = std::mem::replace(&mut self.current[slot], end as u16);
            self.replaced[end] = [slot as u16, earlier];
            let (written, free) = self.vectors.split_at_mut(end);
            let (before, after) = (&written[usize::from(earlier)], &mut free[0]);
            for (block, sum) in pooled.iter_mut().enumerate() {
                let old = cast(before[block]);
                let new = simd.add(
                    simd.sub(old, simd.widen(codebook[old_line].0[block])),
                    simd.widen(codebook[new_line].0[block]),
                );
                after[block] = cast(new);
                *sum = simd.add(*sum, simd.sub(simd.relu(new), simd.relu(old)));
            }
            end += 1;
        }
        self.ply += 1;
        self.levels[self.ply] = Level {
            pooled: cast(pooled),
            origin: origin(step),
            end,
        };
    }
}

#[inline(always)]
fn origin(step: &Step) -> (u64, usize) {
    (step.key_before, step.point.slot())
}
