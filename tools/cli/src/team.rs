//! One search on several threads that share a table.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use gomoku_ai::eval::Weights;
use gomoku_ai::game::Game;
use gomoku_ai::monitor::Monitor;
use gomoku_ai::search::{Engine, Limits, Report, SearchError};

pub const MAX_THREADS: usize = 256;

/// An engine that decides, and helpers that search the same position to fill its table.
pub struct Team {
    leader: Engine,
    helpers: Vec<Engine>,
    weights: Option<Weights>,
}

impl Team {
    pub fn new(table_bytes: usize, threads: usize) -> Self {
        let mut team = Self {
            leader: Engine::new(table_bytes),
            helpers: Vec::new(),
            weights: None,
        };
        team.set_threads(threads);
        team
    }

    /// Changes the number of threads and keeps the table.
    pub fn set_threads(&mut self, threads: usize) {
        let helpers = threads.clamp(1, MAX_THREADS) - 1;
        self.helpers.resize_with(helpers, || self.leader.helper());
    }

    /// Replaces the table with an empty one.
    pub fn resize_table(&mut self, table_bytes: usize) {
        let threads = self.helpers.len() + 1;
        // The old table goes first: both together might pass a memory limit.
        self.helpers.clear();
        self.leader = Engine::new(0);
        self.leader = Engine::new(table_bytes);
        if let Some(weights) = &self.weights {
            self.leader.set_weights(weights.clone());
        }
        self.set_threads(threads);
    }

    /// Uses `weights` in place of the built-in ones of their rule.
    pub fn set_weights(&mut self, weights: Weights) {
        self.leader.set_weights(weights.clone());
        self.weights = Some(weights);
        self.renew_helpers();
    }

    /// Forgets everything that earlier searches learned.
    pub fn clear(&mut self) {
        self.leader.clear();
        self.renew_helpers();
    }

    fn renew_helpers(&mut self) {
        self.helpers.fill_with(|| self.leader.helper());
    }

    /// The engine that decides, for work on one thread.
    pub fn leader(&mut self) -> &mut Engine {
        &mut self.leader
    }

    /// As [`Engine::search`]. The node limit and the final count are totals over all threads.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        monitor: &mut dyn Monitor,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, SearchError> {
        let threads = self.helpers.len() as u64 + 1;
        let mut limits = limits.clone();
        limits.nodes = limits.nodes.map(|nodes| nodes.div_ceil(threads));
        let mut helper_limits = limits.clone();
        helper_limits.depth = None;
        let done = AtomicBool::new(false);
        thread::scope(|scope| {
            let stop_helpers = SetOnDrop(&done);
            // A thread that the system refuses is only a helper fewer.
            let running: Vec<_> = (self.helpers.iter_mut())
                .filter_map(|helper| {
                    let help =
                        || helper.search(game, &helper_limits, &mut Until(&done), &mut |_| {});
                    thread::Builder::new().spawn_scoped(scope, help).ok()
                })
                .collect();
            let mut report = self.leader.search(game, &limits, monitor, on_progress)?;
            drop(stop_helpers);
            for helper in running {
                report.nodes += helper.join().expect("a search thread panicked")?.nodes;
            }
            Ok(report)
        })
    }
}

/// Stops the helpers however the leader's search ends, so that the scope can close.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// A helper has no clock of its own: it runs until the flag is set.
struct Until<'a>(&'a AtomicBool);

impl Monitor for Until<'_> {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }

    fn is_cancelled(&mut self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
