//! The opening book: searched positions of the 15x15 board, and their best moves. docs/book.md
//! describes it. The file format is stable; these items serve the page and the command line.

mod advice;
mod choice;
mod details;
mod format;
mod key;
mod lookup;
mod openings;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use advice::Advice;
pub use choice::{Certainty, Choice, DECISIVE, Resistance};
pub use format::BookError;
pub use key::Key;
pub use openings::Opening;

use crate::board::{Board, Point, Rule};

/// The side of the only board that has books.
pub const SIZE: usize = 15;
pub const CENTRE: Point = Point::new(SIZE / 2, SIZE / 2);
/// For naming and numbering points.
pub static BLANK_BOARD: LazyLock<Board> =
    LazyLock::new(|| Board::new(SIZE).expect("the size is allowed"));

/// What the book knows of one position, as its [`Key`] shows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    /// The highest score first, never empty, and with one move for each set of mirror images.
    pub moves: Vec<Choice>,
    /// Of the position's own search.
    pub depth: u32,
    /// Whether the moves hold what that search found. Older files have only backed-up scores.
    pub has_details: bool,
}

/// How much search a position gets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Effort {
    ThinkMs(u64),
    Nodes(u64),
}

/// What a run of the generator was asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub effort: Effort,
    pub max_entries: usize,
    /// Every position has fewer stones.
    pub max_ply: usize,
    /// Only moves this near the centre are followed up.
    pub radius: usize,
    /// The moves that each search scores.
    pub branch: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Book {
    pub rule: Rule,
    pub settings: Settings,
    /// The checksum of the network that searched the positions.
    pub weights: u32,
    /// Whether the generator has finished, and backed every score up.
    pub is_complete: bool,
    pub entries: BTreeMap<Key, Entry>,
    /// The positions that the generator has planned and not yet searched.
    pub queue: Vec<Key>,
}

impl Book {
    /// An unfinished book with no positions.
    pub fn new(rule: Rule, settings: Settings, weights: u32) -> Self {
        Self {
            rule,
            settings,
            weights,
            is_complete: false,
            entries: BTreeMap::new(),
            queue: Vec::new(),
        }
    }

    /// The same run before its first search.
    #[must_use]
    pub fn emptied(&self) -> Self {
        Self::new(self.rule, self.settings, self.weights)
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
