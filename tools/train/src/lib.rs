//! Learning from self-play; docs/training.md is the manual. This crate serves the `gomoku`
//! command alone, and is not a stable interface.

pub mod budget;
mod calibration;
pub mod data;
pub mod duel;
pub mod fit;
mod opening;
pub mod parallel;
pub mod player;
pub mod puzzles;
mod record;
pub mod selfplay;
pub mod shard;
pub mod spsa;

pub use record::all_game_files;
