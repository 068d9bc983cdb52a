//! A weights file that replaces the built-in network.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku_ai::board::Rule;
use gomoku_ai::eval::Weights;
use gomoku_ai::training;

pub struct WeightsFile {
    path: PathBuf,
    weights: Weights,
    /// Tells one network from another.
    pub checksum: u32,
}

impl WeightsFile {
    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            let bytes = fs::read(path)?;
            anyhow::Ok(Self {
                path: path.to_owned(),
                weights: Weights::from_bytes(&bytes)?,
                checksum: training::checksum(&bytes),
            })
        };
        read().with_context(|| path.display().to_string())
    }

    /// # Errors
    /// Fails if the weights are for another rule, as the engine would then not use them.
    pub fn for_rule(&self, rule: Rule) -> Result<Weights> {
        let (path, own_rule) = (self.path.display(), self.weights.rule());
        ensure!(
            Weights::rule_for(own_rule) == Weights::rule_for(rule),
            "{path} holds weights for {own_rule}, not for {rule}"
        );
        Ok(self.weights.clone())
    }
}
