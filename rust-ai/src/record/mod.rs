//! Games as text and as files. docs/formats.md describes the formats.
//!
//! Imports point one way. `reading` calls the `formats`, whose parsers each fill a `draft` for
//! every game of a `collection`. The other modules are what those are made of.

mod check;
mod collection;
#[doc(hidden)]
mod draft;
#[doc(hidden)]
mod encoding;
#[doc(hidden)]
mod formats;
mod limits;
#[doc(hidden)]
mod loss;
mod names;
mod notation;
#[doc(hidden)]
mod problem;
#[doc(hidden)]
mod reading;
#[doc(hidden)]
mod tree;

pub(crate) use notation::parse_points;
pub use notation::{PointError, RecordError, format_moves, parse_game, parse_point};

/// Whole records, with their variations. The formats are stable; these items serve our own tools.
#[doc(hidden)]
pub mod files {
    pub use super::check::first_illegal_move;
    pub use super::draft::{Entry, Options};
    pub use super::encoding::{Decoder, Encoding, parse_encoding};
    pub use super::formats::{Format, SNIFFED_BYTES, is_blank_or_comment, read_list_line};
    pub use super::limits::{MAX_BYTES, MAX_COLLECTION_BYTES};
    pub use super::loss::{Loss, Unwritable};
    pub use super::names::parse_rule;
    pub use super::problem::{Note, Problem};
    pub use super::reading::{Reading, read_each};
    pub use super::tree::{Info, Node, Property, Tree, move_name};
    pub(crate) use super::tree::{sgf_label, sgf_point};
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
