//! Grows a book on several threads, and saves it after every search.

use std::collections::HashSet;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Context, Result};
use gomoku_ai::book::{Book, Effort, Key};
use gomoku_ai::eval::Weights;
use gomoku_ai::search::Engine;
use gomoku_train::shard::Shard;

use super::plan::{self, Start};
use super::run_file::RunFile;
use super::scores;
use super::study::study;
use crate::output::LongProgress;

/// Planning takes time in proportion to the book, so a plan serves this share of it.
const ENTRIES_PER_PLANNED_SEARCH: usize = 64;

pub struct Generator {
    pub weights: Option<Weights>,
    pub workers: usize,
}

/// What one run of the generator may search.
struct Scope<'a> {
    starts: Vec<Start>,
    is_foreign: &'a dyn Fn(&Key) -> bool,
    entries: usize,
}

impl Generator {
    /// Searches until the book is full, or its settings allow no other position.
    pub fn complete(&self, book: &mut Book, file: &RunFile) -> Result<()> {
        if book.is_complete {
            return Ok(());
        }
        let scope = Scope {
            starts: plan::openings(book),
            is_foreign: &|_| false,
            entries: book.settings.max_entries,
        };
        self.grow(book, &scope, file)?;
        book.is_complete = true;
        file.save(book)
    }

    /// Searches the shard's part of the positions that are pending in `whole`, and the lines below
    /// them, up to its part of the room that is left.
    pub fn extend_shard(
        &self,
        book: &mut Book,
        whole: &Book,
        shard: Shard,
        file: &RunFile,
    ) -> Result<()> {
        book.entries
            .retain(|key, _| !whole.entries.contains_key(key));
        let pending = plan::pending(whole, &plan::openings(whole), |_| false);
        let starts: Vec<_> = shard.share(pending.iter().copied()).collect();
        let mut others: HashSet<_> = pending.iter().map(|start| start.0).collect();
        for (key, _) in &starts {
            others.remove(key);
        }
        let room = whole
            .settings
            .max_entries
            .saturating_sub(whole.entries.len());
        let scope = Scope {
            starts,
            is_foreign: &|key| others.contains(key) || whole.entries.contains_key(key),
            entries: shard.share(0..room).count(),
        };
        self.grow(book, &scope, file)?;
        file.save(book)
    }

    fn grow(&self, book: &mut Book, scope: &Scope, file: &RunFile) -> Result<()> {
        let run = Book {
            entries: Default::default(),
            ..*book
        };
        let mut progress = LongProgress::new(book.entries.len(), scope.entries, "positions");
        let (job_sender, jobs) = mpsc::channel::<Key>();
        let jobs = Mutex::new(jobs);
        let next_job = || jobs.lock().unwrap().recv().ok();
        thread::scope(|threads| {
            // Dropped on any return, which lets the workers end.
            let job_sender = job_sender;
            let (result_sender, results) = mpsc::channel();
            for _ in 0..self.workers {
                let (result_sender, run) = (result_sender.clone(), &run);
                threads.spawn(move || {
                    let mut engine = self.engine(run.settings.effort);
                    std::iter::from_fn(next_job).try_for_each(|key| {
                        result_sender
                            .send((key, study(&mut engine, &key, run)))
                            .ok()
                    })
                });
            }
            drop(result_sender);

            let mut given_out = HashSet::new();
            loop {
                // A job waits for each worker that finishes, so none waits for a plan or a save.
                if given_out.len() <= self.workers {
                    scores::back_up(book);
                    let room = scope
                        .entries
                        .saturating_sub(book.entries.len() + given_out.len());
                    let wanted = self.workers + 1 - given_out.len()
                        + book.entries.len() / ENTRIES_PER_PLANNED_SEARCH;
                    let mut pending = plan::pending(book, &scope.starts, scope.is_foreign);
                    pending.retain(|(key, _)| !given_out.contains(key));
                    for (key, _) in pending.into_iter().take(wanted.min(room)) {
                        given_out.insert(key);
                        job_sender.send(key)?;
                    }
                }
                if given_out.is_empty() {
                    return Ok(());
                }
                let first = results.recv().context("the workers have stopped")?;
                for (key, entry) in [first].into_iter().chain(results.try_iter()) {
                    given_out.remove(&key);
                    book.entries.insert(key, entry);
                }
                file.save(book)?;
                progress.set(book.entries.len());
            }
        })
    }

    /// Its table outlives a search, and so helps with the positions next to it.
    fn engine(&self, effort: Effort) -> Engine {
        let bytes = match effort {
            Effort::ThinkMs(ms) => ms.saturating_mul(1 << 15),
            Effort::Nodes(nodes) => nodes.saturating_mul(32),
        };
        let mut engine = Engine::new(bytes.clamp(1 << 20, 128 << 20) as usize);
        if let Some(weights) = &self.weights {
            engine.set_weights(weights.clone());
        }
        engine
    }
}
