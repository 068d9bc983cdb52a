use std::panic::{AssertUnwindSafe, catch_unwind};

use gomoku_ai::record::parse_game;
use gomoku_ai::training::{Replay, UNITS_PER_LOGIT, UNITS_PER_NAT, evaluate, swings};

use super::layer::{HIDDEN, SUMMARY, VALUE};
use super::loss::LEAST_LOGIT;
use super::network::{Network, Pass};
use super::network::{POLICY_WEIGHT, SWING_WEIGHT};
use super::row::{Row, numbers, numbers_mut};
use super::survey::Survey;
use super::*;
use crate::budget::Budget;
use crate::data::labels::{Labels, targets};
use crate::player::Player;
use crate::record::Record;
use crate::selfplay::Selfplay;
use crate::shard::Shard;

const GAMES: [&str; 3] = ["h8i9j6g9j9j8", "b2c3c1d4a4e2b5", "h8g9i8j6j8"];

/// A position's sample, whose candidates are in the engine's order.
fn sample(moves: &str, rule: Rule) -> (gomoku_ai::game::Game, Sample) {
    let game = parse_game(moves, rule, 15).unwrap();
    let replay = Replay::new(&game);
    let first = replay.candidates().next().unwrap();
    // The swings' loss does not move with the value when the score is a proof's.
    let labels = Labels {
        target: 0.3,
        score: 150.0,
        policy_weight: 1.0,
    };
    let sample = Encoder::new().sample(&replay, first, labels);
    (game, sample)
}

#[test]
fn the_gradient_matches_finite_differences() {
    let (mut model, mut pass) = (Model::new(None, 1), Pass::default());
    let mut network = model.start[0].clone();
    model.factors.add_to(Rule::Renju, &mut network);
    // A sum of four such lines is never near zero, where a point's rectifier has its corner.
    for number in numbers_mut(network.parts_mut().1.as_flattened_mut()) {
        *number = ((*number * 16.0).round() - 0.125) / 16.0;
    }
    for moves in GAMES {
        let (_, sample) = sample(moves, Rule::Renju);
        let gradient = &mut model.network_gradient;
        gradient.0.fill(Row::default());
        network.forward(&sample, &mut pass);
        network.backward(&sample, &mut pass, gradient);

        let moved = numbers(&gradient.0)
            .iter()
            .enumerate()
            .filter(|(_, slope)| slope.abs() > 2e-3);
        let mut checked = 0;
        for (index, &slope) in moved {
            let value = numbers(&network.0)[index];
            let [above, below, here] = [1e-3, -1e-3, 0.0].map(|change| {
                numbers_mut(&mut network.0)[index] = value + change;
                let loss = network.forward(&sample, &mut pass);
                loss.value + POLICY_WEIGHT * loss.policy + SWING_WEIGHT * loss.swing
            });
            // Near a corner in the head the two sides differ, and the slope lies between them.
            let (right, left) = ((above - here) / 1e-3, (here - below) / 1e-3);
            let miss = slope - slope.clamp(left.min(right), left.max(right));
            assert!(
                miss.abs() < 3e-4 + 0.03 * slope.abs(),
                "{index}: {slope} against {left} and {right}"
            );
            checked += 1;
        }
        assert!(checked > 300);
    }
}

#[test]
fn the_engine_computes_what_was_trained() {
    let files = WeightFiles::built_in();
    let (mut model, mut pass) = (Model::new(Some(&files), 1), Pass::default());
    let engine = Player::new(Some(files.clone())).engine(Budget::Nodes(1));
    for (rule, file) in RULES.into_iter().zip(&files.0) {
        let network = model.assemble(rule);
        assert!(quantise::to_file(rule, network) == *file);
        for moves in GAMES {
            let (game, sample) = sample(moves, rule);
            network.forward(&sample, &mut pass);
            let (value, policy) = evaluate(&engine, &game);
            let [fall, rise] = swings(&engine, &game);
            // A swing is rounded down to a multiple of 8.
            for (units, logit) in [value, fall + 4, rise + 4].into_iter().zip(pass.outputs) {
                let trained = logit * UNITS_PER_LOGIT as f32;
                assert!(
                    (units as f32 - trained).abs() < 16.0,
                    "{units} against {trained}"
                );
            }
            let top = policy.iter().map(|&(_, units)| units).max().unwrap();
            let top_chance = pass.chances.iter().copied().fold(0.0, f32::max);
            for ((_, units), chance) in policy.iter().zip(&pass.chances) {
                let nats = ((units - top) as f32 / UNITS_PER_NAT as f32).max(LEAST_LOGIT);
                let trained = (chance / top_chance).ln();
                assert!(
                    (nats - trained).abs() < 0.15 + 0.03 * trained.abs(),
                    "{nats} against {trained}"
                );
            }
        }
    }
}

