//! Games as text and as files.

mod moves;
#[doc(hidden)]
pub mod sgf;
#[doc(hidden)]
pub mod tree;

pub(crate) use moves::parse_points;
pub use moves::{PointError, RecordError, format_moves, parse_game, parse_point};
