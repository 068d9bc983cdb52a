use std::panic::{AssertUnwindSafe, catch_unwind};

use gomoku_ai::record::parse_game;
use gomoku_ai::training::{Replay, UNITS_PER_LOGIT, UNITS_PER_NAT, evaluate};

use super::lessons::targets;
use super::loss::LEAST_LOGIT;
use super::network::POLICY_WEIGHT;
use super::row::{numbers, numbers_mut};
use super::samples::Encoder;
use super::*;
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
    let sample = Encoder::new().sample(&replay, game.to_move(), first, 0.3, 1.0);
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
                loss.value + POLICY_WEIGHT * loss.policy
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
    let engine = Player::new(Some(files.clone())).engine(1);
    for (rule, file) in RULES.into_iter().zip(&files.0) {
        let network = model.assemble(rule);
        assert!(quantise::to_file(rule, network) == *file);
        for moves in GAMES {
            let (game, sample) = sample(moves, rule);
            network.forward(&sample, &mut pass);
            let (value, policy) = evaluate(&engine, &game);
            assert!((value as f32 - pass.logit * UNITS_PER_LOGIT as f32).abs() < 12.0);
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
