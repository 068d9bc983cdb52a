//! These run in Wasm too, where `Baseline` is simd128.

use std::sync::LazyLock;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::format::{body, seal, stored_lines, stored_patches};
use super::network::POLICY_SHIFT;
use super::simd::{Baseline, Simd};
use super::weights::{CHANNELS, HIDDEN, LAYER_SHIFT, SITUATIONS, situation};
use super::*;
use crate::board::{Board, MAX_SIZE, Rule, STRIDE, Symmetry};
use crate::game::Game;
use crate::pattern::Reach;
use crate::record::parse_game;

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

/// The codes of a point's patches, cell by cell.
fn scalar_patches(board: &Board, point: Point) -> [usize; 2] {
    let cells = [-2, 2, -3, 3].map(|along| [[-1, along], [1, along]]);
    [[STRIDE as isize, 1], [1, STRIDE as isize]].map(|strides| {
        cells
            .as_flattened()
            .iter()
            .rev()
            .fold(0, |code, [beside, along]| {
                let slot = point.slot() as isize + beside * strides[0] + along * strides[1];
                let stone = board.stone_at(Point::from_slot(slot as usize));
                3 * code + stone.map_or(0, |side| 1 + side as usize)
            })
    })
}

/// The codes of the patches in the order of the file.
static PATCHES: LazyLock<Vec<usize>> =
    LazyLock::new(|| stored_patches().map(|images| images[0]).collect());

/// The lines, the heads and the patches.
fn parts(file: &[u8]) -> [&[u8]; 3] {
    let (lines, rest) = body(file).split_at(stored_lines().count() * CHANNELS);
    let (heads, patches) = rest.split_at(rest.len() - PATCHES.len() * CHANNELS);
    [lines, heads, patches]
}

/// The rectified vectors of the empty points.
fn scalar_vectors(file: &[u8], position: &Position) -> Vec<[i16; CHANNELS]> {
    let [lines, _, patches] = parts(file);
    let vector = |point| -> [i16; CHANNELS] {
        let lines = position.lines(point).map(|line| {
            let (a, b) = (
                line.short() / Reach::SHORT.halves(),
                line.short() % Reach::SHORT.halves(),
            );
            &lines[(a.max(b) * (a.max(b) + 1) / 2 + a.min(b)) * CHANNELS..]
        });
        let patches = scalar_patches(position.board(), point).map(|code| {
            let least = patch::images(code).into_iter().min().unwrap();
            &patches[PATCHES.binary_search(&least).unwrap() * CHANNELS..]
        });
        std::array::from_fn(|channel| {
            lines
                .iter()
                .chain(&patches)
                .map(|vector| i16::from(vector[channel] as i8))
                .sum::<i16>()
                .max(0)
        })
    };
    position
        .board()
        .empty_points()
        .into_iter()
        .map(vector)
        .collect()
}

