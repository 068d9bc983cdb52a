//! Between a network in floating point and the integers of a weights file.

use gomoku_ai::board::{Rule, Side};
use gomoku_ai::training::{self, LAYER_SHIFT, POLICY_SHIFT, SIDES, UNITS_PER_LOGIT, UNITS_PER_NAT};
use wide::f32x8;

use super::layer::{HIDDEN, Layer, POLICY, SUMMARY, VALUE};
use super::network::{Network, POOL_SCALE};
use super::row::{WIDTH, numbers_mut};

/// The integer that stands for 1 in the codebook, and in a hidden layer.
const CODEBOOK_UNIT: f32 = 64.0;
const HIDDEN_UNIT: f32 = 256.0;

/// The layers in the file's order, with the units of their inputs and outputs.
const LAYERS: [(Layer, f32, f32); 4] = [
    (SUMMARY, CODEBOOK_UNIT / POOL_SCALE, HIDDEN_UNIT),
    (
        POLICY,
        HIDDEN_UNIT,
        (UNITS_PER_NAT << POLICY_SHIFT) as f32 / CODEBOOK_UNIT,
    ),
    (HIDDEN, HIDDEN_UNIT, HIDDEN_UNIT),
    (VALUE, HIDDEN_UNIT, UNITS_PER_LOGIT as f32),
];

/// Rounds the codebook as the file will, so that training sees what play will see.
pub fn round_codebook(network: &mut Network) {
    let limit = f32x8::splat(i8::MAX.into());
    for row in network.parts_mut().1.as_flattened_mut() {
        *row = row.map(|block| {
            (block * CODEBOOK_UNIT)
                .round()
                .fast_min(limit)
                .fast_max(-limit)
                * (1.0 / CODEBOOK_UNIT)
        });
    }
}

pub fn to_file(rule: Rule, network: &Network) -> Vec<u8> {
    let mut body = Vec::new();
    for_each_number(&mut network.clone(), |number, unit, bytes| {
        let limit = i32::MAX >> (32 - 8 * bytes);
        body.extend(
            &((*number * unit).round() as i32)
                .clamp(-limit, limit)
                .to_le_bytes()[..bytes],
        );
    });
    training::seal(rule, &body)
}

/// Fills `network` from a file that the engine has accepted.
pub fn from_file(file: &[u8], network: &mut Network) {
    let mut body = training::body(file);
    for_each_number(network, |number, unit, bytes| {
        let mut word = [0; 4];
        word[4 - bytes..].copy_from_slice(&body[..bytes]);
        body = &body[bytes..];
        *number = (i32::from_le_bytes(word) >> (32 - 8 * bytes)) as f32 / unit;
    });
}

/// Visits the numbers in the file's order, each with the integer that stands for 1 and its bytes.
fn for_each_number(network: &mut Network, mut visit: impl FnMut(&mut f32, f32, usize)) {
    let (heads, codebook) = network.parts_mut();
    let (lines, patches) = codebook.split_at_mut(training::lines().len());
    for number in numbers_mut(lines.as_flattened_mut()) {
        visit(number, CODEBOOK_UNIT, 1);
    }
    for (head, side) in heads.iter_mut().zip(SIDES.into_iter().cycle()) {
        let head = numbers_mut(head);
        // The file has Black's channels first in every head.
        let place = |index: usize, count: usize| {
            if count > WIDTH && side == Side::White {
                index ^ WIDTH
            } else {
                index
            }
        };
        for (layer, input_unit, output_unit) in LAYERS {
            let unit = output_unit * (1 << LAYER_SHIFT) as f32;
            for output in (0..layer.outputs).map(|output| place(output, layer.outputs)) {
                for input in (0..layer.inputs).map(|input| place(input, layer.inputs)) {
                    visit(
                        &mut head[layer.row(input) * WIDTH + output],
                        unit / input_unit,
                        2,
                    );
                }
                visit(&mut head[layer.row(layer.inputs) * WIDTH + output], unit, 4);
            }
        }
    }
    for number in numbers_mut(patches.as_flattened_mut()) {
        visit(number, CODEBOOK_UNIT, 1);
    }
}
