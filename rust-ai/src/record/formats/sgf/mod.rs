//! The Smart Game Format. A point is two letters, column then row, with `aa` at the top left.

mod game;
mod go;
mod read;
mod syntax;
mod tokens;
mod write;

pub(super) use read::{fits, read};
pub(super) use write::write;
