//! How a search learns the time and that it should stop.

use super::{Limits, Report};

/// The caller's clock, stop switch and display.
pub trait Monitor {
    /// Milliseconds since the search was asked for.
    fn elapsed_ms(&mut self) -> u64;

    /// Whether to stop now with the best move so far. It is asked about once in a thousand nodes.
    fn should_stop(&mut self, _nodes: u64) -> bool {
        false
    }

    /// Hears of each depth that is finished.
    fn progress(&mut self, _report: &Report) {}
}

/// A monitor whose clock stands still, for a search that is limited by depth or nodes.
pub struct Untimed;

impl Monitor for Untimed {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }
}

/// Counts nodes against the limits and the stop switch.
pub(super) struct Meter<'a> {
    pub monitor: &'a mut dyn Monitor,
    pub nodes: u64,
    pub stopped: bool,
    time_limit_ms: u64,
    node_limit: u64,
    next_check: u64,
}

impl<'a> Meter<'a> {
    const NODES_PER_CHECK: u64 = 1024;
    /// The first depth may take this many nodes past any limit, so that the move is a sensible one.
    const FIRST_DEPTH_NODES: u64 = 20_000;

    pub fn new(monitor: &'a mut dyn Monitor, limits: &Limits) -> Self {
        Self {
            monitor,
            nodes: 0,
            stopped: false,
            time_limit_ms: limits.time_ms.unwrap_or(u64::MAX),
            node_limit: limits.nodes.unwrap_or(u64::MAX),
            next_check: Self::FIRST_DEPTH_NODES,
        }
    }

    /// Counts a node and tells whether to stop. Once true, it stays true.
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check();
        }
        self.stopped
    }

    #[cold]
    pub fn check(&mut self) {
        self.next_check = (self.nodes + Self::NODES_PER_CHECK).min(self.node_limit);
        self.stopped = self.stopped
            || self.nodes >= self.node_limit
            || self.monitor.elapsed_ms() >= self.time_limit_ms
            || self.monitor.should_stop(self.nodes);
    }
}
