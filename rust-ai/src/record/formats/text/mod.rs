//! Move text as people type it, and our own form of it, which adds tags, tactics, comments and
//! variations. docs/formats.md gives the grammar.
//!
//! Nothing is skipped on a guess: every token is a move, a number, a colour, a tag or prose, or else
//! it is refused. `lines` tells what each line is, and `read` groups the lines into games. `game` gives
//! their tags to `heading`, and their moves to `moves`, directly or by way of `table`.

mod game;
mod heading;
mod keys;
mod lines;
mod moves;
mod numbering;
mod prose;
mod read;
mod rows;
mod seats;
mod table;
mod tokens;
mod words;
mod write;

pub(super) use heading::Heading;
pub use lines::is_blank_or_comment;
pub(super) use lines::{begins_with_tag, filled_lines, has_heading};
pub(super) use moves::MoveReader;
pub(super) use prose::{holds_point, is_prose, keep_prose};
pub(super) use read::read;
pub(super) use tokens::leading_points;
pub(super) use words::narrow;
pub(super) use write::{holds, write};
