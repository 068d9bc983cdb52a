//! Fitting the networks of all the rules to self-play games.

mod adam;
mod checkpoint;
mod factors;
mod layer;
mod loss;
mod model;
mod network;
pub mod patterns;
mod quantise;
mod row;
mod samples;
mod survey;
mod swing;

use std::path::{Path, PathBuf};

use anyhow::Result;
use gomoku_ai::board::Rule;
use gomoku_ai::training::RULES;
use gomoku_files::files;
use serde_json::json;

use crate::data::games::{self, Games};
use crate::parallel;
use crate::player::WeightFiles;
use adam::Adam;
use checkpoint::Place;
pub use loss::Loss;
use loss::Mean;
use model::Model;
use samples::{Encoder, Sample, Samples};

/// As many positions as this many games have are in memory together, and are shuffled among each
/// other.
const GAMES_PER_CHUNK: usize = 4096;
/// An epoch goes through the games up to this often, and each sweep takes its share of their
/// positions. Given all of a game at once, the network learns its result by heart.
const MAX_SWEEPS: usize = 7;
const CHUNKS_PER_CHECKPOINT: usize = 64;
const WARM_UP_STEPS: f32 = 100.0;

/// One run of training. With the same games, it gives the same weights.
pub struct Training<'a> {
    /// The weights to go on from; `None` starts from random ones.
    pub start: Option<&'a WeightFiles>,
    /// Passes over the games.
    pub epochs: usize,
    /// The learning rate at its peak. It falls to zero by the end.
    pub rate: f32,
    /// Decides the random start and the order of positions.
    pub seed: u64,
}

/// What a run has to tell.
#[derive(Debug, Clone, Copy)]
pub enum Progress {
    /// `done` of all the run's positions are done.
    Positions {
        /// Counted over all epochs.
        done: usize,
        /// The positions of the whole run.
        total: usize,
    },
    /// An epoch is done and saved.
    Epoch(Epoch),
}

/// The losses after an epoch.
#[derive(Debug, Clone, Copy, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Epoch {
    /// From 1.
    pub epoch: usize,
    /// Positions trained on.
    pub positions: usize,
    /// The mean over the epoch.
    pub training: Loss,
    /// On games that were not trained on.
    pub held_out: Loss,
}

impl Training<'_> {
    /// Trains on the games at `paths` and writes the weights to `folder`. A checkpoint there lets
    /// the same call resume.
    pub fn run(
        &self,
        paths: &[PathBuf],
        folder: &Path,
        on_progress: &mut dyn FnMut(Progress),
    ) -> Result<WeightFiles> {
        let (games, encoder) = (Games::index(paths)?, Encoder::new());
        let mut model = self.first_model(&games, &encoder)?;
        let mut adam = Adam::new(model.factors.rows.len());
        files::create_folder(folder)?;
        let path = folder.join("checkpoint");
        let start = self.start.map(WeightFiles::checksum);
        let settings = json!({ "games": games.checksum(), "start": start, "epochs": self.epochs, "rate": self.rate.to_string(), "seed": self.seed });
        let state = [&mut model.factors.rows, adam.moments.as_flattened_mut()];
        let mut place = checkpoint::load(&path, &settings, state)?;
        let save = |place: &Place, model: &Model, adam: &Adam| {
            let state = [&model.factors.rows, adam.moments.as_flattened()];
            checkpoint::save(&path, &settings, place, state)
        };

        let positions = games::positions(&games.training);
        let total = self.epochs * positions;
        // A step goes over every factor, so with much data it pays to take fewer.
        let batch_size = (positions / 1000).clamp(512, 2048);
        // With an odd number, each sweep has both sides' moves.
        let sweeps = (games.training.len().div_ceil(GAMES_PER_CHUNK) | 1).min(MAX_SWEEPS);
        while place.epochs < self.epochs {
            let mut rng = parallel::rng(self.seed, 1 + place.epochs as u64);
            let mut order = games.training.clone();
            rng.shuffle(&mut order);
            let seed = rng.u64(..);
            let chunks = (0..sweeps).flat_map(|sweep| {
                let chunks = order.chunks(sweeps * GAMES_PER_CHUNK);
                chunks.map(move |chunk| (sweep, chunk))
            });
            for (sweep, chunk) in chunks.skip(place.chunks) {
                let samples = encoder.samples(&games, chunk, |index| index % sweeps == sweep)?;
                let rng = parallel::rng(seed, place.chunks as u64);
                for (rule, batch) in shuffled_batches(&samples, batch_size, rng) {
                    let done = place.epochs * positions + place.losses.count;
                    on_progress(Progress::Positions { done, total });
                    place.steps += 1;
                    let warmth = (place.steps as f32 / WARM_UP_STEPS).min(1.0);
                    let rate = self.rate * warmth * (1.0 - done as f32 / total as f32);
                    model.find_gradient(rule, &batch, &mut place.losses);
                    let Model {
                        factors, gradient, ..
                    } = &mut model;
                    adam.step(
                        place.steps,
                        rate,
                        &mut factors.rows,
                        &factors.decay,
                        gradient,
                    );
                    factors.constrain();
                }
                place.chunks += 1;
                if place.chunks.is_multiple_of(CHUNKS_PER_CHECKPOINT) {
                    save(&place, &model, &adam)?;
                }
            }
            let losses = place.end_epoch();
            save(&place, &model, &adam)?;
            let mut held_out = Mean::default();
            for chunk in games.held_out.chunks(GAMES_PER_CHUNK) {
                model.measure(&encoder.samples(&games, chunk, |_| true)?, &mut held_out);
            }
            on_progress(Progress::Epoch(Epoch {
                epoch: place.epochs,
                positions: losses.count,
                training: losses.loss(),
                held_out: held_out.loss(),
            }));
        }
        let weights = WeightFiles(RULES.map(|rule| quantise::to_file(rule, model.assemble(rule))));
        weights.write(folder)?;
        Ok(weights)
    }

    /// The model before the first step, surveyed on games from all over the set.
    fn first_model(&self, games: &Games, encoder: &Encoder) -> Result<Model> {
        let mut entries = games.training.clone();
        parallel::rng(self.seed, 0).shuffle(&mut entries);
        entries.truncate(GAMES_PER_CHUNK);
        let samples = encoder.samples(games, &entries, |_| true)?;
        let mut model = Model::new(self.start, self.seed);
        model.survey(&samples);
        if self.start.is_some() {
            model.revive(self.seed);
            model.survey(&samples);
        }
        Ok(model)
    }
}

/// Each batch is for one network.
fn shuffled_batches(
    samples: &Samples,
    size: usize,
    mut rng: fastrand::Rng,
) -> Vec<(Rule, Vec<&Sample>)> {
    let mut batches = Vec::new();
    for (rule, samples) in RULES.into_iter().zip(samples) {
        let mut order: Vec<&Sample> = samples.iter().collect();
        rng.shuffle(&mut order);
        batches.extend(order.chunks(size).map(|batch| (rule, batch.to_vec())));
    }
    rng.shuffle(&mut batches);
    batches
}

#[cfg(test)]
mod tests;
