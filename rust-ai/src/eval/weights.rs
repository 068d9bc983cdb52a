//! The network's parameters, laid out for inference.

use std::fmt;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable, cast, cast_ref};

use super::estimate::OUTPUTS;
use super::format::{self, WeightsError};
use super::patch;
use super::simd::{LANES, Lanes, Simd};
use crate::board::Rule;
use crate::pattern::{LineCode, Position, Threat};

/// Numbers in the vector of a line or a patch, and so of a point and of the whole board.
pub const CHANNELS: usize = 64;
/// Units in each hidden layer.
pub const HIDDEN: usize = 32;
/// A dense layer's weights carry this many more fraction bits than its output.
pub const LAYER_SHIFT: u32 = 10;
/// Each side has a head for each [`situation`].
pub const SITUATIONS: usize = 4;
/// Where the patches start in the codebook, after the lines.
pub(super) const FIRST_PATCH: usize = LineCode::SHORT_RANGE;
/// The length of the codebook. A power of two needs no bounds check.
pub(super) const CODES: usize = (FIRST_PATCH + patch::CODES).next_power_of_two();

/// Whether the side to move faces an open three, and whether it can make a four.
#[inline(always)]
pub(crate) fn situation(position: &Position) -> usize {
    let us = position.to_move();
    2 * usize::from(position.has(us.opponent(), Threat::OpenFour))
        + usize::from(position.has(us, Threat::Four))
}

/// One number for each channel.
pub(super) type Vector = [Lanes; CHANNELS / LANES];

/// The vector of a line or a patch in bytes, which makes it one cache line.
#[derive(Clone, Copy, Zeroable)]
#[repr(align(64))]
pub(super) struct CodeVector(pub [wide::i8x16; CHANNELS / LANES]);

/// A dense layer from `2 * PAIRS` inputs to `8 * BLOCKS` outputs.
#[derive(Clone, Copy, Zeroable)]
pub(super) struct Layer<const PAIRS: usize, const BLOCKS: usize> {
    /// For each pair of inputs, the two weights of each output side by side.
    weights: [[Lanes; BLOCKS]; PAIRS],
    biases: [[i32; 8]; BLOCKS],
}

impl<const PAIRS: usize, const BLOCKS: usize> Layer<PAIRS, BLOCKS> {
    pub fn weight_mut(&mut self, output: usize, input: usize) -> &mut i16 {
        &mut bytemuck::cast_slice_mut(&mut self.weights[input / 2])[2 * output + input % 2]
    }

    pub fn bias_mut(&mut self, output: usize) -> &mut i32 {
        &mut self.biases[output / 8][output % 8]
    }

    /// The outputs for `input`, held within `i16`. `BLOCKS` is twice `N`.
    #[inline(always)]
    pub fn apply<S: Simd, In: Pod, const N: usize>(&self, simd: S, input: &In) -> [S::Narrow; N] {
        let pairs = cast_ref::<In, [i32; PAIRS]>(input);
        let mut outputs = [S::Narrow::zeroed(); N];
        // Four blocks at a time are as many as fit the registers of 128-bit SIMD.
        for (group, outputs) in outputs.as_chunks_mut::<2>().0.iter_mut().enumerate() {
            let mut sums: [S::Wide; 4] = cast(self.biases.as_chunks::<4>().0[group]);
            for (&pair, weights) in pairs.iter().zip(&self.weights) {
                let pair = simd.repeat_pair(pair);
                for (sum, &weights) in sums.iter_mut().zip(&weights.as_chunks::<4>().0[group]) {
                    *sum = simd.dot(*sum, pair, cast(weights));
                }
            }
            let [a, b, c, d] = sums;
            *outputs = [
                simd.narrow::<{ LAYER_SHIFT as i32 }>([a, b]),
                simd.narrow::<{ LAYER_SHIFT as i32 }>([c, d]),
            ];
        }
        outputs
    }
}

/// A dense layer with one output.
#[derive(Clone, Copy, Zeroable)]
pub(super) struct Output {
    pub weights: [Lanes; HIDDEN / LANES],
    pub bias: i32,
}

/// The layers for one side to move in one situation.
#[derive(Clone, Copy, Zeroable)]
pub(super) struct Head {
    /// From the sum of the points' vectors to a summary of the position.
    pub summary: Layer<{ CHANNELS / 2 }, { HIDDEN / 8 }>,
    /// From the summary to what a move's vector is multiplied by.
    pub policy: Layer<{ HIDDEN / 2 }, { CHANNELS / 8 }>,
    /// From the summary to the last hidden layer.
    pub hidden: Layer<{ HIDDEN / 2 }, { HIDDEN / 8 }>,
    /// From there to the estimate.
    pub outputs: [Output; OUTPUTS],
}

pub(super) struct Parameters {
    pub rule: Rule,
    /// The vector of each line code, then of each patch code.
    pub codebook: Box<[CodeVector; CODES]>,
    pub heads: Box<[[Head; 2]; SITUATIONS]>,
}

/// A trained network for one rule, and any board size. Clones share their memory.
#[derive(Clone)]
pub struct Weights(pub(super) Arc<Parameters>);

impl Weights {
    /// Reads a weights file.
    ///
    /// # Errors
    /// Fails if `bytes` are not a whole, undamaged file of a known version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self(Arc::new(format::read(bytes)?)))
    }

    /// The rule that the network was trained for.
    pub fn rule(&self) -> Rule {
        self.0.rule
    }

    /// The rule whose network plays `rule`.
    pub fn rule_for(rule: Rule) -> Rule {
        match rule {
            Rule::CaroFree => Rule::Caro,
            other => other,
        }
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Weights({})", self.rule())
    }
}
