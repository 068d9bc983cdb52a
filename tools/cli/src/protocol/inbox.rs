//! Commands read on a thread of their own, so that a search can be stopped.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use gomoku_ai::monitor::Monitor;

use super::command::{Command, Parser};
use crate::lines;

/// A piped script still gets its answer after its input ends, but an orphan must not search for ever.
const ORPHAN_LIMIT: Duration = Duration::from_secs(60);

pub struct Inbox {
    receiver: Receiver<(Command, Instant)>,
    /// Arrived during a search, and handled in order after it.
    waiting: VecDeque<(Command, Instant)>,
    /// When the time of the command being handled began to run.
    started: Instant,
    /// When the last command other than `INFO` was finished.
    free_since: Instant,
    follows_info: bool,
}

impl Inbox {
    pub fn reading(source: impl Read + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let mut parser = Parser::default();
            lines::read(source)
                .flat_map(|line| parser.feed(&line))
                .try_for_each(|command| sender.send((command, Instant::now())))
        });
        let now = Instant::now();
        Self {
            receiver,
            waiting: VecDeque::new(),
            started: now,
            free_since: now,
            follows_info: false,
        }
    }

    /// Waits for the next command; `None` once the input has ended.
    pub fn next(&mut self) -> Option<Command> {
        if !self.follows_info {
            self.free_since = Instant::now();
        }
        let (command, arrived) = self
            .waiting
            .pop_front()
            .or_else(|| self.receiver.recv().ok())?;
        // A manager's clock runs from when it sent the command, but a script sends many at once.
        self.started = arrived.max(self.free_since);
        self.follows_info = matches!(command, Command::Info(..));
        Some(command)
    }
}

/// Times the latest command, and cancels it when `YXSTOP` or `END` follows.
impl Monitor for Inbox {
    fn elapsed_ms(&mut self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn is_cancelled(&mut self) -> bool {
        let Inbox {
            receiver,
            waiting,
            started,
            ..
        } = self;
        let closed = loop {
            match receiver.try_recv() {
                Ok(arrival) => waiting.push_back(arrival),
                Err(error) => break error == TryRecvError::Disconnected,
            }
        };
        waiting
            .iter()
            .any(|(command, _)| matches!(command, Command::Stop | Command::End))
            || closed && started.elapsed() > ORPHAN_LIMIT
    }
}
