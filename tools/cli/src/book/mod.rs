//! `gomoku book`: makes, checks and exports opening books. docs/book.md is the manual.

mod coverage;
mod export;
mod generate;
mod manifest;
mod plan;
mod resistance;
mod run_file;
mod scores;
mod searcher;
mod study;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;
use clap::{Subcommand, value_parser};
use gomoku_ai::board::Rule;
use gomoku_ai::book::{Book, Effort, Key, Settings};
use gomoku_ai::training;
use gomoku_train::shard::Shard;
use serde_json::json;

use crate::input::{WeightsFile, read_book};
use crate::output::{print, warn};
use crate::threads;
use generate::Generator;
use run_file::RunFile;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: Run,
}

#[derive(Subcommand)]
enum Command {
    /// Check that a book is whole, legal and backed up, and time its lookups
    Check { file: PathBuf },
    /// Print how far a book reaches, by move and by opening
    Coverage { file: PathBuf },
    /// Write a book as an SGF tree, or as pictures
    Export(export::Args),
    /// Add the positions of shards to their run, which is beside them
    Merge {
        #[arg(value_name = "SHARD", required = true)]
        shards: Vec<PathBuf>,
    },
}

/// With no command, generates a book. The same settings resume.
#[derive(clap::Args)]
struct Run {
    /// Time for each position
    #[arg(long, value_name = "MS", default_value_t = 15_000, value_parser = value_parser!(u64).range(1..=86_400_000))]
    think_ms: u64,
    /// Nodes for each position, in place of a time
    #[arg(long, value_name = "N", conflicts_with = "think_ms", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Positions in the finished book
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = between(1, 10_000_000))]
    max_entries: usize,
    /// The last move of a game that the book may give
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = between(1, Key::MAX_PLY))]
    max_ply: usize,
    /// Follow up only moves within this many points of the centre
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = between(1, 7))]
    radius: usize,
    /// Moves to score in each position
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = between(1, 64))]
    branch: usize,
    /// Positions searched at once, at most one for each core [default: one for each core]
    #[arg(long, short = 'j', value_name = "N")]
    workers: Option<NonZeroUsize>,
    /// freestyle, standard, renju, caro or caro-free
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    /// A weights file to use in place of the built-in network
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// The folder of manifest.json and runs/
    #[arg(long, value_name = "FOLDER", default_value = "assets/opening-book")]
    dir: PathBuf,
    /// Make the book the page's, once it is complete and checked
    #[arg(long)]
    activate: bool,
    /// Search only part K of N of the pending positions, into a file of its own
    #[arg(long, value_name = "K/N", conflicts_with = "activate")]
    shard: Option<Shard>,
}

fn between(least: usize, most: usize) -> RangedU64ValueParser<usize> {
    (least as u64..=most as u64).into()
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    match &args.command {
        None => args.run.generate(json),
        Some(Command::Check { file }) => coverage::print_check(&read_book(file)?, file, json),
        Some(Command::Coverage { file }) => coverage::print_coverage(&read_book(file)?, json),
        Some(Command::Export(args)) => export::run(args, json),
        Some(Command::Merge { shards }) => merge(shards, json),
    }
}

impl Run {
    fn generate(&self, json: bool) -> Result<()> {
        let weights = self.weights.as_deref().map(WeightsFile::read).transpose()?;
        let settings = Settings {
            effort: (self.nodes).map_or(Effort::ThinkMs(self.think_ms), Effort::Nodes),
            max_entries: self.max_entries,
            max_ply: self.max_ply,
            radius: self.radius,
            branch: self.branch,
        };
        let checksum = weights.as_ref().map_or_else(
            || training::checksum(training::built_in_file(self.rule)),
            |file| file.checksum,
        );
        let blank = Book::new(self.rule, settings, checksum);
        let weights = weights.map(|file| file.for_rule(self.rule)).transpose()?;
        if self.activate {
            manifest::read(&self.dir)?;
        }
        let runs = self.dir.join("runs");
        let whole_path = runs.join(run_file::name(&blank, None));
        let path = runs.join(run_file::name(&blank, self.shard));
        let file = RunFile::lock(&path)?;
        let mut book = run_file::resume(&path, &blank)?;
        let generator = Generator {
            weights,
            workers: self.worker_count(),
            searched: run_file::searched_beside(&path, &blank),
        };
        match self.shard {
            Some(shard) => {
                let whole = run_file::resume(&whole_path, &blank)?;
                generator.extend_shard(&mut book, &whole, shard, &file)?;
            }
            None => generator.complete(&mut book, &file)?,
        }
        if self.shard.is_none() {
            scores::check(&read_book(&path)?).with_context(|| path.display().to_string())?;
        }
        if self.activate {
            manifest::activate(&self.dir, book.rule, &run_file::name(&book, None))?;
        }
        report(&book, &path, self.activate, json)
    }

    /// More workers than cores would only share them, and so search each position less.
    fn worker_count(&self) -> usize {
        let cores = threads::cores();
        let wanted = self.workers.map_or(cores, NonZeroUsize::get);
        if wanted > cores {
            warn(format!(
                "using {cores} workers, one for each core, and not {wanted}"
            ));
        }
        wanted.min(cores)
    }
}

fn merge(shards: &[PathBuf], json: bool) -> Result<()> {
    let first = read_book(&shards[0])?;
    let path = shards[0].with_file_name(run_file::name(&first, None));
    let file = RunFile::lock(&path)?;
    let mut book = run_file::resume(&path, &first)?;
    for shard in shards {
        ensure!(shard.exists(), "{}: no such file", shard.display());
        for (key, entry) in run_file::resume(shard, &first)?.entries {
            if book.entries.len() < book.settings.max_entries && !book.is_complete {
                book.entries.entry(key).or_insert(entry);
            }
        }
    }
    scores::back_up(&mut book);
    file.save(&book)?;
    report(&book, &path, false, json)
}

fn report(book: &Book, path: &Path, is_active: bool, json: bool) -> Result<()> {
    let (file, entries) = (path.display().to_string(), book.entries.len());
    if json {
        let summary = json!({ "file": file, "entries": entries, "complete": book.is_complete, "activated": is_active });
        return Ok(print(summary)?);
    }
    let state = match (book.is_complete, is_active) {
        (true, true) => ": complete, checked and active",
        (true, false) => ": complete and checked",
        (false, _) => "",
    };
    Ok(print(format!("{file} holds {entries} positions{state}"))?)
}