#[test]
fn the_best_swings_are_those_that_few_searches_exceed() {
    // The scores are spread evenly from 1 below the value to 3 above it.
    let total = |outputs| -> f32 {
        let scores = (0..=400).map(|step| 0.5 + step as f32 / 100.0 - 1.0);
        scores.map(|score| swing::loss(outputs, score).0).sum()
    };
    let best = |outputs: fn(f32) -> [f32; 3]| {
        let loss = |&hundredths: &i32| total(outputs(hundredths as f32 / 100.0));
        (-300..300)
            .min_by(|a, b| loss(a).total_cmp(&loss(b)))
            .unwrap()
    };
    // 8% of the spread lies beyond 0.68 and 2.68, and the usual swing is 1.2.
    assert!((best(|fall| [0.5, fall, 0.0]) + 52).abs() <= 1);
    assert!((best(|rise| [0.5, 0.0, rise]) - 148).abs() <= 1);
}

/// The shipped freestyle network with unit 5 of every summary switched off, and some positions.
fn network_with_an_idle_unit() -> (Network, Vec<Sample>) {
    let mut model = Model::new(Some(&WeightFiles::built_in()), 1);
    let mut network = model.assemble(Rule::Freestyle).clone();
    for head in network.parts_mut().0 {
        numbers_mut(&mut head[SUMMARY.row(SUMMARY.inputs)..])[5] = -1000.0;
    }
    let games = ["h8i9", "h8i9j6g9", "c3d4c5e5", "m2l3k2h8", "a1h8b3h9"];
    (
        network,
        games.map(|moves| sample(moves, Rule::Freestyle).1).into(),
    )
}

#[test]
fn an_idle_unit_is_revived_and_the_outputs_stay() {
    let (mut network, samples) = network_with_an_idle_unit();
    let results = |network: &Network| -> (Vec<_>, Vec<_>) {
        let mut pass = Pass::default();
        let result = |sample| {
            let loss = network.forward(sample, &mut pass);
            (loss, numbers(&pass.activity()[2..])[5] > 0.0)
        };
        samples.iter().map(result).unzip()
    };
    let (losses, is_on) = results(&network);
    assert!(!is_on.contains(&true));
    Survey::of(&network, &samples).revive(&mut network, &mut parallel::rng(1, 0));
    let (later_losses, is_on) = results(&network);
    assert!(is_on.contains(&true) && is_on.contains(&false));
    assert_eq!(later_losses, losses);
}

#[test]
fn a_centred_weight_has_no_effect_and_no_gradient_at_the_mean() {
    let (start, samples) = network_with_an_idle_unit();
    let (survey, mut pass) = (Survey::of(&start, &samples[..1]), Pass::default());
    start.forward(&samples[0], &mut pass);
    let outputs = pass.outputs;
    let mut gradient = Network::zeroed();
    start.backward(&samples[0], &mut pass, &mut gradient);
    survey.centre_gradient(&mut gradient);

    let mut moved = start.clone();
    for layer in [SUMMARY, HIDDEN, VALUE] {
        let (head, biases) = (samples[0].head, layer.row(layer.inputs));
        let (weights, slopes) = (layer.row(0)..biases, &gradient.parts().0[head]);
        assert!(
            numbers(&slopes[weights.clone()])
                .iter()
                .all(|slope| slope.abs() < 1e-5)
        );
        assert!(slopes[biases] != Row::default());
        for row in &mut moved.parts_mut().0[head][weights] {
            *row += Row::splat(0.1);
        }
    }
    survey.centre(&mut moved, &start);
    moved.forward(&samples[0], &mut pass);
    for (now, before) in pass.outputs.into_iter().zip(outputs) {
        assert!((now - before).abs() < 1e-2, "{now} against {before}");
    }
}

#[test]
fn targets_lean_on_the_result_but_not_across_a_stray_move() {
    let searches = vec![Some((0, 0)), Some((9, 0)), None, Some((3, 0))];
    let record = Record {
        id: 0,
        rule: "renju".into(),
        size: 15,
        moves: vec![0, 1, 2, 3],
        searches,
        result: 1.0,
    };
    let percents: Vec<_> = targets(&record)
        .iter()
        .map(|target| (100.0 * target).round())
        .collect();
    assert_eq!(percents, [50.0, 50.0, 90.0, 10.0]);
}

#[test]
fn training_lowers_the_held_out_loss_and_resumes_to_the_same_weights() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = |name| scratch.path().join(name);
    let player = &Player::new(None);
    let selfplay = Selfplay {
        player,
        rules: &[],
        games: 61,
        nodes: 100,
        seed: 1,
        shard: Shard::WHOLE,
        threads: 2,
    };
    selfplay.run(&folder("games"), &mut |_| {}).unwrap();
    let training = Training {
        start: None,
        epochs: 6,
        rate: 0.02,
        seed: 1,
    };
    let run = |name, last_epoch| {
        let mut losses = Vec::new();
        let weights = training.run(&[folder("games")], &folder(name), &mut |progress| {
            if let Progress::Epoch(epoch) = progress {
                assert!(epoch.epoch <= last_epoch, "killed on purpose");
                losses.push(epoch.held_out.policy);
            }
        });
        (weights.unwrap(), losses)
    };
    let (whole, losses) = run("whole", 6);
    assert!(losses[5] < losses[0] - 0.3, "{losses:?}");
    assert!(catch_unwind(AssertUnwindSafe(|| run("cut", 2))).is_err());
    let (resumed, later_losses) = run("cut", 6);
    assert!(resumed == whole && later_losses == losses[3..]);
}
