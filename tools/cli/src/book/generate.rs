//! Grows a book on several threads, and saves it after every search.
//!
//! The book grows in rounds. Each is planned from the rounds before it and kept in the run's file,
//! so neither the number of workers nor a kill changes which positions the book gets.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Context, Result};
use gomoku_ai::book::{Book, Entry, Key};
use gomoku_ai::eval::Weights;
use gomoku_train::shard::Shard;

use super::plan::{self, Start};
use super::run_file::RunFile;
use super::scores;
use super::searcher::Searcher;
use super::study::study;
use crate::output::LongProgress;

/// A round has this many positions, and one more for each so many that the book holds. Small
/// rounds follow the main lines deeper, and planning takes time in proportion to the book.
const LEAST_ROUND: usize = 4;
const ENTRIES_PER_EXTRA_POSITION: usize = 24;

pub struct Generator {
    pub weights: Option<Weights>,
    pub workers: usize,
    /// Searches that need not be made again: other runs', and those made ahead of their round.
    pub searched: BTreeMap<Key, Entry>,
}

/// What one run of the generator may search.
struct Scope<'a> {
    starts: &'a dyn Fn(&Book) -> Vec<Start>,
    is_foreign: &'a dyn Fn(&Key) -> bool,
    entries: usize,
}

impl Generator {
    /// Searches until the book is full, or its settings allow no other position.
    pub fn complete(self, book: &mut Book, file: &RunFile) -> Result<()> {
        if book.is_complete {
            return Ok(());
        }
        let scope = Scope {
            starts: &plan::openings,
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
        self,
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
            starts: &|_| starts.clone(),
            is_foreign: &|key| others.contains(key) || whole.entries.contains_key(key),
            entries: shard.share(0..room).count(),
        };
        self.grow(book, &scope, file)?;
        file.save(book)
    }

    fn grow(self, book: &mut Book, scope: &Scope, file: &RunFile) -> Result<()> {
        let (run, searcher) = (book.emptied(), Searcher::new(self.weights.as_ref()));
        let (job_sender, jobs) = mpsc::channel::<Key>();
        let jobs = Mutex::new(jobs);
        let next_job = || jobs.lock().unwrap().recv().ok();
        thread::scope(|threads| {
            let (result_sender, results) = mpsc::channel();
            for _ in 0..self.workers {
                let (result_sender, run, searcher) = (result_sender.clone(), &run, &searcher);
                threads.spawn(move || {
                    std::iter::from_fn(next_job).try_for_each(|key| {
                        result_sender.send((key, study(searcher, &key, run))).ok()
                    })
                });
            }
            drop(result_sender);
            let workers = Workers {
                count: self.workers,
                jobs: job_sender,
                results,
                busy: HashSet::new(),
                searched: self.searched,
            };
            let outcome = play_rounds(book, scope, file, workers);
            searcher.cancel();
            outcome
        })
    }
}

fn play_rounds(book: &mut Book, scope: &Scope, file: &RunFile, mut workers: Workers) -> Result<()> {
    let mut progress = LongProgress::new(book.entries.len(), scope.entries, "positions");
    loop {
        scores::back_up(book);
        let room = scope.entries.saturating_sub(book.entries.len());
        let pending = plan::pending(book, &(scope.starts)(book), scope.is_foreign);
        let pending: Vec<_> = pending
            .into_iter()
            .map(|start| start.0)
            .take(room)
            .collect();
        // A merge may have brought some of the queue, or filled the book.
        (book.queue).retain(|key| !book.entries.contains_key(key) && !(scope.is_foreign)(key));
        book.queue.truncate(room);
        if book.queue.is_empty() {
            let round = LEAST_ROUND + book.entries.len() / ENTRIES_PER_EXTRA_POSITION;
            book.queue = pending.iter().copied().take(round).collect();
        }
        if book.queue.is_empty() {
            return Ok(());
        }
        loop {
            let found = book
                .queue
                .iter()
                .filter_map(|key| workers.searched.remove_entry(key));
            book.entries.extend(found);
            book.queue.retain(|key| !book.entries.contains_key(key));
            file.save(book)?;
            progress.set(book.entries.len());
            if book.queue.is_empty() {
                break;
            }
            // Workers that the round cannot use start on what the next is likely to need.
            let wanted = book.queue.iter().chain(&pending);
            workers.search(wanted.filter(|key| !book.entries.contains_key(key)))?;
        }
    }
}

/// The threads that search. They end when this is dropped.
struct Workers {
    count: usize,
    jobs: mpsc::Sender<Key>,
    results: mpsc::Receiver<(Key, Entry)>,
    busy: HashSet<Key>,
    searched: BTreeMap<Key, Entry>,
}

impl Workers {
    /// Gives the idle workers the first of `wanted` that are new, and waits for a search to end.
    fn search<'a>(&mut self, wanted: impl Iterator<Item = &'a Key>) -> Result<()> {
        for &key in wanted {
            if self.busy.len() == self.count {
                break;
            }
            if !self.searched.contains_key(&key) && self.busy.insert(key) {
                self.jobs.send(key)?;
            }
        }
        let first = self.results.recv().context("the workers have stopped")?;
        for (key, entry) in [first].into_iter().chain(self.results.try_iter()) {
            self.busy.remove(&key);
            self.searched.insert(key, entry);
        }
        Ok(())
    }
}
