//! Wall-clock time for the library, which reads no clock itself.

use gomoku_ai::monitor::Monitor;
pub use gomoku_train::budget::Stopwatch;

/// Cancels work that has no time limit of its own.
pub struct Deadline<'a> {
    pub monitor: &'a mut dyn Monitor,
    pub time_ms: u64,
}

impl Monitor for Deadline<'_> {
    fn elapsed_ms(&mut self) -> u64 {
        self.monitor.elapsed_ms()
    }

    fn is_cancelled(&mut self) -> bool {
        self.elapsed_ms() >= self.time_ms || self.monitor.is_cancelled()
    }
}
