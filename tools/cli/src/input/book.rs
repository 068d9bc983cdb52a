//! An opening book's file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku_ai::book::Book;
use gomoku_ai::record::files::{Decoder, MAX_BYTES, Problem};

pub fn read_book(path: &Path) -> Result<Book> {
    let read = || {
        let bytes = fs::read(path)?;
        let limit = MAX_BYTES >> 20;
        ensure!(bytes.len() <= MAX_BYTES, Problem::TooLarge { limit });
        let text = Decoder::new(&bytes, None).decode(&bytes);
        anyhow::Ok(Book::from_json(&text)?)
    };
    read().with_context(|| format!("cannot use {}", path.display()))
}
