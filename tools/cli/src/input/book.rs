//! An opening book's file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use gomoku_ai::book::Book;

use super::text;

pub fn read_book(path: &Path) -> Result<Book> {
    let read = || anyhow::Ok(Book::from_json(&text::decode(&fs::read(path)?)?)?);
    read().with_context(|| format!("cannot use {}", path.display()))
}
