//! Choosing a move. docs/engine.md explains the techniques.

mod blocks;
mod correction;
mod deepening;
mod ending;
mod engine;
mod history;
mod lines;
#[doc(hidden)]
pub mod merge;
pub(crate) mod moves;
mod node;
mod proofs;
mod query;
mod report;
mod root;
pub(crate) mod score;
mod selective;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod shard;
pub(crate) mod shared;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod split;
mod table;
mod tree;
pub(crate) mod tuning;
mod workspace;

pub use engine::Engine;
pub use report::{Limits, Line, Report, SearchError};
pub use score::win_in;

/// Depth units in one ply, so that reductions and extensions can be fractions.
const PLY: i32 = 16;
/// The last depth of iterative deepening.
pub(crate) const MAX_DEPTH: u32 = 99;
/// How far from the root a line can go, VCF aside.
pub(crate) const MAX_PLY: usize = 96;

/// How much of the tree is searched.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// As in play.
    Selective,
    /// No pruning, reduction or extension, and the table answers only at equal depth: the score
    /// is that of minimax.
    Exact,
    /// The same with no table at all.
    ExactWithoutTable,
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
