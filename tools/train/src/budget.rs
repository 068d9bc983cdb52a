//! How long a player thinks about each move.

use std::fmt;
use std::time::Instant;

use gomoku_ai::game::Game;
use gomoku_ai::monitor::Monitor;
use gomoku_ai::search::{Engine, Limits, Report};

/// The limit of one search.
#[derive(Debug, Clone, Copy)]
pub enum Budget {
    /// The same games on every machine, but a cheap node counts as much as a dear one.
    Nodes(u64),
    /// What players get, and so the measure for a change in the kinds of node searched.
    Millis(u64),
}

impl Budget {
    /// Roughly, to size the table.
    const NODES_PER_MS: u64 = 1_000;

    /// Searches an unfinished game.
    pub(crate) fn think(self, engine: &mut Engine, game: &Game) -> Report {
        let mut limits = Limits::default();
        match self {
            Self::Nodes(nodes) => limits.nodes = Some(nodes),
            Self::Millis(ms) => limits.time_ms = Some(ms),
        }
        engine
            .search(game, &limits, &mut Stopwatch::start(), &mut |_| {})
            .expect("the game is not over")
    }

    /// The size of a table that is cleared for every game.
    pub(crate) fn table_bytes(self) -> usize {
        let nodes = match self {
            Self::Nodes(nodes) => nodes,
            Self::Millis(ms) => ms.saturating_mul(Self::NODES_PER_MS),
        };
        (nodes.min(1 << 20) as usize * 64).max(1 << 18)
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nodes(nodes) => write!(out, "{nodes} nodes"),
            Self::Millis(ms) => write!(out, "{ms} ms"),
        }
    }
}

/// Wall-clock time for the engine, which reads no clock itself. It never cancels.
pub struct Stopwatch(Instant);

impl Stopwatch {
    /// Counts from now.
    pub fn start() -> Self {
        Self(Instant::now())
    }
}

impl Monitor for Stopwatch {
    fn elapsed_ms(&mut self) -> u64 {
        self.0.elapsed().as_millis() as u64
    }
}
