//! What the binaries share. This is not a public API.

mod arena;
mod book;
mod clock;
mod commands;
mod exit;
mod gtp;
mod input;
mod learn;
mod lines;
mod memory;
mod output;
mod parallel;
mod protocol;
mod prove;
mod thinker;
mod threads;
mod uci;

#[doc(hidden)]
pub use {
    commands::run as run_command, gtp::run as run_gtp, protocol::run as run_brain,
    uci::run as run_uci,
};
