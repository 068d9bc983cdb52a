//! Wall-clock time for the library, which reads no clock itself.

pub use gomoku_train::budget::Stopwatch;
