//! Wall-clock time for the library, which reads no clock itself.

use std::time::Instant;

use gomoku_ai::monitor::Monitor;

/// Counts from its creation and never cancels.
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }
}

impl Monitor for Stopwatch {
    fn elapsed_ms(&mut self) -> u64 {
        self.0.elapsed().as_millis() as u64
    }
}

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
