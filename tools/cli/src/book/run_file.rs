//! The file of one run: its name, its lock, and saving it safely.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use gomoku_ai::board::Rule;
use gomoku_ai::book::{Book, Effort, Entry, Key};
use gomoku_files::files;
use gomoku_train::shard::Shard;
use same_file::Handle;

use crate::input::read_book;
use crate::output::warn;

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
        return Ok(like.emptied());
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

/// The entries of the other runs beside `path` whose searches `like` would only repeat.
pub fn searched_beside(path: &Path, like: &Book) -> BTreeMap<Key, Entry> {
    let own_name = name(like, None);
    let prefix = &own_name[..own_name.rfind("-e").expect("a name gives the entries") + 2];
    let folder = path.parent().and_then(|folder| fs::read_dir(folder).ok());
    let mut searched = BTreeMap::new();
    for file in folder.into_iter().flatten().flatten() {
        let (other, name) = (file.path(), file.file_name());
        let name = name.to_string_lossy();
        if other == path || !name.starts_with(prefix) || !name.ends_with(".json") {
            continue;
        }
        let recipe = |book: &Book| {
            (
                book.rule,
                book.weights,
                book.settings.effort,
                book.settings.branch,
            )
        };
        match read_book(&other) {
            Ok(book) if recipe(&book) == recipe(like) => {
                searched.extend(
                    book.entries
                        .into_iter()
                        .filter(|(_, entry)| entry.has_details),
                );
            }
            Ok(_) => {}
            Err(error) => warn(format!("{error:#}")),
        }
    }
    searched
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
