//! One search on several threads that share a table.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use gomoku_ai::eval::Weights;
use gomoku_ai::game::Game;
use gomoku_ai::monitor::Monitor;
use gomoku_ai::search::merge::{Summary, best_informed};
use gomoku_ai::search::{Engine, Limits, Report, SearchError};

pub const MAX_THREADS: usize = 256;

/// An engine that keeps the time, and helpers that search the same position with its table.
pub struct ParallelEngine {
    leader: Engine,
    helpers: Vec<Engine>,
    weights: Option<Weights>,
}

impl ParallelEngine {
    pub fn new(table_bytes: usize, threads: usize) -> Self {
        let mut engine = Self {
            leader: Engine::new(table_bytes),
            helpers: Vec::new(),
            weights: None,
        };
        engine.set_threads(threads);
        engine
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

    /// The first engine, for work on one thread.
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
            let lead = self.leader.search(game, &limits, monitor, on_progress)?;
            drop(stop_helpers);
            let reports = running
                .into_iter()
                .map(|helper| helper.join().expect("a search thread panicked"));
            let helped: Vec<_> = reports.collect::<Result<_, _>>()?;
            Ok(merge(&lead, &helped, limits.depth))
        })
    }
}

/// The best-informed report within `max_depth`, with the leader's time and heatmap and all nodes.
fn merge(lead: &Report, helped: &[Report], max_depth: Option<u32>) -> Report {
    let all: Vec<_> = [lead].into_iter().chain(helped).collect();
    let summaries: Vec<_> = all.iter().map(|&report| Summary::from(report)).collect();
    let mut merged = all[best_informed(&summaries, max_depth)].clone();
    merged.nodes = all.iter().map(|report| report.nodes).sum();
    merged.time_ms = lead.time_ms;
    merged.heatmap.clone_from(&lead.heatmap);
    merged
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

#[cfg(test)]
mod tests {
    use gomoku_ai::board::Rule;
    use gomoku_ai::monitor::Untimed;
    use gomoku_ai::record::parse_game;

    use super::*;

    fn search(moves: &str, depth: u32) -> Report {
        let game = parse_game(moves, Rule::Freestyle, 15).unwrap();
        let mut limits = Limits::default();
        limits.depth = Some(depth);
        limits.heatmap = true;
        let report = Engine::new(1 << 16).search(&game, &limits, &mut Untimed, &mut |_| {});
        report.unwrap()
    }

    /// A report, and one of another move that is a ply deeper.
    fn rivals() -> (Report, Report) {
        let lead = search("h8i9", 3);
        let mut deeper = search("h8i9", 4);
        deeper.best = lead.root_moves[1];
        deeper.heatmap.clear();
        (lead, deeper)
    }

    #[test]
    fn a_deeper_helper_is_followed_within_the_depth_limit() {
        let (lead, deeper) = rivals();
        let helped = std::slice::from_ref(&deeper);
        let merged = merge(&lead, helped, None);
        assert_eq!((merged.best, merged.depth), (deeper.best, 4));
        assert_eq!(merged.nodes, lead.nodes + deeper.nodes);
        assert!(!merged.heatmap.is_empty());
        assert_eq!(merge(&lead, helped, Some(3)).best, lead.best);
    }

    #[test]
    fn a_proof_counts_for_more_than_depth() {
        let (mut lead, deeper) = rivals();
        let mut winner = lead.clone();
        (winner.score, winner.depth) = (search("h8a1i8a3j8a5", 1).score, 1);
        let helped = [winner, deeper];
        assert_eq!(merge(&lead, &helped, None).win_in(), Some(3));

        lead.root_moves.remove(1);
        assert_eq!(merge(&lead, &helped[1..], None).best, lead.best);
        lead.settled = true;
        assert_eq!(merge(&lead, &helped, None).score, lead.score);
    }
}
