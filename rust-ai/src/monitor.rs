//! How long work learns the time, and that it should stop.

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

/// Counts nodes against a node limit, a time limit and the stop switch.
pub(crate) struct Meter<'a> {
    monitor: &'a mut dyn Monitor,
    time_limit_ms: u64,
    node_limit: u64,
    nodes: u64,
    /// The node count at which the limits are next looked at.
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
    fn check(&mut self) {
        self.next_check = (self.nodes + Self::NODES_PER_CHECK).min(self.node_limit);
        self.stopped = self.stopped
            || self.nodes >= self.node_limit
            || self.elapsed_ms() >= self.time_limit_ms
            || self.monitor.is_cancelled();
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
