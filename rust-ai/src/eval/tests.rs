//! These run in Wasm too, where `Baseline` is simd128.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::format::{body, seal, stored_lines};
use super::network::POLICY_SHIFT;
use super::simd::{Baseline, Simd};
use super::weights::{CHANNELS, HIDDEN, LAYER_SHIFT};
use super::*;
use crate::board::{Rule, Side};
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

/// The value and every policy, from the file's bytes, one number at a time.
fn scalar(file: &[u8], position: &Position) -> (i32, Vec<i32>) {
    let (codebook, mut heads) = body(file).split_at(stored_lines().count() * CHANNELS);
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
    }
    let summary = scalar_layer(
        &mut heads,
        &(0..CHANNELS).map(pool).collect::<Vec<_>>(),
        HIDDEN,
        0,
    );
    let wanted = scalar_layer(&mut heads, &summary, CHANNELS, i16::MIN);
    let hidden = scalar_layer(&mut heads, &summary, HIDDEN, 0);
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
            let mut accumulator =
                Accumulator::new(&Weights::from_bytes(file).unwrap(), &position, 60);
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
                    assert_eq!(
                        (accumulator.value_with(simd, &position), policies),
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
    assert_eq!(refusal(&altered(4)), WeightsError::Version(3));
    for index in [5, file.len() / 2, file.len() - 1] {
        assert_eq!(refusal(&altered(index)), WeightsError::Damaged);
        assert_eq!(refusal(&file[..index]), WeightsError::Damaged);
    }
    assert_eq!(
        refusal(&seal(Rule::Renju, &body(file)[1..])),
        WeightsError::Shape
    );
}