/// The estimate and every policy, from the file's bytes, one number at a time.
fn scalar(file: &[u8], position: &Position) -> (Estimate, Vec<i32>) {
    let ([_, heads, _], vectors) = (parts(file), scalar_vectors(file, position));
    let pool = |channel: usize| {
        vectors
            .iter()
            .map(|vector| vector[channel])
            .fold(0, i16::wrapping_add)
    };
    let head = 2 * situation(position) + position.to_move() as usize;
    let mut heads = &heads[head * heads.len() / (2 * SITUATIONS)..];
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
    let outputs = scalar_layer(&mut heads, &hidden, 3, i16::MIN);
    (
        Estimate::new(std::array::from_fn(|index| outputs[index].into())),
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
                        (accumulator.estimate_with(simd, &position), policies),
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

/// The estimate of `game`, and the policy of each of `points`.
fn evaluate(weights: &Weights, game: &Game, points: &[Point]) -> (Estimate, Vec<i32>) {
    let position = Position::new(game);
    let mut accumulator = Accumulator::new(weights, &position, 0);
    let mut policies = Vec::new();
    for &point in points {
        accumulator.policy(&position, PointSet::from_iter([point]), |_, policy| {
            policies.push(policy)
        });
    }
    (accumulator.estimate(&position), policies)
}

/// One for each situation, in order.
const GAMES: [&str; SITUATIONS] = ["h8i9j6g9", "h8g8i8a1j8c2", "h8g9i8j6j8", "h8g9i8h9c2i9j8"];

#[test]
fn threats_decide_the_situation() {
    let of = |moves| {
        situation(&Position::new(
            &parse_game(moves, Rule::Freestyle, 15).unwrap(),
        ))
    };
    assert_eq!(GAMES.map(of), [0, 1, 2, 3]);
}

#[test]
fn a_position_is_judged_alike_under_every_symmetry() {
    let weights = Weights::built_in(Rule::Freestyle);
    for moves in GAMES {
        let game = parse_game(moves, Rule::Freestyle, 15).unwrap();
        let empty: Vec<_> = game.board().empty_points().into_iter().collect();
        for symmetry in Symmetry::all() {
            let turn = |&point| symmetry.apply(point, 15);
            let mut image = Game::new(Rule::Freestyle, 15).unwrap();
            for point in game.moves().iter().map(turn) {
                image.play(point).unwrap();
            }
            let points: Vec<_> = empty.iter().map(turn).collect();
            assert_eq!(
                evaluate(weights, &image, &points),
                evaluate(weights, &game, &empty)
            );
        }
    }
}

#[test]
fn the_sum_over_the_largest_board_does_not_wrap() {
    let mut random = random_numbers(3);
    for rule in Rule::ALL {
        let file = Weights::built_in_file(rule);
        let mut position = Position::new(&Game::new(rule, MAX_SIZE).unwrap());
        for _ in 0..10 {
            for _ in 0..20 {
                let empty: Vec<_> = position.board().empty_points().into_iter().collect();
                position.make(empty[random() % empty.len()]);
            }
            let vectors = scalar_vectors(file, &position);
            let sum = |channel: usize| {
                vectors
                    .iter()
                    .map(|vector| i32::from(vector[channel]))
                    .sum::<i32>()
            };
            let most = (0..CHANNELS).map(sum).max().unwrap();
            assert!(most <= i16::MAX.into(), "{rule}: {most}");
        }
    }
}

#[test]
fn each_rule_has_its_own_weights() {
    assert_eq!(
        Rule::ALL.map(|rule| Weights::built_in(rule).rule()),
        Rule::ALL.map(Weights::rule_for)
    );
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let file = Weights::built_in_file(Rule::Renju);
    let refusal = |bytes: &[u8]| Weights::from_bytes(bytes).unwrap_err();
    let altered = |index: usize| {
        let mut bytes = file.to_vec();
        bytes[index] ^= 3;
        bytes
    };
    assert_eq!(refusal(b""), WeightsError::Foreign);
    assert_eq!(refusal(&altered(0)), WeightsError::Foreign);
    assert_eq!(refusal(&altered(4)), WeightsError::Version(0));
    for version in [1, 2, 4] {
        let other = [&b"GMKW"[..], &[version], &file[5..]].concat();
        assert_eq!(refusal(&other), WeightsError::Version(version));
    }
    for index in [5, file.len() / 2, file.len() - 1] {
        assert_eq!(refusal(&altered(index)), WeightsError::Damaged);
        assert_eq!(refusal(&file[..index]), WeightsError::Damaged);
    }
    assert_eq!(
        refusal(&seal(Rule::Renju, &body(file)[1..])),
        WeightsError::Shape
    );
    let short = |content: &[u8]| [content, &crc32fast::hash(content).to_le_bytes()].concat();
    for content in [&b"GMKW\x03"[..], b"GMKW\x03\x00\x40\x20"] {
        assert_eq!(refusal(&short(content)), WeightsError::Shape);
    }
}
