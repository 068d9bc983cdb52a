//! How the `gomoku` command writes to the disk, so that a kill loses no finished work. This crate
//! serves that command and its trainer alone, and is not a stable interface.

pub mod files;
pub mod journal;
