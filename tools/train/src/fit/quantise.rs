//! Between a network in floating point and the integers of a weights file.

use gomoku_ai::board::{Rule, Side};
use gomoku_ai::training::{
    self, EMPHASIS_SHIFT, LAYER_SHIFT, LINK_SHIFT, POLICY_SHIFT, Run, SIDES, UNITS_PER_LOGIT,
    UNITS_PER_NAT,
};
use wide::f32x8;

use super::layer::{EMPHASIS, HIDDEN, Layer, POLICY, SUMMARY, VALUE};
use super::network::{EMPHASIS_SCALE, Network, POOL_SCALE};
use super::row::{Row, WIDTH, numbers_mut};

/// The integer that stands for 1 in a line's vector, and in a hidden layer.
const LINE_UNIT: f32 = 64.0;
const HIDDEN_UNIT: f32 = 256.0;
/// The same in a link's terms, and in its gates.
const TERM_UNIT: f32 = 32.0;
const GATE_UNIT: f32 = (UNITS_PER_NAT << LINK_SHIFT) as f32 / TERM_UNIT;

/// A layer, with the units of its inputs and outputs.
type Scaled = (Layer, f32, f32);

/// The first stage's layers in the file's order.
const LAYERS: [Scaled; 4] = [
    (SUMMARY, LINE_UNIT / POOL_SCALE, HIDDEN_UNIT),
    (
        POLICY,
        HIDDEN_UNIT,
        (UNITS_PER_NAT << POLICY_SHIFT) as f32 / LINE_UNIT,
    ),
    (HIDDEN, HIDDEN_UNIT, HIDDEN_UNIT),
    (VALUE, HIDDEN_UNIT, UNITS_PER_LOGIT as f32),
];
const EMPHASIS_LAYER: Scaled = (
    EMPHASIS,
    HIDDEN_UNIT,
    EMPHASIS_SCALE * (1 << EMPHASIS_SHIFT) as f32,
);

/// Rounds what the file holds in bytes, so that training sees what play will see.
pub fn round_bytes(network: &mut Network) {
    let limit = f32x8::splat(i8::MAX.into());
    let round = |row: &mut Row, unit: f32| {
        *row =
            row.map(|block| (block * unit).round().fast_min(limit).fast_max(-limit) * (1.0 / unit));
    };
    for row in network.parts_mut(Side::Black).1.as_flattened_mut() {
        round(row, LINE_UNIT);
    }
    for [terms, gates] in network.link_rows_mut().as_chunks_mut().0 {
        round(terms, TERM_UNIT);
        round(gates, GATE_UNIT);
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

/// Fills `network` from a file that the engine has accepted. One of version 1 ends before the links.
pub fn from_file(file: &[u8], network: &mut Network) {
    let mut body = training::body(file);
    for_each_number(network, |number, unit, bytes| {
        let mut word = [0; 4];
        if let Some(taken) = body.split_off(..bytes) {
            word[4 - bytes..].copy_from_slice(taken);
        }
        *number = (i32::from_le_bytes(word) >> (32 - 8 * bytes)) as f32 / unit;
    });
}

/// Visits the numbers in the file's order, each with the integer that stands for 1 and its bytes.
fn for_each_number(network: &mut Network, mut visit: impl FnMut(&mut f32, f32, usize)) {
    for number in numbers_mut(network.parts_mut(Side::Black).1.as_flattened_mut()) {
        visit(number, LINE_UNIT, 1);
    }
    for layers in [&LAYERS[..], &[EMPHASIS_LAYER]] {
        for side in SIDES {
            let head = numbers_mut(network.parts_mut(side).0);
            layers
                .iter()
                .for_each(|&layer| visit_layer(head, side, layer, &mut visit));
        }
    }
    for links in network.links_mut() {
        for run in Run::all() {
            let link = &mut links[run.index()];
            let terms = [&mut link.along, &mut link.across].map(|term| (term, TERM_UNIT));
            let gates = link.gates.as_flattened_mut().iter_mut();
            for (channels, unit) in terms.into_iter().chain(gates.map(|gate| (gate, GATE_UNIT))) {
                channels
                    .as_mut_array()
                    .iter_mut()
                    .for_each(|number| visit(number, unit, 1));
            }
        }
    }
}

fn visit_layer(
    head: &mut [f32],
    side: Side,
    (layer, input_unit, output_unit): Scaled,
    visit: &mut impl FnMut(&mut f32, f32, usize),
) {
    // The file has Black's channels first in both heads.
    let place = |index: usize, count: usize| {
        let is_by_side = count == 2 * WIDTH || count == EMPHASIS.outputs;
        if is_by_side && side == Side::White {
            (index + count / 2) % count
        } else {
            index
        }
    };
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
