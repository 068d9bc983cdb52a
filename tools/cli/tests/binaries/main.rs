//! The binaries, run as a user or a match manager runs them.

mod arena;
#[cfg(unix)]
mod bad_engines;
mod book;
mod chess;
mod coaching;
mod gtp;
mod learning;
mod lines;
mod lists;
#[cfg(target_os = "linux")]
mod memory;
mod openings;
mod positions;
mod proofs;
mod protocol;
mod public_data;
mod records;
mod released;
mod run;
mod test_data;
#[cfg(unix)]
mod writing;
mod yixin;
