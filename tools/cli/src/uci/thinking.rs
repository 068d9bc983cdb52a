//! The conversation while a search runs.

use std::time::{Duration, Instant};

use chess_ai::search::{Monitor, Report};

use super::command::Verb;
use super::go::Go;
use super::inbox::Inbox;
use crate::output::print;

/// A piped script still gets its answer after its input ends, but an orphan must not search for ever.
const ORPHAN_LIMIT: Duration = Duration::from_secs(60);

pub struct Thinking<'a> {
    inbox: &'a mut Inbox,
    go: &'a Go,
    started: Instant,
    is_pondering: bool,
    /// Set when the output fails. The error is met again when the move is written.
    is_unheard: bool,
}

impl<'a> Thinking<'a> {
    pub fn new(inbox: &'a mut Inbox, go: &'a Go) -> Self {
        Self {
            inbox,
            go,
            started: Instant::now(),
            is_pondering: go.is_pondering,
            is_unheard: false,
        }
    }

    /// Returns when the move may be given. A search that ends by itself may still have to wait.
    pub fn wait_for_turn(&mut self) {
        while !self.listen() && (self.go.is_infinite || self.is_pondering) {
            self.inbox.wait();
        }
    }

    /// Answers what cannot wait, and tells whether to stop.
    fn listen(&mut self) -> bool {
        let inbox = &mut *self.inbox;
        inbox.collect();
        while inbox.take(Verb::IsReady) {
            self.is_unheard |= print("readyok").is_err();
        }
        if self.is_pondering && inbox.take(Verb::PonderHit) {
            (self.is_pondering, self.started) = (false, Instant::now());
        }
        let is_endless = self.is_pondering || self.go.is_infinite || self.go.is_unlimited();
        self.is_unheard
            || inbox.holds(Verb::Stop)
            || inbox.holds(Verb::Quit)
            || is_endless && (inbox.is_closed || inbox.holds(Verb::Go))
            || inbox.is_closed && self.started.elapsed() > ORPHAN_LIMIT
    }
}

impl Monitor for Thinking<'_> {
    fn elapsed_ms(&mut self) -> u64 {
        if self.is_pondering {
            return 0;
        }
        self.started.elapsed().as_millis() as u64
    }

    fn should_stop(&mut self, _nodes: u64) -> bool {
        self.listen()
    }

    fn progress(&mut self, report: &Report) {
        self.is_unheard |= print(info(report)).is_err();
    }
}

/// A report as an `info` line.
pub fn info(report: &Report) -> String {
    let score = match report.mate_in {
        Some(moves) => format!("mate {moves}"),
        None => format!("cp {}", report.score),
    };
    let (depth, nodes, time) = (report.depth, report.nodes, report.time_ms);
    let (speed, line) = (nodes * 1000 / time.max(1), report.line.join(" "));
    format!("info depth {depth} score {score} nodes {nodes} nps {speed} time {time} pv {line}")
}
