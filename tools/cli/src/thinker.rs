//! Our engine as a match player: turns a manager's allowances into search limits and a table size.

use std::thread;

use anyhow::{Result, ensure};
use gomoku_ai::board::{Point, Rule};
use gomoku_ai::coach::Coach;
use gomoku_ai::eval::Weights;
use gomoku_ai::game::Game;
use gomoku_ai::monitor::{Monitor, Untimed};
use gomoku_ai::record::parse_game;
use gomoku_ai::search::{Limits, Report};
use gomoku_ai::time_control::{MoveTime, even_share_ms};

use crate::parallel::{MAX_THREADS, ParallelEngine};
use gomoku_ai::monitor::Deadline;

pub const MIB: u64 = 1 << 20;
/// The time for a move when nothing at all limits it.
const DEFAULT_TURN_MS: u64 = 5000;
/// What the process needs besides the table and the helper threads.
const BASE_BYTES: u64 = 15 * MIB;
const HELPER_BYTES: u64 = 2 * MIB;
/// A manager may ask for any size, and an allocation that fails ends the process.
pub const MAX_TABLE_BYTES: u64 = 1024 * MIB;

/// The nodes that fit the limits on a machine a third as fast as most.
pub fn planned_nodes(time_ms: Option<u64>, nodes: Option<u64>) -> u64 {
    const NODES_PER_MS: u64 = 300;
    const WITHOUT_LIMIT: u64 = 10_000_000;
    let by_time = time_ms.map(|ms| ms.saturating_mul(NODES_PER_MS));
    by_time
        .into_iter()
        .chain(nodes)
        .min()
        .unwrap_or(WITHOUT_LIMIT)
}

/// What a player may use. `None` is no limit.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Allowance {
    pub turn_ms: Option<u64>,
    /// The whole game clock.
    pub match_ms: Option<u64>,
    /// What remains of the game clock.
    pub left_ms: Option<u64>,
    /// What the game clock gains after each move.
    pub increment_ms: u64,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub threads: usize,
    pub memory_bytes: Option<u64>,
    /// `None` picks a size to suit the other limits.
    pub table_bytes: Option<u64>,
}

impl Allowance {
    fn limits(&self) -> Limits {
        let turn_ms = self.turn_or_default_ms().map(less_margin);
        let (share_ms, cap_ms) = match self.left_ms {
            Some(left_ms) if self.match_ms.is_some() => {
                let time = MoveTime::new(left_ms, self.increment_ms);
                (Some(time.target_ms), Some(time.limit_ms))
            }
            // Without a game clock, the time left binds this move alone.
            _ => (None, self.left_ms.map(less_margin)),
        };
        let time_ms = turn_ms.into_iter().chain(cap_ms).min();
        let mut limits = Limits::default();
        limits.time_ms = time_ms;
        limits.target_ms = share_ms.filter(|&share| Some(share) < time_ms);
        limits.depth = self.depth;
        limits.nodes = self.nodes;
        limits
    }

    fn turn_or_default_ms(&self) -> Option<u64> {
        let unlimited = self.match_ms.is_none() && self.depth.is_none() && self.nodes.is_none();
        self.turn_ms.or(unlimited.then_some(DEFAULT_TURN_MS))
    }

    /// A table in proportion to the work of a usual move.
    fn suitable_table_bytes(&self) -> u64 {
        let share_ms = self.match_ms.map(|ms| even_share_ms(ms, self.increment_ms));
        let move_ms = self.turn_or_default_ms().into_iter().chain(share_ms).min();
        let by_time = move_ms.map(table_bytes_for);
        let by_nodes = self.nodes.map(|nodes| nodes.saturating_mul(64));
        let bytes = by_time
            .into_iter()
            .chain(by_nodes)
            .min()
            .unwrap_or(32 * MIB);
        bytes
            .clamp(Thinker::FIRST_TABLE_BYTES, 256 * MIB)
            .next_power_of_two()
    }

    /// The table size and thread count that fit the limits, given the table that there is.
    fn resources(&self, present_bytes: u64) -> Result<(u64, usize)> {
        let memory = self.memory_bytes.unwrap_or(u64::MAX);
        let least = BASE_BYTES + MIB;
        ensure!(
            memory >= least,
            "max_memory is {memory} bytes, but the engine needs {least}"
        );
        let wanted_helpers = self.threads.clamp(1, MAX_THREADS) as u64 - 1;
        let helpers = wanted_helpers.min((memory - least) / 2 / HELPER_BYTES);
        let room = memory - BASE_BYTES - helpers * HELPER_BYTES;
        let wanted = self
            .table_bytes
            .unwrap_or_else(|| self.suitable_table_bytes());
        // Managers send their limits on a move's time, and allocating is slow.
        let affordable = self
            .limits()
            .time_ms
            .map_or(u64::MAX, table_bytes_for)
            .max(present_bytes);
        let bytes = wanted.clamp(MIB, MAX_TABLE_BYTES).min(affordable).min(room);
        Ok((bytes, helpers as usize + 1))
    }
}

