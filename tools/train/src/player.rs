//! Who plays: an evaluation and a setting of the search.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gomoku_ai::board::{Point, Rule};
use gomoku_ai::eval::Weights;
use gomoku_ai::search::Engine;
use gomoku_ai::training::{self, RULES, Tuning, UNITS_PER_NAT};
use gomoku_files::files;

use crate::budget::Budget;

/// A weights file for each rule, in the order of [`RULES`].
#[derive(Clone, PartialEq, Eq)]
pub struct WeightFiles(pub(crate) [Vec<u8>; RULES.len()]);

impl WeightFiles {
    /// The weights that ship with the engine.
    pub fn built_in() -> Self {
        Self(RULES.map(|rule| training::built_in_file(rule).to_vec()))
    }

    /// `freestyle.bin`, `standard.bin`, `renju.bin` and `caro.bin` in `folder`.
    pub fn paths(folder: &Path) -> [PathBuf; RULES.len()] {
        RULES.map(|rule| folder.join(format!("{rule}.bin")))
    }

    /// Reads the files of [`WeightFiles::paths`]. A folder with no network for Caro gets the shipped one.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut set = Self::built_in();
        for ((rule, path), bytes) in RULES.into_iter().zip(Self::paths(folder)).zip(&mut set.0) {
            if rule == Rule::Caro && !path.exists() {
                continue;
            }
            *bytes = files::read(&path)?;
            let weights = Weights::from_bytes(bytes)
                .with_context(|| format!("cannot use {}", path.display()))?;
            ensure!(
                weights.rule() == rule,
                "{} holds weights for {}",
                path.display(),
                weights.rule()
            );
        }
        Ok(set)
    }

    pub(crate) fn write(&self, folder: &Path) -> Result<()> {
        let paths = Self::paths(folder);
        paths
            .iter()
            .zip(&self.0)
            .try_for_each(|(path, bytes)| files::replace(path, bytes))
    }

    /// Tells sets apart. Each file ends in its own checksum, which a CRC of the whole would cancel.
    pub(crate) fn checksum(&self) -> u32 {
        crc32fast::hash(&self.0.each_ref().map(|file| training::body(file)).concat())
    }
}

/// An evaluation and a setting of the search.
#[derive(Clone)]
pub struct Player {
    /// `None` evaluates by the pattern tables.
    pub weights: Option<WeightFiles>,
    /// The search's parameters.
    pub tuning: Tuning,
}

impl Player {
    /// A player with the shipped parameters.
    pub fn new(weights: Option<WeightFiles>) -> Self {
        Self {
            weights,
            tuning: Tuning::default(),
        }
    }

    /// Changes the parameter `name`.
    pub fn set(&mut self, name: &str, value: i32) -> Result<()> {
        let mut parameters = self.tuning.parameters();
        let names: Vec<_> = parameters.iter().map(|(name, ..)| *name).collect();
        let found = parameters.iter_mut().find(|(known, ..)| *known == name);
        *found
            .with_context(|| {
                format!(
                    "no parameter is called {name:?}; there are {}",
                    names.join(", ")
                )
            })?
            .1 = value;
        Ok(())
    }

    /// An engine with a table to suit `budget`.
    pub(crate) fn engine(&self, budget: Budget) -> Engine {
        let mut engine = Engine::new(budget.table_bytes());
        for file in self.weights.iter().flat_map(|files| &files.0) {
            engine.set_weights(
                Weights::from_bytes(file).expect("the files were checked when they were read"),
            );
        }
        training::configure(&mut engine, self.tuning, self.weights.is_some());
        engine
    }

    /// What a journal keeps, to refuse another player.
    pub(crate) fn identity(&self) -> String {
        let weights = self
            .weights
            .as_ref()
            .map_or("shapes".into(), |files| format!("{:08x}", files.checksum()));
        format!(
            "{weights}-{:08x}",
            crc32fast::hash(format!("{:?}", self.tuning).as_bytes())
        )
    }
}

/// A move drawn by its policy: the one with the largest logit after Gumbel noise is added.
pub(crate) fn draw_move(
    policy: Vec<(Point, i32)>,
    temperature: f32,
    rng: &mut Rng,
) -> Option<Point> {
    let mut noise = || -(-rng.f32().ln()).ln() * temperature * UNITS_PER_NAT as f32;
    let drawn = policy
        .into_iter()
        .max_by_key(|&(_, units)| units.saturating_add(noise() as i32));
    drawn.map(|(point, _)| point)
}
