//! Runs a command on every position of its INPUT.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use gomoku_ai::board::{Board, Point};
use gomoku_ai::game::Game;
use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::{Value, json};

use crate::input::{Choice, Input, Variant};
use crate::output::{print, progress_bar, warn};
use crate::thinker::MIB;

const MAX_TABLE_MB: u64 = 16 * 1024;

#[derive(clap::Args)]
pub struct Positions {
    /// Moves such as h8i9j10, a link, a game record, a file with a position on each line, or -
    input: PathBuf,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    choice: Choice,
}

/// Some positions got an error in place of an answer.
#[derive(Debug)]
pub struct Failures {
    failed: usize,
    total: usize,
}

impl fmt::Display for Failures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} positions failed", self.failed, self.total)
    }
}

impl std::error::Error for Failures {}

#[derive(Serialize)]
struct Tagged<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    #[serde(flatten)]
    answer: T,
}

impl Positions {
    /// Prints each position's answer, or its error, and goes on. JSON lines are answered in kind.
    pub fn answer<T: Serialize + fmt::Display>(
        &self,
        json: bool,
        mut work: impl FnMut(Game, &ProgressBar) -> Result<T>,
    ) -> Result<()> {
        self.answer_with_passes(json, |game, _, bar| work(game, bar))
    }

    /// The same, for work that needs all the moves of a game that has passes.
    pub fn answer_with_passes<T: Serialize + fmt::Display>(
        &self,
        json: bool,
        mut work: impl FnMut(Game, Option<Vec<Option<Point>>>, &ProgressBar) -> Result<T>,
    ) -> Result<()> {
        let Input {
            entries,
            is_json_lines,
        } = Input::from_argument(&self.input, self.variant, self.choice)?;
        let (json, total) = (json || is_json_lines, entries.len());
        let bar = progress_bar(total);
        let mut failed = 0;
        for mut entry in entries {
            let (id, line, with_passes) = (entry.id.take(), entry.line, entry.with_passes.take());
            let text = match entry.and_then(|game| work(game, with_passes, &bar)) {
                Ok(answer) if json => Some(serde_json::to_string(&Tagged { id, answer })?),
                Ok(answer) => Some(match line.filter(|_| total > 1) {
                    Some(line) => format!("Line {line}\n{answer}\n"),
                    None => answer.to_string(),
                }),
                Err(error) if total == 1 && !is_json_lines => return Err(error),
                Err(error) => {
                    failed += 1;
                    if json {
                        let answer = json!({ "error": format!("{error:#}") });
                        Some(serde_json::to_string(&Tagged { id, answer })?)
                    } else {
                        bar.suspend(|| warn(format!("error: {error:#}")));
                        None
                    }
                }
            };
            text.map_or(Ok(()), |text| bar.suspend(|| print(text)))?;
            bar.inc(1);
        }
        if failed > 0 {
            Err(Failures { failed, total }.into())
        } else {
            Ok(())
        }
    }
}

pub fn names(board: &Board, points: impl IntoIterator<Item = Point>) -> Vec<String> {
    points.into_iter().map(|point| board.name(point)).collect()
}

#[derive(clap::Args)]
pub struct Memory {
    /// The size of the hash table
    #[arg(long, value_name = "MB", default_value_t = 64, value_parser = clap::value_parser!(u64).range(1..=MAX_TABLE_MB))]
    table_mb: u64,
}

impl Memory {
    /// The size of the table, if the system has room for it beside that many `threads`.
    pub fn table_bytes(&self, threads: usize) -> Result<usize> {
        let bytes = self.table_mb * MIB;
        crate::memory::ensure_room(bytes, threads).map_err(|error| {
            error.context(match threads {
                1 => format!("cannot use --table-mb {}", self.table_mb),
                _ => format!(
                    "cannot use --table-mb {} with --threads {threads}",
                    self.table_mb
                ),
            })
        })?;
        Ok(bytes.try_into()?)
    }
}
