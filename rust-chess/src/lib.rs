//! A chess engine: the rules, FEN and PGN, and a search with levels.
//!
//! The library reads no clock, file or thread. A search takes a [`search::Monitor`] from its
//! caller, and counts the same nodes on every platform.
//!
//! ```
//! use chess_ai::search::{Engine, Limits, Untimed};
//!
//! let game = &chess_ai::record::read("1. f3 e5 2. g4")?.records[0].game;
//! let limits = Limits { depth: Some(3), ..Limits::default() };
//! let report = Engine::new(1).search(game, &limits, &mut Untimed)?;
//! assert_eq!((report.best.as_str(), report.mate_in), ("d8h4", Some(1)));
//! # Ok::<(), chess_ai::Error>(())
//! ```

mod error;
pub mod eval;
pub mod fen;
pub mod game;
pub mod level;
pub mod notation;
pub mod record;
pub mod rules;
pub mod search;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use cozy_chess::{Board, Color, Move};
pub use error::{Error, FenField};
