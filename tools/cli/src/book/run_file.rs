//! The file of one run: its name, its lock, and saving it safely.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use gomoku_ai::board::Rule;
use gomoku_ai::book::{Book, Effort};
use gomoku_files::files;
use gomoku_train::shard::Shard;
use same_file::Handle;

use crate::input::read_book;

/// Such as `book-t15000-e500-p8-r4-b8-v1.json`.
pub fn name(book: &Book, shard: Option<Shard>) -> String {
    let settings = book.settings;
    let rule = match book.rule {
        Rule::Freestyle => String::new(),
        rule => format!("-{rule}"),
    };
    let effort = match settings.effort {
        Effort::ThinkMs(ms) => format!("t{ms}"),
        Effort::Nodes(nodes) => format!("n{nodes}"),
    };
    let part = shard
        .map(|shard| format!(".shard-{shard}"))
        .unwrap_or_default();
    format!(
        "book{rule}-{effort}-e{}-p{}-r{}-b{}-v1{part}.json",
        settings.max_entries, settings.max_ply, settings.radius, settings.branch
    )
}

/// The book at `path`, which must be of the same run as `like`, or an empty one if there is none.
pub fn resume(path: &Path, like: &Book) -> Result<Book> {
    if !path.exists() {
        return Ok(Book {
            is_complete: false,
            entries: Default::default(),
            ..*like
        });
    }
    let (book, name) = (read_book(path)?, path.display());
    ensure!(
        (book.rule, book.settings) == (like.rule, like.settings),
        "{name} was made with other settings"
    );
    ensure!(
        book.weights == like.weights,
        "{name} was made by other weights: move it away, or give them with --weights"
    );
    Ok(book)
}

/// The sole right to write a run. The lock is on a file beside it, as saving replaces the run's.
pub struct RunFile {
    path: PathBuf,
    lock_path: PathBuf,
    _lock: Handle,
}

impl RunFile {
    pub fn lock(path: &Path) -> Result<Self> {
        path.parent().map(files::create_folder).transpose()?;
        let lock_path = path.with_extension("lock");
        let try_lock = || loop {
            let lock = File::create(&lock_path)?;
            lock.try_lock()
                .map_err(|_| anyhow!("another generator is writing it"))?;
            // Its last holder may have removed it since it was opened.
            let lock = Handle::from_file(lock)?;
            if Handle::from_path(&lock_path).is_ok_and(|current| current == lock) {
                return anyhow::Ok(lock);
            }
        };
        Ok(Self {
            _lock: try_lock().with_context(|| format!("cannot use {}", path.display()))?,
            path: path.into(),
            lock_path,
        })
    }

    pub fn save(&self, book: &Book) -> Result<()> {
        files::replace(&self.path, book.to_json().as_bytes())
    }
}

impl Drop for RunFile {
    fn drop(&mut self) {
        // One that is left behind does no harm: the lock on it ends with the process.
        let _ = fs::remove_file(&self.lock_path);
    }
}