/// Enough for a search of `ms`, and allocated in a small share of that time.
fn table_bytes_for(ms: u64) -> u64 {
    ms.saturating_mul(MIB / 16)
        .min(MAX_TABLE_BYTES)
        .next_power_of_two()
}

/// Leaves time for the search to notice its deadline and for the reply to cross the pipe.
fn less_margin(ms: u64) -> u64 {
    ms.saturating_sub((3 + ms / 40).min(60))
}

/// Keeps its table from move to move.
pub struct Thinker {
    engine: ParallelEngine,
    table_bytes: u64,
    cores: usize,
}

impl Thinker {
    /// Small enough for any memory limit that may follow, and all that a very fast game needs.
    const FIRST_TABLE_BYTES: u64 = 2 * MIB;

    /// Also has the library build its tables for every rule, so that no move has to wait for that.
    pub fn new() -> Self {
        let table_bytes = Self::FIRST_TABLE_BYTES;
        let mut engine = ParallelEngine::new(table_bytes as usize, 1);
        let mut limits = Limits::default();
        limits.depth = Some(1);
        for rule in Rule::ALL {
            let game = parse_game("h8i9", rule, 15).expect("the moves are legal");
            let _ = engine.search(&game, &limits, &mut Untimed, &mut |_| {});
        }
        let cores = thread::available_parallelism().map_or(usize::MAX, usize::from);
        Self {
            engine,
            table_bytes,
            cores,
        }
    }

    /// The most threads that a search uses.
    pub fn max_threads(&self) -> usize {
        self.cores.min(MAX_THREADS)
    }

    pub fn set_weights(&mut self, weights: Weights) {
        self.engine.set_weights(weights);
    }

    /// Forgets earlier games.
    pub fn clear(&mut self) {
        self.engine.clear();
    }

    /// Allocates for `allowance` now, sparing the next move the wait.
    ///
    /// # Errors
    /// Fails if the memory limit cannot be met.
    pub fn prepare(&mut self, allowance: &Allowance) -> Result<()> {
        let (table_bytes, threads) = allowance.resources(self.table_bytes)?;
        if table_bytes != self.table_bytes {
            self.engine.resize_table(usize::try_from(table_bytes)?);
            self.table_bytes = table_bytes;
        }
        // Threads beyond the cores would keep the one that reads the clock waiting.
        self.engine.set_threads(threads.min(self.cores));
        Ok(())
    }

    /// Searches for the best `lines` moves. `monitor` counts from when the move was asked for.
    pub fn think(
        &mut self,
        game: &Game,
        allowance: &Allowance,
        lines: usize,
        monitor: &mut dyn Monitor,
    ) -> Result<Report> {
        self.think_among(game, allowance, lines, Vec::new(), monitor)
    }

    /// The same among `moves` alone, or among all if there are none.
    pub fn think_among(
        &mut self,
        game: &Game,
        allowance: &Allowance,
        lines: usize,
        moves: Vec<Point>,
        monitor: &mut dyn Monitor,
    ) -> Result<Report> {
        self.prepare(allowance)?;
        let mut limits = allowance.limits();
        limits.moves = moves;
        limits.lines = lines;
        Ok(self.engine.search(game, &limits, monitor, &mut |_| {})?)
    }

    pub fn coach<'a>(&'a mut self, monitor: &'a mut dyn Monitor) -> Coach<'a> {
        Coach::new(self.engine.leader(), monitor)
    }

