//! What every search of a run shares: its weights, and the signal to give up.

use std::sync::atomic::{AtomicBool, Ordering};

use gomoku_ai::eval::Weights;
use gomoku_ai::monitor::Monitor;
use gomoku_ai::search::Engine;

use crate::clock::Stopwatch;

pub struct Searcher<'a> {
    weights: Option<&'a Weights>,
    is_cancelled: AtomicBool,
}

impl<'a> Searcher<'a> {
    pub fn new(weights: Option<&'a Weights>) -> Self {
        Self {
            weights,
            is_cancelled: AtomicBool::new(false),
        }
    }

    /// An engine that remembers nothing, with a table to suit a search of `nodes`.
    pub fn engine(&self, nodes: u64) -> Engine {
        let mut engine = Engine::new(nodes.saturating_mul(16).clamp(1 << 18, 128 << 20) as usize);
        if let Some(weights) = self.weights {
            engine.set_weights(weights.clone());
        }
        engine
    }

    /// A clock that starts now, and stops its search after [`Searcher::cancel`].
    pub fn monitor(&self) -> impl Monitor {
        Watch {
            clock: Stopwatch::start(),
            is_cancelled: &self.is_cancelled,
        }
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}

struct Watch<'a> {
    clock: Stopwatch,
    is_cancelled: &'a AtomicBool,
}

impl Monitor for Watch<'_> {
    fn elapsed_ms(&mut self) -> u64 {
        self.clock.elapsed_ms()
    }

    fn is_cancelled(&mut self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}
