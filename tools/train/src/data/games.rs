//! The games of a training run. They stay in their files, and only an index is in memory.

use std::fs::File;
use std::io::{BufRead, BufReader, Seek, SeekFrom};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gomoku_files::journal;

use super::labels::{self, LabelledPosition};
use crate::record::{self, FORMAT, Record, Stored};

/// One game in this many is held out.
const HELD_OUT: u64 = 20;

/// Where a game is stored.
#[derive(Clone, Copy)]
pub struct Entry {
    /// The game's number and its checksum, which tell it from others and give it its place in order.
    key: (u64, u32),
    file: u32,
    offset: u64,
    /// How many of its positions were searched.
    pub positions: u16,
}

/// Games in an order that does not depend on how they were split into files. None is there twice.
pub struct Games {
    files: Vec<PathBuf>,
    pub training: Vec<Entry>,
    pub held_out: Vec<Entry>,
}

impl Games {
    /// Checks self-play files, and the `games-*.jsonl` of folders.
    pub fn index(paths: &[PathBuf]) -> Result<Self> {
        let files = record::all_game_files(paths)?;
        let (mut training, mut held_out) = (Vec::new(), Vec::new());
        for (path, file) in files.iter().zip(0..) {
            journal::read::<Stored>(path, &FORMAT, |line| {
                let record = line.result.0;
                record
                    .check()
                    .with_context(|| format!("game {} is damaged", record.id))?;
                let is_held_out = record.id.is_multiple_of(HELD_OUT);
                let set = if is_held_out {
                    &mut held_out
                } else {
                    &mut training
                };
                set.push(Entry {
                    key: (record.id, record.checksum()),
                    file,
                    offset: line.span.start,
                    positions: record.positions() as u16,
                });
                Ok(())
            })?;
        }
        for set in [&mut training, &mut held_out] {
            set.sort_unstable_by_key(|entry| entry.key);
            set.dedup_by_key(|entry| entry.key);
        }
        ensure!(
            positions(&training) > 0 && positions(&held_out) > 0,
            "{} games are too few: one in {HELD_OUT} is held out",
            training.len() + held_out.len()
        );
        Ok(Self {
            files,
            training,
            held_out,
        })
    }

    /// Tells sets of games apart, for a checkpoint.
    pub fn checksum(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for entry in &self.training {
            hasher.update(&entry.key.1.to_le_bytes());
        }
        hasher.finalize()
    }

    /// Reads the games of `entries` one at a time.
    pub fn for_each_game(
        &self,
        entries: &[Entry],
        mut visit: impl FnMut(&Record) -> Result<()>,
    ) -> Result<()> {
        entries.iter().try_for_each(|entry| {
            let path = &self.files[entry.file as usize];
            visit(
                &self
                    .read(entry)
                    .with_context(|| format!("cannot read {}", path.display()))?,
            )
        })
    }

    /// Gives `learn` the searched positions of the games of `entries`.
    pub fn for_each_position(
        &self,
        entries: &[Entry],
        mut learn: impl FnMut(LabelledPosition),
    ) -> Result<()> {
        self.for_each_game(entries, |record| labels::replay(record, &mut learn))
    }

    fn read(&self, entry: &Entry) -> Result<Record> {
        let mut file = File::open(&self.files[entry.file as usize])?;
        file.seek(SeekFrom::Start(entry.offset))?;
        let mut line = String::new();
        BufReader::with_capacity(1 << 10, file).read_line(&mut line)?;
        let record = serde_json::from_str(&line)
            .ok()
            .map(|Stored(record)| record);
        record
            .filter(|record| (record.id, record.checksum()) == entry.key)
            .context("it has changed since training began")
    }
}

/// The searched positions in some games.
pub fn positions(entries: &[Entry]) -> usize {
    entries
        .iter()
        .map(|entry| usize::from(entry.positions))
        .sum()
}
