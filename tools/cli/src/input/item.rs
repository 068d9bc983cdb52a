//! One game of a command's input, from a record or a list.

use anyhow::Error;
use gomoku_ai::record::files::{Entry, Note, Tree};
use serde_json::Value;

#[derive(Default)]
pub struct Item {
    /// In a list, counted from 1.
    pub line: Option<usize>,
    pub id: Option<Value>,
    /// With a problem, it is the legal part, if there is one.
    pub tree: Option<Tree>,
    pub problem: Option<Error>,
    pub notes: Vec<Note>,
}

impl From<Entry> for Item {
    fn from(
        Entry {
            tree,
            problem,
            notes,
        }: Entry,
    ) -> Self {
        Self {
            tree,
            problem: problem.map(Error::from),
            notes,
            ..Self::default()
        }
    }
}
