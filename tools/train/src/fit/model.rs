//! All that is learned in one run, and how it makes each rule's network.

use gomoku_ai::board::Rule;
use gomoku_ai::training::RULES;

use super::factors::Factors;
use super::loss::Mean;
use super::network::{Network, Pass};
use super::quantise;
use super::row::Row;
use super::samples::{Sample, Samples};
use super::survey::Survey;
use crate::parallel;
use crate::player::WeightFiles;

/// The starting networks, and the factors that are learned on top of them.
pub struct Model {
    pub start: [Network; RULES.len()],
    surveys: [Survey; RULES.len()],
    pub factors: Factors,
    pub gradient: Vec<Row>,
    network: Network,
    pub network_gradient: Network,
}

impl Model {
    pub fn new(files: Option<&WeightFiles>, seed: u64) -> Self {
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

    pub fn survey(&mut self, samples: &Samples) {
        self.surveys = RULES.map(|rule| Survey::of(self.assemble(rule), &samples[rule as usize]));
    }

    /// Every rule draws the same numbers, so that a unit starts alike in all, as its factors are shared.
    pub fn revive(&mut self, seed: u64) {
        for (survey, network) in self.surveys.iter().zip(&mut self.start) {
            survey.revive(network, &mut parallel::rng(seed, 0));
        }
    }

    pub fn assemble(&mut self, rule: Rule) -> &Network {
        let start = &self.start[rule as usize];
        self.network.0.copy_from_slice(&start.0);
        self.factors.add_to(rule, &mut self.network);
        self.surveys[rule as usize].centre(&mut self.network, start);
        quantise::round_codebook(&mut self.network);
        &self.network
    }

    pub fn find_gradient(&mut self, rule: Rule, batch: &[&Sample], losses: &mut Mean) {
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

    pub fn measure(&mut self, samples: &Samples, losses: &mut Mean) {
        let mut pass = Pass::default();
        for (rule, samples) in RULES.into_iter().zip(samples) {
            let network = self.assemble(rule);
            samples
                .iter()
                .for_each(|sample| losses.add(network.forward(sample, &mut pass)));
        }
    }
}
