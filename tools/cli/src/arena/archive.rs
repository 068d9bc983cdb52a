//! Where finished games go: the journal first, then the SGF file.

use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku_ai::game::Game;
use gomoku_ai::record::parse_game;
use gomoku_files::files;
use gomoku_files::journal::Journal;
use serde_json::{Value, json};

use super::entrant::{Entrant, Kind};
use super::record::Record;
use super::{Contest, journal, sgf};

pub struct Archive {
    journal: Option<Journal>,
    is_from_other_build: bool,
    sgf: Option<File>,
}

impl Archive {
    /// Also returns the games of earlier runs, and tells `contest` their openings.
    pub fn open(
        contest: &mut Contest,
        journal: Option<&Path>,
        sgf: Option<&Path>,
    ) -> Result<(Self, Vec<Record>)> {
        let named = |path: &Path| path.display().to_string();
        let mut archive = Self {
            journal: None,
            is_from_other_build: false,
            sgf: None,
        };
        let mut records = Vec::new();
        if let Some(path) = journal {
            let resumed = journal::resume(path, &settings(contest), contest.variant)
                .with_context(|| named(path))?;
            (archive.journal, records) = (Some(resumed.journal), resumed.records);
            archive.is_from_other_build = resumed.is_from_other_build;
        }
        for record in &records {
            let mut opening = replay(contest, record);
            while opening.moves().len() > record.opening {
                opening.undo();
            }
            contest
                .openings
                .remember(contest.schedule.fixture(record.game).round, opening);
        }
        if let Some(path) = sgf {
            let is_the_journal = journal.is_some_and(|journal| files::is_same_file(journal, path));
            ensure!(
                !is_the_journal,
                "--sgf and --journal must be different files"
            );
            let so_far: String = records
                .iter()
                .map(|record| to_sgf(contest, record))
                .collect();
            archive.sgf = Some(sgf::open(path, &so_far).with_context(|| named(path))?);
        }
        Ok((archive, records))
    }

    /// Whether its games are those of another build of `self`, to which this one may not add.
    pub fn is_from_other_build(&self) -> bool {
        self.is_from_other_build
    }

    pub fn save(&mut self, contest: &Contest, record: &Record) -> Result<()> {
        if let Some(journal) = &mut self.journal {
            journal
                .append(record)
                .and_then(|()| journal.sync())
                .context("cannot write to the journal")?;
        }
        if let Some(file) = &mut self.sgf {
            file.write_all(to_sgf(contest, record).as_bytes())
                .context("cannot write to the SGF file")?;
        }
        Ok(())
    }
}

fn replay(contest: &Contest, record: &Record) -> Game {
    let game = parse_game(&record.moves, contest.variant.rule, contest.variant.size);
    game.expect("the referee or the journal has checked the moves")
}

fn to_sgf(contest: &Contest, record: &Record) -> String {
    let entrants = contest.schedule.fixture(record.game).entrants;
    sgf::format(
        record,
        &replay(contest, record),
        entrants.map(|at| &*contest.entrants[at].name),
    )
}

/// Everything that must stay the same for old and new games to count together.
fn settings(contest: &Contest) -> Value {
    let engines = contest.entrants.iter().map(|entrant| {
        let mut value = json!(entrant);
        value["programChecksums"] = files_of(entrant)
            .iter()
            .map(|path| file_checksum(path))
            .collect();
        value
    });
    json!({
        "rule": contest.variant.rule.name(),
        "size": contest.variant.size,
        "seed": contest.seed,
        "openingsChecksum": crc32fast::hash(contest.openings.listed().join("\n").as_bytes()),
        "referee": contest.referee,
        "engines": engines.collect::<Value>(),
    })
}

/// The program, with its script, weights or book: a rebuilt engine is another engine.
pub fn files_of(entrant: &Entrant) -> Vec<PathBuf> {
    match &entrant.kind {
        Kind::Own(own) => [
            env::current_exe().ok(),
            own.weights.clone(),
            own.book.clone(),
            own.proof.clone(),
        ]
        .into_iter()
        .flatten()
        .collect(),
        Kind::Random => Vec::new(),
        Kind::Program(program) => {
            let dir = program.dir.clone().unwrap_or_default();
            program
                .words
                .iter()
                .take(2)
                .map(|word| dir.join(word))
                .collect()
        }
    }
}

fn file_checksum(path: &Path) -> Option<u32> {
    let mut bytes = path.is_file().then(|| fs::read(path))?.ok()?;
    // Read forwards, all files that end in their own CRC-32, as weights do, have the same one.
    bytes.reverse();
    Some(crc32fast::hash(&bytes))
}
