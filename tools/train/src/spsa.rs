//! Tuning the search's parameters by simultaneous perturbation (SPSA).
//!
//! Each pair of games sets the parameters a step above their current values against a step below,
//! with a random sign for each, and moves them all a little towards the winner. Chance moves them
//! too, so the result is their mean over all but the first third of the run.

use std::path::Path;
use std::sync::Mutex;

use anyhow::Result;
use gomoku_ai::training::{Tuning, configure};
use gomoku_files::journal::{Format, Journal};
use serde_json::json;

use crate::duel::Duel;
use crate::parallel;
use crate::player::Player;

const FORMAT: Format = Format {
    name: "gomoku-tuning",
    version: 1,
    title: "a gomoku-tuning file",
    writer: "run",
};

/// The share of a step that a half point moves a parameter, at the start. It falls to a fifth.
const RATE: f64 = 0.035;

/// How far each parameter has moved, in steps.
struct Offsets<'a> {
    duel: &'a Duel,
    start: Tuning,
    steps: Vec<f64>,
    /// The mean of `steps` over the pairs that count, and how many those are.
    means: Vec<f64>,
    counted: f64,
}

impl<'a> Offsets<'a> {
    fn new(duel: &'a Duel, mut start: Tuning) -> Self {
        let zeros = vec![0.0; start.parameters().len()];
        Self {
            duel,
            start,
            steps: zeros.clone(),
            means: zeros,
            counted: 0.0,
        }
    }

    fn signs(&self, id: u64) -> impl Iterator<Item = f64> + use<> {
        let mut rng = parallel::rng(self.duel.seed, id);
        std::iter::repeat_with(move || if rng.bool() { 1.0 } else { -1.0 })
    }

    fn moved_by(&self, offsets: impl Iterator<Item = f64>) -> Tuning {
        let mut tuning = self.start;
        for ((_, value, step), offset) in tuning.parameters().into_iter().zip(offsets) {
            *value += (offset * f64::from(step)).round() as i32;
        }
        tuning
    }

    /// The current parameters, `reach` steps along the signs of pair `id`.
    fn trial(&self, id: u64, reach: f64) -> Tuning {
        let offsets = self.steps.iter().zip(self.signs(id));
        self.moved_by(offsets.map(|(offset, sign)| offset + reach * sign))
    }

    fn result(&self) -> Tuning {
        let offsets = if self.counted > 0.0 {
            &self.means
        } else {
            &self.steps
        };
        self.moved_by(offsets.iter().copied())
    }

    fn learn(&mut self, id: u64, halves: usize) {
        let rate = RATE * (1.0 - 0.8 * id as f64 / self.duel.pairs as f64);
        let signs = self.signs(id);
        for (offset, sign) in self.steps.iter_mut().zip(signs) {
            *offset += rate * sign * (halves as f64 - 2.0);
        }
        if id >= self.duel.pairs / 3 {
            self.counted += 1.0;
            for (mean, offset) in self.means.iter_mut().zip(&self.steps) {
                *mean += (offset - *mean) / self.counted;
            }
        }
    }
}

/// Tunes `player` over the pairs of `duel`, resuming from the file at `path`. `on_progress` gets
/// the pairs played and the parameters so far.
pub fn tune(
    player: &Player,
    duel: &Duel,
    path: &Path,
    on_progress: &mut dyn FnMut(usize, Tuning),
) -> Result<Tuning> {
    let settings =
        json!({ "player": player.identity(), "duel": duel.terms(), "pairs": duel.pairs });
    let mut played: Vec<(u64, usize)> = Vec::new();
    let mut journal = Journal::resume(path, &FORMAT, &settings, |pair| played.push(pair))?;
    let mut offsets = Offsets::new(duel, player.tuning);
    played
        .iter()
        .for_each(|&(id, halves)| offsets.learn(id, halves));
    let done: std::collections::HashSet<u64> = played.iter().map(|&(id, _)| id).collect();
    let pending: Vec<u64> = (0..duel.pairs).filter(|id| !done.contains(id)).collect();

    let offsets = Mutex::new(offsets);
    let lock = || offsets.lock().expect("no thread panics");
    let make_worker = || {
        let mut engines = [(); 2].map(|()| player.engine(duel.budget));
        move |id| {
            for (engine, reach) in engines.iter_mut().zip([1.0, -1.0]) {
                configure(engine, lock().trial(id, reach), player.weights.is_some());
            }
            let halves = duel.play_pair(id, &mut engines);
            lock().learn(id, halves);
            (id, halves)
        }
    };
    let mut count = done.len();
    parallel::run(&pending, duel.threads, make_worker, |result| {
        journal.append(&result)?;
        count += 1;
        let tuning = lock().result();
        on_progress(count, tuning);
        Ok(())
    })?;
    Ok(lock().result())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;

    /// In a made-up match, every parameter is best two steps above its start.
    #[test]
    fn the_mean_is_nearer_the_best_values_than_the_last_ones_are() {
        let duel = Duel {
            rule: None,
            pairs: 20_000,
            budget: Budget::Nodes(1),
            seed: 1,
            threads: 1,
        };
        let (mut offsets, mut rng) = (
            Offsets::new(&duel, Tuning::default()),
            fastrand::Rng::with_seed(1),
        );
        for id in 0..duel.pairs {
            let slopes = offsets.steps.iter().zip(offsets.signs(id));
            let lead: f64 = slopes.map(|(offset, sign)| (2.0 - offset) * sign).sum();
            let wins = (0..2).filter(|_| rng.f64() < 0.5 + 0.01 * lead).count();
            offsets.learn(id, 2 * wins);
        }
        let miss = |offsets: &[f64]| {
            offsets
                .iter()
                .map(|offset| (offset - 2.0).powi(2))
                .sum::<f64>()
                / offsets.len() as f64
        };
        let (mean, last) = (miss(&offsets.means), miss(&offsets.steps));
        assert!(mean < 0.15 && mean < 0.7 * last, "{mean} against {last}");
        assert_eq!(
            offsets.result(),
            offsets.moved_by(offsets.means.iter().copied())
        );
    }
}
