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
