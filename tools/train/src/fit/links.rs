//! The policy's second stage in floating point, and its gradient. The engine's eval/links.rs
//! describes it.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use gomoku_ai::board::Side;
use gomoku_ai::training::{LINK_CHANNELS, LineRuns, Run, SIDES, SLOTS, STRIDES};
use wide::f32x4;

use super::row::Row;
use super::samples::{Sample, Spot};

/// The rows that the links take in a network: two for each side and run.
pub const LINK_ROWS: usize = 2 * SIDES.len() * Run::RANGE;
const REACH: usize = 4;
const _: () = assert!(LINK_CHANNELS == 4 && size_of::<Link>() == 2 * size_of::<Row>());

/// One side's weights for one run: a row of terms, then a row of gates.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Link {
    pub along: f32x4,
    pub across: f32x4,
    unused: [f32x4; 6],
    /// Those ahead, nearest first: on the side's own turn, then on the other's.
    pub gates: [[f32x4; REACH]; 2],
}

/// By side and [`Run::index`].
pub type Links = [[Link; Run::RANGE]];

pub fn view(rows: &[Row]) -> &Links {
    cast_slice(rows)
}

pub fn view_mut(rows: &mut [Row]) -> &mut Links {
    cast_slice_mut(rows)
}

/// For each run, a bit for each empty cell ahead: those that have a gate.
static GATED: LazyLock<[u8; Run::RANGE]> = LazyLock::new(|| {
    let mut gated = [0; Run::RANGE];
    for run in Run::all() {
        let cells = (0..REACH).filter(|cell| run.is_empty_ahead(cell + 1));
        gated[run.index()] = cells.map(|cell| 1 << cell).sum();
    }
    gated
});

/// Zeroes the gates that the engine ignores, in weights or in their gradient.
pub fn close_gates(links: &mut Links) {
    for (link, gated) in links
        .iter_mut()
        .flat_map(|side| side.iter_mut().zip(*GATED))
    {
        for cell in (0..REACH).filter(|cell| gated >> cell & 1 == 0) {
            link.gates
                .iter_mut()
                .for_each(|gates| gates[cell] = f32x4::ZERO);
        }
    }
}

/// Something for each slot, direction and side.
type Grid = Box<[[[f32x4; 2]; 4]; SLOTS]>;

/// What a forward pass leaves for the backward one.
pub struct Pass {
    /// By side. The caller sets it.
    pub emphasis: [f32x4; 2],
    /// For each close candidate and side, the products of gates and promises.
    products: Vec<[f32x4; 2]>,
    /// Rectified, and zero but at `filled`.
    promises: Grid,
    filled: Vec<usize>,
    d_promises: Grid,
    runs: &'static LineRuns,
}

impl Default for Pass {
    fn default() -> Self {
        Self {
            emphasis: Zeroable::zeroed(),
            products: Vec::new(),
            promises: bytemuck::zeroed_box(),
            filled: Vec::new(),
            d_promises: bytemuck::zeroed_box(),
            runs: LineRuns::get(),
        }
    }
}

impl Pass {
    /// Adds to the logits of the candidates in `close` what their links gain.
    pub fn forward(&mut self, links: &Links, sample: &Sample, close: &[usize], logits: &mut [f32]) {
        for slot in self.filled.drain(..) {
            self.promises[slot] = Zeroable::zeroed();
        }
        for spot in &sample.points {
            self.filled.push(spot.slot());
            for side in 0..2 {
                let own = self
                    .runs_of(spot, side)
                    .map(|run| &links[side][run.index()]);
                let all = own[0].across + own[1].across + (own[2].across + own[3].across);
                for (promises, link) in self.promises[spot.slot()].iter_mut().zip(own) {
                    promises[side] = (all - link.across + link.along).fast_max(f32x4::ZERO);
                }
            }
        }
        self.products.clear();
        for &index in close {
            let mut sums = [f32x4::ZERO; 2];
            for_each_ray(self.runs, sample, index, |ray| {
                let gates = &links[ray.side][ray.run].gates[ray.turn];
                let [a, b, c, d] = std::array::from_fn(|cell| {
                    gates[cell] * self.promises[ray.slot(cell)][ray.direction][ray.side]
                });
                sums[ray.side] += a + b + (c + d);
            });
            logits[index] += (sums[0] * self.emphasis[0] + sums[1] * self.emphasis[1]).reduce_add();
            self.products.push(sums);
        }
    }

    /// Adds to `gradient` what follows from that of the logits, and returns the emphasis's.
    pub fn backward(
        &mut self,
        links: &Links,
        sample: &Sample,
        close: &[usize],
        d_logits: &[f32],
        gradient: &mut Links,
    ) -> [f32x4; 2] {
        for &slot in &self.filled {
            self.d_promises[slot] = Zeroable::zeroed();
        }
        let mut d_emphasis = [f32x4::ZERO; 2];
        for (&index, products) in close.iter().zip(&self.products) {
            for (sum, &products) in d_emphasis.iter_mut().zip(products) {
                *sum += products * d_logits[index];
            }
            let d_products = self.emphasis.map(|emphasis| emphasis * d_logits[index]);
            for_each_ray(self.runs, sample, index, |ray| {
                let gates = &links[ray.side][ray.run].gates[ray.turn];
                let d_gates = &mut gradient[ray.side][ray.run].gates[ray.turn];
                for cell in 0..REACH {
                    let slot = ray.slot(cell);
                    d_gates[cell] +=
                        d_products[ray.side] * self.promises[slot][ray.direction][ray.side];
                    self.d_promises[slot][ray.direction][ray.side] +=
                        d_products[ray.side] * gates[cell];
                }
            });
        }
        for spot in &sample.points {
            let (promises, d_promises) =
                (&self.promises[spot.slot()], &self.d_promises[spot.slot()]);
            for side in 0..2 {
                let own: [_; 4] = std::array::from_fn(|direction| {
                    d_promises[direction][side] & promises[direction][side].simd_gt(f32x4::ZERO)
                });
                let all = own[0] + own[1] + (own[2] + own[3]);
                for (run, own) in self.runs_of(spot, side).into_iter().zip(own) {
                    let d_link = &mut gradient[side][run.index()];
                    d_link.along += own;
                    d_link.across += all - own;
                }
            }
        }
        d_emphasis
    }

    #[inline(always)]
    fn runs_of(&self, spot: &Spot, side: usize) -> [Run; 4] {
        spot.codes.map(|code| self.runs.0[usize::from(code)][side])
    }
}

/// The cells one way from a move, as one side sees them.
struct Ray {
    from: usize,
    stride: isize,
    direction: usize,
    side: usize,
    /// 0 if it is that side's.
    turn: usize,
    /// The run that has these cells ahead.
    run: usize,
}

impl Ray {
    #[inline(always)]
    fn slot(&self, cell: usize) -> usize {
        self.from
            .wrapping_add_signed(self.stride * (cell as isize + 1))
            % SLOTS
    }
}

#[inline(always)]
fn for_each_ray(runs: &LineRuns, sample: &Sample, index: usize, mut visit: impl FnMut(Ray)) {
    let spot = &sample.points[index];
    for (direction, (code, stride)) in spot.codes.into_iter().zip(STRIDES).enumerate() {
        for (side, run) in runs.0[usize::from(code)].into_iter().enumerate() {
            for (run, stride) in [(run, stride), (run.mirrored(), -stride)] {
                visit(Ray {
                    from: spot.slot(),
                    stride,
                    direction,
                    side,
                    turn: side ^ usize::from(sample.to_move == Side::White),
                    run: run.index(),
                });
            }
        }
    }
}
