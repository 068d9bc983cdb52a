//! Commands read on a thread of their own, so that a search can hear them.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use super::command::{Command, Verb};
use crate::lines;

pub struct Inbox {
    receiver: Receiver<Command>,
    /// Arrived during a search, and handled in order after it.
    waiting: VecDeque<Command>,
    pub is_closed: bool,
}

impl Inbox {
    pub fn reading(source: impl Read + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            lines::read(source).try_for_each(|line| sender.send(Command::parse(&line)))
        });
        Self {
            receiver,
            waiting: VecDeque::new(),
            is_closed: false,
        }
    }

    /// Waits for the next command; `None` once the input has ended.
    pub fn next(&mut self) -> Option<Command> {
        (self.waiting.pop_front()).or_else(|| self.receiver.recv().ok())
    }

    /// Waits until another command arrives or the input ends.
    pub fn wait(&mut self) {
        self.waiting.extend(self.receiver.recv());
    }

    /// Takes in the commands that have arrived.
    pub fn collect(&mut self) {
        self.is_closed = loop {
            match self.receiver.try_recv() {
                Ok(command) => self.waiting.push_back(command),
                Err(error) => break error == TryRecvError::Disconnected,
            }
        };
    }

    pub fn holds(&self, verb: Verb) -> bool {
        self.waiting.iter().any(|command| command.verb == verb)
    }

    /// Removes a command ahead of its turn, and tells whether there was one.
    pub fn take(&mut self, verb: Verb) -> bool {
        let at = self.waiting.iter().position(|command| command.verb == verb);
        at.and_then(|at| self.waiting.remove(at)).is_some()
    }
}
