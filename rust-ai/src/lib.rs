//! A Gomoku, Renju and Caro engine: the rules, a search and forced-win solvers.
//!
//! The library reads no clock, file or thread. Long work takes a [`monitor::Monitor`] from its
//! caller, and counts the same nodes on every platform.

pub mod bench;
pub mod board;
#[doc(hidden)]
pub mod book;
mod cache;
#[doc(hidden)]
pub mod coach;
pub mod eval;
pub mod game;
pub mod monitor;
#[doc(hidden)]
pub mod opening;
mod pattern;
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod proof;
pub mod record;
mod rules;
pub mod search;
pub mod solve;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod testing;
#[doc(hidden)]
pub mod time_control;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
#[cfg(target_arch = "wasm32")]
mod wasm;
