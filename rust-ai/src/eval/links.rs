//! The policy's second stage: how a move links up with the points along its lines.
//!
//! A point's own lines cannot tell whether the three that it prepares would cross other stones. So
//! each empty point keeps its *promise* for each direction: a few numbers from its line in that
//! direction and its three others, rectified. A move's lines give a *gate* for each point that it
//! reaches, and the move gains the products of gates and promises. The first stage's summary of the
//! position sets the *emphasis* on each of those numbers.

use bytemuck::{Zeroable, cast};
use wide::{i8x16, i16x8, i32x4};

use super::runs::{LineRuns, Run};
use super::simd::{Baseline, Lanes, Simd, interleave};
use super::trail::{MAX_CHANGES, Trail};
use super::weights::Weights;
use crate::board::{Direction, Point, SLOTS, Side};
use crate::pattern::{LineCode, Position, Reach};

/// Numbers in one side's promise.
pub const LINK_CHANNELS: usize = 4;
/// The fraction bits that the product of a gate and a promise has beyond policy units.
pub const LINK_SHIFT: u32 = 4;
/// The fraction bits of an emphasis.
pub const EMPHASIS_SHIFT: u32 = 7;

const REACH: usize = Reach::SHORT.0;

pub(super) type Channels = [i8; LINK_CHANNELS];
/// What a line adds to the promise of its own direction, and to each of the others.
pub(super) type Terms = [Channels; 2];
/// By side and channel, less one.
pub(super) type Emphasis = [[i32; LINK_CHANNELS]; 2];

/// The weights of the second stage. All zero, they change no policy.
pub(super) struct LinkWeights {
    runs: &'static LineRuns,
    /// By line: both sides' terms along it, then across it.
    terms: Box<[i8x16; LineCode::SHORT_RANGE]>,
    /// By side to move, side and run.
    gates: Box<[[[Gates; Run::RANGE]; 2]; 2]>,
}

/// For each distance and channel, the gate behind the move and the one ahead of it.
#[derive(Clone, Copy, Zeroable)]
#[repr(align(64))]
struct Gates([[[i16; 2]; LINK_CHANNELS]; REACH]);

impl LinkWeights {
    pub fn zeroed() -> Self {
        Self {
            runs: LineRuns::get(),
            terms: bytemuck::zeroed_box(),
            gates: bytemuck::zeroed_box(),
        }
    }

    /// Sets the terms, which are given by side and run.
    pub fn set_terms(&mut self, by_run: &[[Terms; Run::RANGE]; 2]) {
        for (terms, runs) in self.terms.iter_mut().zip(&self.runs.0) {
            let [black, white] = [0, 1].map(|side| by_run[side][runs[side].index()]);
            *terms = cast([black[0], white[0], black[1], white[1]]);
        }
    }

    /// Sets the gate `steps` ahead in `run`, and behind in its mirror image. Only an empty point
    /// has one: the promises under stones are stale.
    pub fn set_gate(&mut self, to_move: Side, side: Side, run: Run, steps: usize, gate: Channels) {
        if run.is_empty_ahead(steps) {
            let gates = &mut self.gates[to_move as usize][side as usize];
            for (channel, gate) in gate.map(i16::from).into_iter().enumerate() {
                gates[run.mirrored().index()].0[steps - 1][channel][0] = gate;
                gates[run.index()].0[steps - 1][channel][1] = gate;
            }
        }
    }

    #[inline(always)]
    fn terms(&self, line: LineCode) -> Lanes {
        Baseline.widen(&self.terms[line.short()])
    }
}

/// A point's promises for both sides, not yet rectified.
#[derive(Clone, Copy, Zeroable)]
struct Promises {
    /// The sum of all four lines' terms across.
    shared: i16x8,
    /// What each direction's promise has besides.
    own: [i16x8; 4],
}

impl Promises {
    #[inline(always)]
    fn add(&mut self, direction: Direction, terms: Lanes) {
        let [along, across]: [i16x8; 2] = cast(terms);
        self.shared += across;
        self.own[direction as usize] += along - across;
    }

    #[inline(always)]
    fn rectified(&self, direction: Direction) -> i16x8 {
        (self.shared + self.own[direction as usize]).max(i16x8::ZERO)
    }
}

/// The promises along one line of play. Few nodes ask, so they lag behind the first stage.
pub(crate) struct Links {
    weights: Weights,
    promises: Box<[Promises; SLOTS]>,
    /// The lines that have changed, and by how much their terms have.
    lines: Box<[(Point, Direction)]>,
    differences: Box<[Lanes]>,
    trail: Trail,
    emphasis: [i32x4; 2],
}

impl Links {
    pub fn new(weights: &Weights, position: &Position, max_plies: usize) -> Self {
        debug_assert!(position.steps().is_empty());
        let mut promises: Box<[Promises; SLOTS]> = bytemuck::zeroed_box();
        for point in position.board().empty_points() {
            for (direction, line) in Direction::ALL.into_iter().zip(position.lines(point)) {
                promises[point.slot()].add(direction, weights.0.links.terms(line));
            }
        }
        Self {
            weights: weights.clone(),
            promises,
            lines: vec![(Point::from_slot(0), Direction::Across); max_plies * MAX_CHANGES].into(),
            differences: bytemuck::zeroed_slice_box(max_plies * MAX_CHANGES),
            trail: Trail::new(0, max_plies),
            emphasis: Zeroable::zeroed(),
        }
    }

    /// Brings the promises to `position`, from wherever they were last.
    pub(super) fn follow(&mut self, position: &Position, emphasis: Emphasis) {
        self.emphasis = emphasis.map(|side| i32x4::from(side) + (1 << EMPHASIS_SHIFT));
        let (weights, promises) = (&self.weights.0.links, &mut *self.promises);
        let (lines, differences) = (&mut *self.lines, &mut *self.differences);
        let stale = self.trail.retreat(position.steps());
        for (&(point, direction), &terms) in lines[stale.clone()].iter().zip(&differences[stale]) {
            promises[point.slot()].add(direction, -terms);
        }
        let mut end = self.trail.end();
        for step in &position.steps()[self.trail.ply()..] {
            for change in position.changes(step, Reach::SHORT) {
                let terms = weights.terms(change.new_line) - weights.terms(change.old_line);
                promises[change.point.slot()].add(change.direction, terms);
                (lines[end], differences[end]) = ((change.point, change.direction), terms);
                end += 1;
            }
            self.trail.push(step, end);
        }
    }

    /// What is to be added to the policy of `point`, in the position last followed.
    #[inline]
    pub fn gain(&self, position: &Position, point: Point) -> i32 {
        let weights = &self.weights.0.links;
        let gates = &weights.gates[position.to_move() as usize];
        let mut sums = [i32x4::ZERO; 2];
        for (direction, line) in Direction::ALL.into_iter().zip(position.lines(point)) {
            let runs = weights.runs.of(line);
            for cell in 0..REACH {
                let [behind, ahead] = [-1, 1].map(|sign| {
                    let neighbour = point.step(direction, sign * (cell as i32 + 1));
                    self.promises[neighbour.slot()].rectified(direction)
                });
                for (side, promises) in interleave(behind, ahead).into_iter().enumerate() {
                    sums[side] += promises.dot(cast(gates[side][runs[side].index()].0[cell]));
                }
            }
        }
        let [black, white] = [0, 1].map(|side| sums[side] * self.emphasis[side]);
        (black + white).reduce_add() >> (LINK_SHIFT + EMPHASIS_SHIFT)
    }
}
