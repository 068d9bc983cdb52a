//! Tuning the search's parameters by simultaneous perturbation (SPSA).
//!
//! Each pair of games sets the parameters a step above their current values against a step below,
//! with a random sign for each, and moves them all a little towards the winner.

use std::path::Path;
use std::sync::Mutex;

use anyhow::Result;
use gomoku_ai::training::{Tuning, configure};
use serde_json::json;

use crate::duel::Duel;
use crate::journal::Journal;
use crate::parallel;
use crate::player::Player;

/// The share of a step that a half point moves a parameter, at the start. It falls to a fifth.
const RATE: f64 = 0.035;

/// How far each parameter has moved, in steps.
struct Offsets<'a> {
    duel: &'a Duel,
    start: Tuning,
    steps: Vec<f64>,
}

impl Offsets<'_> {
    fn signs(&self, id: u64) -> impl Iterator<Item = f64> + use<> {
        let mut rng = parallel::rng(self.duel.seed, id);
        std::iter::repeat_with(move || if rng.bool() { 1.0 } else { -1.0 })
    }

    /// The current parameters, `reach` steps along the signs of pair `id`.
    fn tuning(&self, id: u64, reach: f64) -> Tuning {
        let mut tuning = self.start;
        for (((_, value, step), offset), sign) in tuning
            .parameters()
            .into_iter()
            .zip(&self.steps)
            .zip(self.signs(id))
        {
            *value += ((offset + reach * sign) * f64::from(step)).round() as i32;
        }
        tuning
    }

    fn learn(&mut self, id: u64, halves: usize) {
        let rate = RATE * (1.0 - 0.8 * id as f64 / self.duel.pairs as f64);
        let signs = self.signs(id);
        for (offset, sign) in self.steps.iter_mut().zip(signs) {
            *offset += rate * sign * (halves as f64 - 2.0);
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
    let (mut journal, played) = Journal::open::<(u64, usize)>(path, "gomoku-tuning", settings)?;
    let steps = vec![0.0; player.tuning.clone().parameters().len()];
    let mut offsets = Offsets {
        duel,
        start: player.tuning,
        steps,
    };
    played
        .iter()
        .for_each(|&(id, halves)| offsets.learn(id, halves));
    let done: std::collections::HashSet<u64> = played.iter().map(|&(id, _)| id).collect();
    let pending: Vec<u64> = (0..duel.pairs).filter(|id| !done.contains(id)).collect();

    let offsets = Mutex::new(offsets);
    let lock = || offsets.lock().expect("no thread panics");
    let make_worker = || {
        let mut engines = [(); 2].map(|()| player.engine(duel.nodes));
        move |id| {
            for (engine, reach) in engines.iter_mut().zip([1.0, -1.0]) {
                configure(engine, lock().tuning(id, reach), player.weights.is_some());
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
        let tuning = lock().tuning(0, 0.0);
        on_progress(count, tuning);
        Ok(())
    })?;
    Ok(lock().tuning(0, 0.0))
}
