//! What users give us: positions, from the command line, a file or standard input; weights; books.

mod book;
mod json;
mod text;
mod weights;

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gomoku_ai::board::{MAX_SIZE, MIN_SIZE, Rule};
use gomoku_ai::game::Game;
use gomoku_ai::record::parse_game;
use serde_json::Value;

pub use book::read_book;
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
}

impl Entry {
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
    /// Reads a command's INPUT: `-`, a file, or else a move string.
    pub fn from_argument(argument: &Path, variant: Variant) -> Result<Self> {
        let text = argument.to_string_lossy();
        if text == "-" || argument.exists() {
            return Self::from_file(argument, variant);
        }
        let game = parse_game(&text, variant.rule, variant.size).map_err(anyhow::Error::from);
        let looks_like_a_path = text.contains(['/', '\\'])
            || argument
                .extension()
                .is_some_and(|e| e.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic));
        if game.is_err() && looks_like_a_path {
            bail!("{text}: no such file");
        }
        Ok(Self {
            entries: vec![Entry {
                line: None,
                id: None,
                game,
            }],
            is_json_lines: false,
        })
    }

    /// Reads a file, or standard input for `-`.
    pub fn from_file(path: &Path, variant: Variant) -> Result<Self> {
        let is_jsonl = path
            .extension()
            .is_some_and(|e| e.eq_ignore_ascii_case("jsonl"));
        let read = || Self::parse(&text::decode(&read_bytes(path)?)?, is_jsonl, variant);
        read().with_context(|| name(path))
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
            Entry {
                line,
                id: None,
                game,
            }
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
    let entries = Input::from_file(path, variant)?.entries.into_iter();
    let games = entries.map(|entry| {
        entry.and_then(|game| {
            ensure!(game.outcome().is_none(), "the game is already over");
            check(&game).map(|()| game)
        })
    });
    games.collect::<Result<_>>().with_context(|| name(path))
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    if path != Path::new("-") {
        return fs::read(path);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".into()
    } else {
        path.display().to_string()
    }
}
