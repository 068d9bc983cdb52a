//! The network, updated incrementally and only when it is asked.
//!
//! An empty point's vector is the sum of the vectors of its lines and patches, rectified. The sum
//! over all points feeds a small head, chosen by the side to move and its situation. The head gives
//! the estimate, and a vector whose product with a point's vector is that move's policy.

use bytemuck::{Zeroable, cast};

use super::Estimate;
use super::cache::EvalCache;
#[cfg(target_arch = "x86_64")]
use super::simd::Avx2;
use super::simd::{Baseline, LANES, Lanes, Simd};
use super::vector_index::{ENTRIES, VectorIndex};
use super::weights::{CHANNELS, CODES, HIDDEN, Head, LAYER_SHIFT, Vector, Weights, situation};
use crate::board::{Point, PointSet};
use crate::cache::prefetch;
use crate::pattern::{Position, Step};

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
}

/// The points' vectors along one line of play.
pub(crate) struct Accumulator {
    weights: Weights,
    vector_index: VectorIndex,
    /// One for each entry of the index, not yet rectified.
    vectors: Box<[Vector; ENTRIES]>,
    levels: Box<[Level]>,
    /// The last summary, and the key of its position.
    summary: (Summary, Option<u64>),
    cache: EvalCache,
}

impl Accumulator {
    pub fn new(weights: &Weights, position: &Position, max_plies: usize) -> Self {
        debug_assert!(position.steps().is_empty());
        let vector_index = VectorIndex::new(position, max_plies);
        let mut this = Self {
            weights: weights.clone(),
            vectors: bytemuck::zeroed_box(),
            vector_index,
            levels: bytemuck::zeroed_slice_box(max_plies + 1),
            summary: (Summary::zeroed(), None),
            cache: EvalCache::new(),
        };
        let root = &mut this.levels[0];
        for point in position.board().empty_points() {
            let lines = position.lines(point).map(|line| line.short());
            let vector = &mut this.vectors[this.vector_index.entry(point)];
            for code in lines.into_iter().chain(this.vector_index.patches(point)) {
                for (sum, block) in vector.iter_mut().zip(&weights.0.codebook[code].0) {
                    *sum += Baseline.widen(block);
                }
            }
            for (pooled, &sum) in root.pooled.iter_mut().zip(&*vector) {
                *pooled += Baseline.relu(sum);
            }
        }
        this
    }

    #[inline]
    pub fn estimate(&mut self, position: &Position) -> Estimate {
        if let Some(estimate) = self.cache.get(position.key()) {
            return estimate;
        }
        let estimate = self.fresh_estimate(position);
        self.cache.set(position.key(), estimate);
        estimate
    }

    fn fresh_estimate(&mut self, position: &Position) -> Estimate {
        with_best_simd!(|simd| self.estimate_with(simd, position))
    }

    pub fn policy(&mut self, position: &Position, moves: PointSet, each: impl FnMut(Point, i32)) {
        with_best_simd!(|simd| self.policy_with(simd, position, moves, each))
    }

    #[inline(always)]
    pub(super) fn estimate_with<S: Simd>(&mut self, simd: S, position: &Position) -> Estimate {
        self.summarise(simd, position);
        let head = self.head(position);
        let hidden: [_; HIDDEN / LANES] = head.hidden.apply(simd, &self.summary.0);
        let mut numbers = [0; _];
        for (number, output) in numbers.iter_mut().zip(&head.outputs) {
            let sum = rectified_product(simd, &cast(hidden), &output.weights);
            *number = sum.wrapping_add(output.bias) >> LAYER_SHIFT;
        }
        Estimate::new(numbers)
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
        let wanted: [_; CHANNELS / LANES] = self.head(position).policy.apply(simd, &self.summary.0);
        let wanted: Vector = cast(wanted);
        let (vectors, vector_index) = (&*self.vectors, &self.vector_index);
        for point in moves {
            let vector = &vectors[vector_index.entry(point)];
            each(
                point,
                rectified_product(simd, vector, &wanted) >> POLICY_SHIFT,
            );
        }
    }

    #[inline(always)]
    fn head(&self, position: &Position) -> &Head {
        &self.weights.0.heads[situation(position)][position.to_move() as usize]
    }

    /// Brings the vectors and the summary to `position`, from wherever they were last.
    // Never inlined, so that the processor has one copy of it to cache.
    #[inline(never)]
    fn summarise<S: Simd>(&mut self, simd: S, position: &Position) {
        simd.run(
            #[inline(always)]
            || self.catch_up(simd, position),
        )
    }

    #[inline(always)]
    fn catch_up<S: Simd>(&mut self, simd: S, position: &Position) {
        let steps = position.steps();
        let mut shared = self.vector_index.plies().min(steps.len());
        while shared > 0 && self.levels[shared].origin != origin(&steps[shared - 1]) {
            shared -= 1;
        }
        self.vector_index.go_back(shared);
        for step in &steps[shared..] {
            self.advance(simd, step);
        }
        if self.summary.1 != Some(position.key()) {
            let pooled = &self.levels[steps.len()].pooled;
            let [low, high] = self.head(position).summary.apply(simd, pooled);
            self.summary = (
                cast([simd.relu(low), simd.relu(high)]),
                Some(position.key()),
            );
        }
    }

    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S, step: &Step) {
        let [earlier, level] = self.levels[self.vector_index.plies()..]
            .first_chunk_mut()
            .expect("there is a level for every ply");
        level.origin = origin(step);
        let (codebook, vectors) = (&*self.weights.0.codebook, &mut *self.vectors);
        let updates = self.vector_index.play(step);
        // Asked for together, the vectors that are not in the cache cost one wait.
        updates.each_gained(|code| prefetch(&codebook[code % CODES]));
        let mut sums: [S::Narrow; CHANNELS / LANES] = cast(earlier.pooled);
        for (sum, &covered) in sums.iter_mut().zip(&vectors[updates.covered()]) {
            *sum = simd.sub(*sum, simd.relu(cast(covered)));
        }
        for update in updates.iter() {
            let [lost, gained] = update.codes.map(|code| &codebook[code % CODES].0);
            for (block, sum) in sums.iter_mut().enumerate() {
                let old = cast(vectors[update.earlier][block]);
                let change = simd.sub(simd.widen(&gained[block]), simd.widen(&lost[block]));
                let new = simd.add(old, change);
                vectors[update.entry][block] = cast(new);
                *sum = simd.add(*sum, simd.sub(simd.relu(new), simd.relu(old)));
            }
        }
        level.pooled = cast(sums);
    }
}

/// The product of `input`, rectified, and `weights`.
#[inline(always)]
fn rectified_product<S: Simd, const N: usize>(
    simd: S,
    input: &[Lanes; N],
    weights: &[Lanes; N],
) -> i32 {
    let mut sums = S::Wide::zeroed();
    for (&input, &weights) in input.iter().zip(weights) {
        sums = simd.dot(sums, simd.relu(cast(input)), cast(weights));
    }
    simd.total(sums)
}

#[inline(always)]
fn origin(step: &Step) -> (u64, usize) {
    (step.key_before, step.point.slot())
}
