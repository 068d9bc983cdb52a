//! Fitting the pattern tables: the value by logistic regression, and the move order by softmax.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gomoku_ai::training::{PATTERN_FRACTION, PATTERNS, UNITS_PER_LOGIT, UNITS_PER_NAT};
use gomoku_files::files;

use super::Epoch;
use super::loss::{Loss, Mean};
use crate::data::games::Games;
use crate::data::labels::{LabelledPosition, sigmoid};

/// The tables' columns start here: each has the side to move's, then its opponent's.
const VALUE: usize = 0;
const POLICY: usize = 2;
/// The first step of a number in each column. A value sums far more of them than a policy does.
const RATES: [f32; 4] = [0.003, 0.003, 0.05, 0.05];

/// In logits. The first row is for quiet points, which count for nothing; its first number is
/// the worth of having the move.
type Tables = [[f32; 4]; PATTERNS];

/// Fits the tables to the games at `paths`, and writes them to `folder` as the engine's source.
pub fn fit(
    paths: &[PathBuf],
    epochs: usize,
    folder: &Path,
    on_epoch: &mut dyn FnMut(Epoch),
) -> Result<()> {
    let output = folder.join("patterns.in");
    files::protect_inputs(&output, crate::all_game_files(paths)?)?;
    let games = Games::index(paths)?;
    let (mut tables, mut squares): (Tables, Tables) = ([[0.0; 4]; _], [[0.01; 4]; _]);
    for epoch in 1..=epochs {
        let (mut training, mut held_out) = (Mean::default(), Mean::default());
        games.for_each_position(&games.training, |position| {
            let (loss, gradient) = gradient(&tables, &position);
            training.add(loss);
            // AdaGrad: common patterns take small steps, and rare ones large.
            let numbers = tables
                .as_flattened_mut()
                .iter_mut()
                .zip(squares.as_flattened_mut());
            for (((number, square), slope), rate) in numbers
                .zip(gradient.as_flattened())
                .zip(RATES.iter().cycle())
            {
                *square += slope * slope;
                *number -= rate * slope / square.sqrt();
            }
        })?;
        games.for_each_position(&games.held_out, |position| {
            held_out.add(gradient(&tables, &position).0);
        })?;
        on_epoch(Epoch {
            epoch,
            positions: training.count,
            training: training.loss(),
            held_out: held_out.loss(),
        });
    }
    files::create_folder(folder)?;
    files::replace(&output, source(&tables).as_bytes())
}

fn gradient(tables: &Tables, position: &LabelledPosition) -> (Loss, Tables) {
    let LabelledPosition { replay, best, .. } = *position;
    let places = |point, column: usize| {
        let by_side = replay.patterns(point).into_iter().zip(column..);
        by_side.flat_map(|(rows, column)| {
            rows.into_iter()
                .filter(|&row| row > 0)
                .map(move |row| (row, column))
        })
    };
    let sum = |point, column| {
        places(point, column)
            .map(|(row, column)| tables[row][column])
            .sum::<f32>()
    };
    let points: Vec<_> = replay.points().map(|(point, ..)| point).collect();
    let others = replay.candidates().filter(|&point| point != best);
    let moves: Vec<_> = std::iter::once(best).chain(others).collect();

    let logit = tables[0][VALUE] + points.iter().map(|&point| sum(point, VALUE)).sum::<f32>();
    let mut chances: Vec<f32> = moves.iter().map(|&point| sum(point, POLICY)).collect();
    let loss = Loss::new(logit, position.labels.target, &mut chances);

    let mut gradient: Tables = [[0.0; 4]; _];
    let error = sigmoid(logit) - position.labels.target;
    gradient[0][VALUE] = error;
    let mut add = |point, column, slope| {
        places(point, column).for_each(|(row, column)| gradient[row][column] += slope)
    };
    points.iter().for_each(|&point| add(point, VALUE, error));
    chances[0] -= 1.0;
    for (&point, chance) in moves.iter().zip(chances) {
        add(point, POLICY, chance * position.labels.policy_weight);
    }
    (loss, gradient)
}

fn source(tables: &Tables) -> String {
    let units = [
        UNITS_PER_LOGIT,
        UNITS_PER_LOGIT,
        UNITS_PER_NAT,
        UNITS_PER_NAT,
    ];
    let rows = tables.map(|row| {
        let whole = |column: usize| {
            (row[column] * (units[column] * PATTERN_FRACTION) as f32).round() as i16
        };
        format!("    {:?},\n", [0, 1, 2, 3].map(whole))
    });
    format!(
        "// Written by `gomoku train --patterns`. src/eval/shapes.rs gives the meaning.\n[\n{}]\n",
        rows.concat()
    )
}
