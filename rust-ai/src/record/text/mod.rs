//! Move text as people type it, and our own form of it, which adds tags, tactics, comments and
//! variations. docs/formats.md gives the grammar.

mod body;
mod heading;
mod words;
mod write;

pub(super) use body::read_moves;
pub(super) use heading::{read, set_tag};
pub(super) use write::write;