    /// Lends a coach for work that is planned in nodes, with the nodes and the time of one move.
    pub fn plan<T>(
        &mut self,
        allowance: &Allowance,
        monitor: &mut dyn Monitor,
        work: impl FnOnce(&mut Coach, u64) -> T,
    ) -> T {
        let limits = allowance.limits();
        let time_ms = limits.target_ms.or(limits.time_ms);
        let deadline = &mut Deadline {
            monitor,
            time_ms: time_ms.unwrap_or(u64::MAX),
        };
        work(
            &mut self.coach(deadline),
            planned_nodes(time_ms, limits.nodes),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn per_move(ms: u64) -> Allowance {
        Allowance {
            turn_ms: Some(ms),
            ..Allowance::default()
        }
    }

    #[test]
    fn a_move_uses_nearly_all_of_its_time_but_never_all() {
        for (turn, planned) in [
            (0, 0),
            (2, 0),
            (20, 17),
            (200, 192),
            (1000, 972),
            (30_000, 29_940),
        ] {
            let limits = per_move(turn).limits();
            assert_eq!((limits.time_ms, limits.target_ms), (Some(planned), None));
        }
    }

    #[test]
    fn only_a_move_with_no_limit_at_all_gets_the_default_time() {
        assert_eq!(Allowance::default().limits().time_ms, Some(4940));
        let by_nodes = Allowance {
            nodes: Some(1000),
            ..Allowance::default()
        };
        assert_eq!(by_nodes.limits().time_ms, None);
    }

    #[test]
    fn a_game_clock_lasts_the_longest_game_even_if_every_move_takes_its_limit() {
        for match_ms in [1000, 10_000, 180_000] {
            let mut left = match_ms;
            for _ in 0..22 * 22 / 2 {
                let allowance = Allowance {
                    match_ms: Some(match_ms),
                    left_ms: Some(left),
                    ..per_move(30_000)
                };
                left -= allowance.limits().time_ms.unwrap();
                assert!(left >= gomoku_ai::time_control::RESERVE_MS);
            }
        }
    }

    #[test]
    fn the_tighter_of_move_time_and_game_clock_binds() {
        let plan = |turn, match_ms, left| {
            let limits = Allowance {
                match_ms,
                left_ms: Some(left),
                ..per_move(turn)
            }
            .limits();
            (limits.time_ms, limits.target_ms)
        };
        assert_eq!(plan(1000, Some(180_000), 180_000), (Some(972), None));
        assert_eq!(plan(30_000, Some(180_000), 6150), (Some(1000), Some(300)));
        assert_eq!(plan(30_000, Some(180_000), 0), (Some(0), None));
        assert_eq!(plan(1000, None, 200), (Some(192), None));
    }

    #[test]
    fn an_increment_is_spent_but_never_before_it_is_earned() {
        let plan = |left| {
            let allowance = Allowance {
                match_ms: Some(180_000),
                left_ms: Some(left),
                increment_ms: 2000,
                ..per_move(30_000)
            };
            (allowance.limits().time_ms, allowance.limits().target_ms)
        };
        assert_eq!(plan(60_150), (Some(12_000), Some(5000)));
        assert_eq!(plan(1150), (Some(500), None));
        assert_eq!(plan(0), (Some(0), None));
    }

    #[test]
    fn the_table_grows_with_the_work_of_a_move() {
        let table =
            |allowance: Allowance| allowance.resources(Thinker::FIRST_TABLE_BYTES).unwrap().0 / MIB;
        assert_eq!(
            [20, 200, 1000, u64::MAX].map(|ms| table(per_move(ms))),
            [2, 16, 64, 256]
        );
        assert_eq!(
            table(Allowance {
                nodes: Some(1000),
                ..per_move(60_000)
            }),
            2
        );
    }

    #[test]
    fn a_move_in_a_hurry_keeps_its_table_and_does_not_wait_for_a_larger_one() {
        let short_of_time = Allowance {
            match_ms: Some(180_000),
            left_ms: Some(300),
            ..per_move(30_000)
        };
        let greedy = Allowance {
            table_bytes: Some(u64::MAX),
            ..per_move(20)
        };
        for allowance in [short_of_time, greedy] {
            for present in [2 * MIB, 256 * MIB] {
                assert_eq!(allowance.resources(present).unwrap().0, present);
            }
        }
        let unhurried = Allowance {
            table_bytes: Some(u64::MAX),
            ..per_move(u64::MAX)
        };
        assert_eq!(unhurried.resources(MIB).unwrap().0, MAX_TABLE_BYTES);
    }

    #[test]
    fn table_and_threads_fit_in_the_memory_limit() {
        for memory in [16 * MIB, 20 * MIB, 70 * MIB, 350 * MIB] {
            let allowance = Allowance {
                threads: 64,
                memory_bytes: Some(memory),
                table_bytes: Some(u64::MAX),
                depth: Some(9),
                ..Allowance::default()
            };
            let (table, threads) = allowance.resources(Thinker::FIRST_TABLE_BYTES).unwrap();
            assert!(table >= MIB);
            assert_eq!(
                BASE_BYTES + table + (threads as u64 - 1) * HELPER_BYTES,
                memory
            );
        }
        assert!(
            Allowance {
                memory_bytes: Some(MIB),
                ..Allowance::default()
            }
            .resources(Thinker::FIRST_TABLE_BYTES)
            .is_err()
        );
    }
}
