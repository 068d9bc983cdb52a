//! Games as text and as files. docs/formats.md describes the formats.

mod check;
mod encoding;
#[doc(hidden)]
mod format;
mod link;
mod moves;
mod piskvork;
mod pos;
#[doc(hidden)]
mod problem;
#[doc(hidden)]
mod reading;
mod renlib;
mod sgf;
mod text;
#[doc(hidden)]
mod tree;

pub(crate) use moves::parse_points;
pub use moves::{PointError, RecordError, format_moves, parse_game, parse_point};

/// Whole records, with their variations. The formats are stable; these items serve our own tools.
#[doc(hidden)]
pub mod files {
    pub use super::encoding::decode;
    pub use super::format::{Format, Unwritable};
    pub use super::problem::{Note, Problem};
    pub use super::reading::{Defaults, MAX_BYTES, Reading};
    pub use super::tree::{Info, Node, Tree};
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
