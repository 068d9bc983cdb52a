//! These run in Wasm too, where `Baseline` is simd128.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::format::{body, seal, stored_lines};
use super::links::{EMPHASIS_SHIFT, LINK_CHANNELS, LINK_SHIFT};
use super::network::POLICY_SHIFT;
use super::simd::{Baseline, Simd};
use super::weights::{CHANNELS, HIDDEN, LAYER_SHIFT};
use super::*;
use crate::board::{Direction, Rule, Side};
use crate::game::Game;
use crate::pattern::Reach;

fn random_numbers(mut state: u64) -> impl FnMut() -> usize {
    move || {
        state = state.wrapping_mul(0x2545_f491_4f6c_dd1d).wrapping_add(1);
        (state >> 40) as usize
    }
}

/// Applies the layer at the start of `bytes`, and steps past it.
fn scalar_layer(bytes: &mut &[u8], input: &[i16], outputs: usize, floor: i16) -> Vec<i16> {
    let output = |_| {
        let (weights, bias) = bytes
            .split_off(..2 * input.len() + 4)
            .unwrap()
            .split_last_chunk()
            .unwrap();
        let weights = weights
            .as_chunks()
            .0
            .iter()
            .map(|&pair| i16::from_le_bytes(pair));
        let products = weights
            .zip(input)
            .map(|(weight, &x)| i32::from(weight) * i32::from(x));
        let sum = products.fold(i32::from_le_bytes(*bias), i32::wrapping_add);
        (sum >> LAYER_SHIFT).clamp(floor.into(), i16::MAX.into()) as i16
    };
    (0..outputs).map(output).collect()
}

const LINK_BYTES: usize = 10 * LINK_CHANNELS;
const RUNS: usize = 31 * 31;
const EMPHASIS_BYTES: usize = 2 * LINK_CHANNELS * (2 * HIDDEN + 4);

/// The codebook, the heads, the emphasis and the links.
fn parts(file: &[u8]) -> [&[u8]; 4] {
    let (codebook, rest) = body(file).split_at(stored_lines().count() * CHANNELS);
    let (rest, links) = rest.split_at(rest.len() - 2 * RUNS * LINK_BYTES);
    let (heads, emphasis) = rest.split_at(rest.len() - 2 * EMPHASIS_BYTES);
    [codebook, heads, emphasis, links]
}

/// What the links add to the policy of `point`, from the board alone.
fn scalar_gain(links: &[u8], emphasis: &[i16], position: &Position, point: Point) -> i32 {
    let board = position.board();
    let mut total = 0i32;
    for (side, links) in Side::BOTH.into_iter().zip(links.chunks(RUNS * LINK_BYTES)) {
        let room = |point: Point, direction, sign: i32| {
            let cells = (1..=4).map(move |steps| point.step(direction, sign * steps));
            cells
                .take_while(move |&cell| board.is_empty(cell) || board.stone_at(cell) == Some(side))
        };
        let link = |point, direction, sign: i32| {
            let [behind, ahead] = [-sign, sign].map(|sign| {
                let cells = room(point, direction, sign).enumerate();
                cells
                    .map(|(place, cell)| (1 + usize::from(!board.is_empty(cell))) << place)
                    .sum::<usize>()
            });
            &links[(behind * 31 + ahead) * LINK_BYTES..]
        };
        let first_gate = if side == position.to_move() { 2 } else { 6 };
        for (direction, sign) in Direction::ALL.into_iter().flat_map(|d| [(d, -1), (d, 1)]) {
            let gates = link(point, direction, sign);
            let cells = room(point, direction, sign).enumerate();
            for (place, cell) in cells.filter(|&(_, cell)| board.is_empty(cell)) {
                let terms = Direction::ALL
                    .map(|line| (link(cell, line, 1), usize::from(line != direction)));
                for channel in 0..LINK_CHANNELS {
                    let number =
                        |link: &[u8], row| i32::from(link[row * LINK_CHANNELS + channel] as i8);
                    let promise: i32 = terms.iter().map(|&(link, row)| number(link, row)).sum();
                    let emphasis = i32::from(emphasis[side as usize * LINK_CHANNELS + channel])
                        + (1 << EMPHASIS_SHIFT);
                    let product = promise.max(0) * number(gates, first_gate + place);
                    total = total.wrapping_add(product.wrapping_mul(emphasis));
                }
            }
        }
    }
    total >> (LINK_SHIFT + EMPHASIS_SHIFT)
}

