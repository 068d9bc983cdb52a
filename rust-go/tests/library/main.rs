//! The library, through its public interface.

mod diagram;
mod records;
mod rules;
mod search;
mod tactics;
