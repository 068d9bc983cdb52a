//! What users give us: positions, from the command line, a file or standard input; weights; books.

mod book;
mod json;
mod record;
mod source;
mod text;
mod weights;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku_ai::board::{MAX_SIZE, MIN_SIZE, Point, Rule};
use gomoku_ai::game::Game;
use gomoku_ai::record::files::Format;
use gomoku_ai::record::parse_game;
use serde_json::Value;

pub use book::read_book;
pub use record::{Choice, read_record};
pub use source::Source;
pub use weights::WeightsFile;

/// The rule and size of positions that do not give their own.
#[derive(Debug, Clone, Copy, clap::Args)]
pub struct Variant {
    /// freestyle, standard or renju
    #[arg(long, default_value = "freestyle")]
    pub rule: Rule,
    /// The side of the board, from 5 to 22
    #[arg(long, default_value_t = 15, value_name = "N", value_parser = board_size())]
    pub size: usize,
}

fn board_size() -> clap::builder::RangedU64ValueParser<usize> {
    (MIN_SIZE as u64..=MAX_SIZE as u64).into()
}

/// One position of the input, or why it could not be read.
pub struct Entry {
    /// Counted from 1; `None` if the position is the whole input.
    pub line: Option<usize>,
    pub id: Option<Value>,
    pub game: Result<Game>,
    /// All the moves, if one is a pass: the game has only those after the last pass.
    pub with_passes: Option<Vec<Option<Point>>>,
}

impl Entry {
    fn new(line: Option<usize>, game: Result<Game>) -> Self {
        Self {
            line,
            id: None,
            game,
            with_passes: None,
        }
    }

    /// Runs `work` on the position. Any error says which line it is about.
    pub fn and_then<T>(self, work: impl FnOnce(Game) -> Result<T>) -> Result<T> {
        let result = self.game.and_then(work);
        match self.line {
            Some(line) => result.with_context(|| format!("line {line}")),
            None => result,
        }
    }
}

pub struct Input {
    /// Never empty.
    pub entries: Vec<Entry>,
    pub is_json_lines: bool,
}

impl Input {
    /// Reads a command's INPUT: a list of positions, or one record.
    pub fn from_argument(argument: &Path, variant: Variant, choice: Choice) -> Result<Self> {
        let source = Source::of_argument(argument)?;
        let read = || {
            if source.name.is_some() && Format::of(&source.bytes)? == Format::Text {
                let text = text::decode(&source.bytes)?;
                if is_jsonl(argument) || text::is_list(&text) {
                    return Self::parse(&text, is_jsonl(argument), variant);
                }
            }
            let entry = match source.bytes.trim_ascii().is_empty() && source.name.is_none() {
                true => Entry::new(None, Ok(Game::new(variant.rule, variant.size)?)),
                false => {
                    let tree =
                        choice.one_of(read_record(&source.bytes, variant, choice.legal_part)?)?;
                    let with_passes = Some(tree.main_line()).filter(|line| line.contains(&None));
                    Entry {
                        with_passes,
                        ..Entry::new(None, Ok(tree.end()))
                    }
                }
            };
            Ok(Self {
                entries: vec![entry],
                is_json_lines: false,
            })
        };
        source.explain(read())
    }

    fn parse(text: &str, is_jsonl: bool, variant: Variant) -> Result<Self> {
        let lines: Vec<_> = text::lines(text).collect();
        ensure!(!lines.is_empty(), "there is no position in it");
        let is_json_lines = is_jsonl || lines[0].1.starts_with('{');
        if lines.len() > 1 {
            let whole = serde_json::from_str::<Value>(text).unwrap_or_default();
            ensure!(
                !whole.is_array(),
                "it is one JSON array: write one object a line instead"
            );
            // One object over several lines is one position, or one error.
            if whole.is_object() || !is_jsonl && lines[0].1 == "{" {
                return Ok(Self {
                    entries: vec![json::entry(text, None, variant)],
                    is_json_lines,
                });
            }
        }
        let entry = |&(number, text): &(usize, &str)| {
            let line = Some(number);
            if is_jsonl || text.starts_with(['{', '[']) {
                return json::entry(text, line, variant);
            }
            let game = parse_game(text, variant.rule, variant.size).map_err(anyhow::Error::from);
            Entry::new(line, game)
        };
        Ok(Self {
            entries: lines.iter().map(entry).collect(),
            is_json_lines,
        })
    }
}

/// Every position of a file that is no use unless all are good, each passed through `check`.
pub fn read_games(
    path: &Path,
    variant: Variant,
    check: impl Fn(&Game) -> Result<()>,
) -> Result<Vec<Game>> {
    let source = Source::of_file(path)?;
    let read = || {
        let entries = Input::parse(&text::decode(&source.bytes)?, is_jsonl(path), variant)?.entries;
        let games = entries.into_iter().map(|entry| {
            entry.and_then(|game| {
                ensure!(game.outcome().is_none(), "the game is already over");
                check(&game).map(|()| game)
            })
        });
        games.collect()
    };
    source.explain(read())
}

fn is_jsonl(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl"))
}