/// The value, and both stages of every policy, from the file's bytes, one number at a time.
fn scalar(file: &[u8], position: &Position) -> (i32, Vec<i32>, Vec<i32>) {
    let [codebook, mut heads, mut emphasis, links] = parts(file);
    let vector = |point| -> [i16; CHANNELS] {
        let starts = position.lines(point).map(|line| {
            let (a, b) = (
                line.short() / Reach::SHORT.halves(),
                line.short() % Reach::SHORT.halves(),
            );
            (a.max(b) * (a.max(b) + 1) / 2 + a.min(b)) * CHANNELS
        });
        std::array::from_fn(|channel| {
            starts
                .iter()
                .map(|start| i16::from(codebook[start + channel] as i8))
                .sum::<i16>()
                .max(0)
        })
    };
    let vectors: Vec<_> = position
        .board()
        .empty_points()
        .into_iter()
        .map(vector)
        .collect();
    let pool = |channel: usize| {
        vectors
            .iter()
            .map(|vector| vector[channel])
            .fold(0, i16::wrapping_add)
    };
    if position.to_move() == Side::White {
        heads = &heads[heads.len() / 2..];
        emphasis = &emphasis[EMPHASIS_BYTES..];
    }
    let summary = scalar_layer(
        &mut heads,
        &(0..CHANNELS).map(pool).collect::<Vec<_>>(),
        HIDDEN,
        0,
    );
    let wanted = scalar_layer(&mut heads, &summary, CHANNELS, i16::MIN);
    let hidden = scalar_layer(&mut heads, &summary, HIDDEN, 0);
    let emphasis = scalar_layer(&mut emphasis, &summary, 2 * LINK_CHANNELS, i16::MIN);
    let points = position.board().empty_points().into_iter();
    let policy = |vector: &[i16; CHANNELS]| {
        vector
            .iter()
            .zip(&wanted)
            .map(|(&a, &b)| i32::from(a) * i32::from(b))
            .fold(0, i32::wrapping_add)
            >> POLICY_SHIFT
    };
    (
        scalar_layer(&mut heads, &hidden, 1, i16::MIN)[0].into(),
        vectors.iter().map(policy).collect(),
        points
            .map(|point| scalar_gain(links, &emphasis, position, point))
            .collect(),
    )
}

/// Wanders up and down a tree, asking only now and then, with shipped weights and with noise.
fn assert_matches_scalar(simd: impl Simd) {
    let mut random = random_numbers(1);
    for (rule, size) in Rule::ALL.into_iter().zip([15, 22, 9]) {
        let shipped = Weights::built_in_file(rule);
        let noise: Vec<u8> = body(shipped).iter().map(|_| random() as u8).collect();
        for file in [shipped, &seal(rule, &noise)] {
            let mut position = Position::new(&Game::new(rule, size).unwrap());
            let weights = Weights::from_bytes(file).unwrap();
            let mut accumulator = Accumulator::new(&weights, &position, 60);
            let mut links = Links::new(&weights, &position, 60);
            for _ in 0..60 {
                let empty: Vec<_> = position.board().empty_points().into_iter().collect();
                if random().is_multiple_of(3) && !position.steps().is_empty() {
                    position.unmake();
                } else {
                    position.make(empty[random() % empty.len()]);
                }
                if random().is_multiple_of(2) {
                    let mut policies = Vec::new();
                    accumulator.policy_with(
                        simd,
                        &position,
                        position.board().empty_points(),
                        |_, policy| policies.push(policy),
                    );
                    links.follow(&position, accumulator.emphasis_with(simd, &position));
                    let points = position.board().empty_points().into_iter();
                    let gains = points.map(|point| links.gain(&position, point)).collect();
                    assert_eq!(
                        (accumulator.value_with(simd, &position), policies, gains),
                        scalar(file, &position)
                    );
                }
            }
        }
    }
}

#[test]
fn incremental_simd_equals_scalar_code_from_scratch() {
    assert_matches_scalar(Baseline);
    #[cfg(target_arch = "x86_64")]
    match simd::Avx2::detect() {
        Some(avx2) => assert_matches_scalar(avx2),
        None => eprintln!("skipped AVX2: this processor lacks it"),
    }
}

#[test]
fn each_rule_has_its_own_weights() {
    assert_eq!(
        Rule::ALL.map(|rule| Weights::built_in(rule).rule()),
        Rule::ALL
    );
}

#[test]
fn a_file_of_version_1_is_the_first_stage_alone() {
    let file = Weights::built_in_file(Rule::Standard);
    let [codebook, heads, ..] = parts(file);
    let mut old = [&b"GMKW\x01"[..], &file[5..8], codebook, heads].concat();
    old.extend(crc32fast::hash(&old).to_le_bytes());
    assert_eq!(old.len(), 494_036);

    let mut position = Position::new(&Game::new(Rule::Standard, 15).unwrap());
    let mut evaluator = Evaluator::new(Some(&Weights::from_bytes(&old).unwrap()), &position, 4);
    for (row, col) in [(7, 7), (7, 8), (8, 8), (6, 6)] {
        position.make(Point::new(row, col));
    }
    let (value, policies, gains) = scalar(file, &position);
    assert!(gains.iter().any(|&gain| gain != 0));
    let (points, mut found) = (position.board().empty_points(), Vec::new());
    evaluator.policy(&position, points, |_, policy| found.push(policy));
    assert_eq!((evaluator.value(&position), found), (value, policies));
    let links = evaluator.links(&position).unwrap();
    assert!(
        points
            .into_iter()
            .all(|point| links.gain(&position, point) == 0)
    );
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let file = Weights::built_in_file(Rule::Renju);
    let refusal = |bytes: &[u8]| Weights::from_bytes(bytes).unwrap_err();
    let altered = |index: usize| {
        let mut bytes = file.to_vec();
        bytes[index] ^= 2;
        bytes
    };
    assert_eq!(refusal(b""), WeightsError::Foreign);
    assert_eq!(refusal(&altered(0)), WeightsError::Foreign);
    assert_eq!(refusal(&altered(4)), WeightsError::Version(0));
    assert_eq!(refusal(b"GMKW\x03"), WeightsError::Version(3));
    for index in [5, file.len() / 2, file.len() - 1] {
        assert_eq!(refusal(&altered(index)), WeightsError::Damaged);
        assert_eq!(refusal(&file[..index]), WeightsError::Damaged);
    }
    assert_eq!(
        refusal(&seal(Rule::Renju, &body(file)[1..])),
        WeightsError::Shape
    );
}
