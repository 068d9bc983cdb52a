//! How long work learns the time, and that it should stop.

use std::mem::replace;

/// The caller's clock and stop switch. Both are read about once in a thousand nodes.
pub trait Monitor {
    /// Milliseconds since the work was asked for. Time limits are measured against it.
    fn elapsed_ms(&mut self) -> u64;

    /// Whether to stop now with the best answer so far.
    fn is_cancelled(&mut self) -> bool {
        false
    }
}

/// A monitor whose clock stands still, for work that is limited by depth or nodes.
#[derive(Debug, Clone, Copy, Default)]
pub struct Untimed;

impl Monitor for Untimed {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }
}

/// Cancels work that has no time limit of its own.
#[doc(hidden)]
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

/// Counts nodes against a node limit, a time limit and the stop switch.
pub(crate) struct Meter<'a> {
    monitor: &'a mut dyn Monitor,
    time_limit_ms: u64,
    node_limit: u64,
    nodes: u64,
    /// The node count at which the limits are next looked at.
    next_check: u64,
    stopped: bool,
    /// Whether the time has run out or the stop switch has been seen.
    interrupted: bool,
}

/// A meter's count, while it meters other work.
pub(crate) struct Count {
    node_limit: u64,
    nodes: u64,
    next_check: u64,
    stopped: bool,
}

impl<'a> Meter<'a> {
    const NODES_PER_CHECK: u64 = 512;

    pub fn new(monitor: &'a mut dyn Monitor, time_ms: Option<u64>, nodes: Option<u64>) -> Self {
        Self {
            monitor,
            time_limit_ms: time_ms.unwrap_or(u64::MAX),
            node_limit: nodes.unwrap_or(u64::MAX),
            nodes: 0,
            next_check: 0,
            stopped: false,
            interrupted: false,
        }
    }

    /// Lets the work run to at least this many nodes, whatever the limits and the stop switch say.
    pub fn guarantee(&mut self, nodes: u64) {
        self.next_check = nodes;
    }

    /// Lowers the node limit.
    pub fn limit_nodes(&mut self, nodes: u64) {
        self.node_limit = self.node_limit.min(nodes);
    }

    /// Starts a count from zero for other work, even if the meter has stopped. That work gets
    /// `guaranteed` nodes in any case, and up to `nodes` while the time and the stop switch allow.
    pub fn set_aside(&mut self, guaranteed: u64, nodes: u64) -> Count {
        Count {
            node_limit: replace(&mut self.node_limit, nodes),
            nodes: replace(&mut self.nodes, 0),
            next_check: replace(&mut self.next_check, guaranteed),
            stopped: replace(&mut self.stopped, false),
        }
    }

    /// Returns to a count that was set aside.
    pub fn resume(&mut self, count: Count) {
        (self.node_limit, self.nodes) = (count.node_limit, count.nodes);
        (self.next_check, self.stopped) = (count.next_check, count.stopped);
    }

    /// Counts a node and tells whether to stop. Once true, it stays true for this count.
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check();
        }
        self.stopped
    }

    #[cold]
    fn check(&mut self) {
        self.next_check = (self.nodes + Self::NODES_PER_CHECK).min(self.node_limit);
        self.interrupted = self.interrupted
            || self.elapsed_ms() >= self.time_limit_ms
            || self.monitor.is_cancelled();
        self.stopped = self.stopped || self.interrupted || self.nodes >= self.node_limit;
    }

    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn elapsed_ms(&mut self) -> u64 {
        self.monitor.elapsed_ms()
    }
}
