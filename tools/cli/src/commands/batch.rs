//! Runs a command on every position of its INPUT.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result};
use gomoku_ai::board::{Board, Point};
use gomoku_ai::game::Game;
use gomoku_ai::record::files::Tree;
use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::{Value, json};

use crate::input::{Failures, Input, List, ReadOptions, on_line};
use crate::output::{print, progress_bar, warn};
use crate::thinker::MIB;

const MAX_TABLE_MB: u64 = 16 * 1024;

#[derive(clap::Args)]
pub struct Positions {
    /// Moves such as h8i9j10, a link, a game record, a file with a position on each line, or -
    input: PathBuf,
    #[command(flatten)]
    options: ReadOptions,
}

#[derive(Serialize)]
struct Tagged<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    #[serde(flatten)]
    answer: T,
}

impl Positions {
    /// Prints the answer for a record's game, or for each position of a list.
    pub fn answer<T: Serialize + fmt::Display>(
        &self,
        json: bool,
        mut work: impl FnMut(Game, &ProgressBar) -> Result<T>,
    ) -> Result<()> {
        self.answer_trees(json, |tree, bar| work(tree.end(), bar))
    }

    /// The same, for work that needs more than the end of the main line.
    pub fn answer_trees<T: Serialize + fmt::Display>(
        &self,
        json: bool,
        mut work: impl FnMut(Tree, &ProgressBar) -> Result<T>,
    ) -> Result<()> {
        let mut input = Input::open(&self.input, self.options)?;
        if let Some(list) = input.list() {
            return self.answer_list(list, json || list.is_json, work);
        }
        let answer = work(input.one_game()?, &progress_bar(1))?;
        Ok(if json {
            print(serde_json::to_string(&answer)?)
        } else {
            print(answer)
        }?)
    }

    /// A bad position gets its error, and the rest go on.
    fn answer_list<T: Serialize + fmt::Display>(
        &self,
        list: &mut List,
        json: bool,
        mut work: impl FnMut(Tree, &ProgressBar) -> Result<T>,
    ) -> Result<()> {
        let bar = progress_bar(list.length.unwrap_or(1));
        let (is_alone, is_json_input) = (list.length == Some(1), list.is_json);
        let mut notes = std::mem::take(&mut list.notes);
        let (mut total, mut failed, mut first) = (0, 0, None);
        for item in list {
            let item = item.with_context(|| self.input.display().to_string())?;
            item.notes
                .into_iter()
                .for_each(|note| note.add_to(&mut notes));

            let place = |error| on_line(error, item.line);
            let tree = self.options.accept(item.tree, item.problem.map(place));
            let id = item.id;
            let text = match tree.and_then(|tree| work(tree, &bar).map_err(place)) {
                Ok(answer) if json => Some(serde_json::to_string(&Tagged { id, answer })?),
                Ok(answer) => Some(match item.line.filter(|_| !is_alone) {
                    Some(line) => format!("Line {line}\n{answer}\n"),
                    None => answer.to_string(),
                }),
                Err(error) if is_alone && !is_json_input => return Err(error),
                Err(error) => {
                    let cause = format!("{error:#}");
                    failed += 1;
                    first.get_or_insert_with(|| cause.clone());
                    if json {
                        let answer = json!({ "error": cause });
                        Some(serde_json::to_string(&Tagged { id, answer })?)
                    } else {
                        bar.suspend(|| warn(format!("error: {cause}")));
                        None
                    }
                }
            };
            text.map_or(Ok(()), |text| bar.suspend(|| print(text)))?;
            bar.inc(1);
            total += 1;
        }
        bar.suspend(|| self.options.report(&notes));
        first.map_or(Ok(()), |first| {
            Err(Failures {
                failed,
                total,
                unit: "positions",
                first,
            }
            .into())
        })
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
