//! Fitting the networks of all three rules to self-play games.

mod adam;
mod checkpoint;
mod factors;
mod labels;
mod layer;
mod loss;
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

use crate::parallel;
use crate::player::WeightFiles;
use adam::Adam;
use factors::Factors;
pub use loss::Loss;
use loss::Mean;
use network::{Network, Pass};
use row::Row;
use samples::{Data, Sample};
use survey::Survey;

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
    /// `done` of all the run's batches are done.
    Batch {
        /// Counted over all epochs.
        done: usize,
        /// The batches of the whole run.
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
    /// Trains on the games at `paths` and writes the weights to `folder`. A checkpoint there after
    /// each epoch lets the same call resume.
    pub fn run(
        &self,
        paths: &[PathBuf],
        folder: &Path,
        on_progress: &mut dyn FnMut(Progress),
    ) -> Result<WeightFiles> {
        let data = Data::new(&labels::Games::read(paths)?)?;
        let mut model = Model::new(self.start, self.seed);
        model.survey(&data);
        if self.start.is_some() {
            model.revive(self.seed);
            model.survey(&data);
        }
        let mut adam = Adam::new(model.factors.rows.len());
        files::create_folder(folder)?;
        let path = folder.join("checkpoint");
        let start = self.start.map(WeightFiles::checksum);
        let settings = json!({ "games": data.checksum(), "start": start, "epochs": self.epochs, "rate": self.rate.to_string(), "seed": self.seed });
        let epochs_done = checkpoint::load(
            &path,
            &settings,
            [&mut model.factors.rows, adam.moments.as_flattened_mut()],
        )?;

        for epoch in epochs_done..self.epochs {
            let batches = shuffled_batches(&data, parallel::rng(self.seed, 1 + epoch as u64));
            let total = self.epochs * batches.len();
            let mut losses = Mean::default();
            for ((rule, batch), step) in batches.iter().zip(1 + epoch * batches.len()..) {
                model.find_gradient(*rule, batch, &mut losses);
                let rate = self.rate
                    * (step as f32 / WARM_UP_STEPS).min(1.0)
                    * (1.0 - (step - 1) as f32 / total as f32);
                adam.step(
                    step,
                    rate,
                    &mut model.factors.rows,
                    &model.factors.decay,
                    &mut model.gradient,
                );
                model.factors.constrain();
                on_progress(Progress::Batch { done: step, total });
            }
            checkpoint::save(
                &path,
                &settings,
                epoch + 1,
                [&model.factors.rows, adam.moments.as_flattened()],
            )?;
            let held_out = model.loss(&data.held_out);
            on_progress(Progress::Epoch(Epoch {
                epoch: epoch + 1,
                positions: losses.count,
                training: losses.loss(),
                held_out,
            }));
        }
        let weights = WeightFiles(RULES.map(|rule| quantise::to_file(rule, model.assemble(rule))));
        weights.write(folder)?;
        Ok(weights)
    }
}

/// Each batch is of one rule, so that it needs only one network.
fn shuffled_batches(data: &Data, mut rng: fastrand::Rng) -> Vec<(Rule, Vec<&Sample>)> {
    // A step goes over every factor, so with much data it pays to take fewer.
    let size = (data.training.iter().map(Vec::len).sum::<usize>() / 1000).clamp(512, 2048);
    let mut batches = Vec::new();
    for (rule, samples) in RULES.into_iter().zip(&data.training) {
        let mut order: Vec<&Sample> = samples.iter().collect();
        rng.shuffle(&mut order);
        batches.extend(order.chunks(size).map(|batch| (rule, batch.to_vec())));
    }
    rng.shuffle(&mut batches);
    batches
}

/// The starting networks, and the factors that are learned on top of them.
struct Model {
    start: [Network; RULES.len()],
    surveys: [Survey; RULES.len()],
    factors: Factors,
    gradient: Vec<Row>,
    network: Network,
    network_gradient: Network,
}

impl Model {
    fn new(files: Option<&WeightFiles>, seed: u64) -> Self {
        let zeroed = Network::zeroed();
        let mut start = RULES.map(|_| zeroed.clone());
        for (file, network) in files.iter().flat_map(|files| &files.0).zip(&mut start) {
            quantise::from_file(file, network);
        }
        let factors = Factors::new(files.is_none().then_some(&mut parallel::rng(seed, 0)));
        Self {
            start,
            surveys: Default::default(),
            gradient: vec![Row::default(); factors.rows.len()],
            factors,
            network: zeroed.clone(),
            network_gradient: zeroed,
        }
    }

    fn survey(&mut self, data: &Data) {
        self.surveys =
            RULES.map(|rule| Survey::of(self.assemble(rule), &data.training[rule as usize]));
    }

    /// Every rule draws the same numbers, so that a unit starts alike in all, as its factors are shared.
    fn revive(&mut self, seed: u64) {
        for (survey, network) in self.surveys.iter().zip(&mut self.start) {
            survey.revive(network, &mut parallel::rng(seed, 0));
        }
    }

    fn assemble(&mut self, rule: Rule) -> &Network {
        let start = &self.start[rule as usize];
        self.network.0.copy_from_slice(&start.0);
        self.factors.add_to(rule, &mut self.network);
        self.surveys[rule as usize].centre(&mut self.network, start);
        quantise::round_codebook(&mut self.network);
        &self.network
    }

    fn find_gradient(&mut self, rule: Rule, batch: &[&Sample], losses: &mut Mean) {
        self.assemble(rule);
        let mut pass = Pass::default();
        for sample in batch {
            losses.add(self.network.forward(sample, &mut pass));
            self.network
                .backward(sample, &mut pass, &mut self.network_gradient);
        }
        self.surveys[rule as usize].centre_gradient(&mut self.network_gradient);
        self.factors
            .collect(rule, &mut self.network_gradient, &mut self.gradient);
    }

    fn loss(&mut self, samples: &[Vec<Sample>]) -> Loss {
        let (mut losses, mut pass) = (Mean::default(), Pass::default());
        for (rule, samples) in RULES.into_iter().zip(samples) {
            let network = self.assemble(rule);
            samples
                .iter()
                .for_each(|sample| losses.add(network.forward(sample, &mut pass)));
        }
        losses.loss()
    }
}

#[cfg(test)]
mod tests;
