//! Choosing a move, alone or as one of several workers.

mod compare;
mod correction;
mod exchange;
mod history;
mod monitor;
mod negamax;
mod order;
mod quiescence;
mod report;
mod root;
mod score;
mod selective;
mod table;
mod tree;

use cozy_chess::Move;
use serde::Deserialize;

use crate::Error;
use crate::eval::{Evaluator, Weights};
use crate::game::Game;
pub use compare::{Comparison, compare};
use correction::Correction;
use history::History;
use monitor::Meter;
pub use monitor::{Monitor, Untimed};
pub use report::{Candidate, Report, merge};
use root::Root;
use table::Table;
use tree::Tree;

/// The last depth of a search that nothing else stops.
pub const MAX_DEPTH: u32 = 64;

/// One worker's place among those that share the root's moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Shard {
    /// From 0.
    pub index: usize,
    /// How many workers there are.
    pub count: usize,
}

/// When to stop, and what to search. The default goes on until it is stopped or settled.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Limits {
    /// Stop as soon as this much time has passed.
    pub time_ms: Option<u64>,
    /// Start no new depth after about this much time: less if the best move holds, more if not.
    pub target_ms: Option<u64>,
    /// The last depth to search, in plies.
    pub depth: Option<u32>,
    /// Stop after this many nodes.
    pub nodes: Option<u64>,
    /// The moves to choose among; empty for all.
    pub moves: Vec<Move>,
    /// This worker's share of them.
    pub shard: Shard,
    /// Whether to score every move for [`Report::candidates`].
    pub heatmap: bool,
    /// The most centipawns that chance adds to each move's score.
    pub noise: u16,
    /// Fixes that chance.
    pub seed: u64,
}

/// A searcher, with what it remembers from one move to the next.
pub struct Engine {
    evaluator: Evaluator,
    correction: Correction,
    table: Table,
    history: History,
}

impl Engine {
    /// An engine with the tuned weights, and a table of this size.
    pub fn new(table_megabytes: usize) -> Self {
        Self::with_weights(table_megabytes, &Weights::default())
    }

    /// An engine with other weights.
    pub fn with_weights(table_megabytes: usize, weights: &Weights) -> Self {
        Self {
            evaluator: Evaluator::new(weights),
            correction: Correction::new(),
            table: Table::new(table_megabytes),
            history: History::new(),
        }
    }

    /// Forgets earlier searches, so that the next one depends on its arguments alone.
    pub fn clear(&mut self) {
        self.table.clear();
        self.history = History::new();
        self.correction = Correction::new();
    }

    /// Finds the best move. A draw that could be claimed does not stop it.
    ///
    /// # Errors
    /// Fails if there is no legal move to choose.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        monitor: &mut dyn Monitor,
    ) -> Result<Report, Error> {
        self.table.start_search();
        let tree = Tree::new(self, game, Meter::new(monitor, limits));
        Ok(Root::new(tree, game.board(), limits)?.deepen())
    }
}
