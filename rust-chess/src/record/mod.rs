//! Games as text: PGN, and FEN.

mod pgn;
mod tokens;
mod write;

use crate::game::Game;
use crate::{Error, fen};
pub use write::write_pgn;

/// The longest text that is read.
pub const MAX_BYTES: usize = 8 << 20;
/// The most games, good or bad, in one text. A game of a few bytes takes hundreds in memory.
pub const MAX_GAMES: usize = 50_000;

/// One game of a text.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    /// Its main line.
    pub game: Game,
    /// Its tags in order, as names and values. The result after the moves counts as a `Result` tag.
    pub tags: Vec<(String, String)>,
    /// How many comments were passed over.
    pub comments: usize,
    /// How many variations of the main line were passed over.
    pub variations: usize,
}

/// Why one game of a text was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {error}")]
pub struct Problem {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there.
    pub error: Error,
}

/// What a text holds. A bad game does not spoil the others.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reading {
    /// The good games.
    pub records: Vec<Record>,
    /// The first fault of each bad game.
    pub problems: Vec<Problem>,
}

impl Reading {
    fn is_overfull(&self) -> bool {
        self.records.len() + self.problems.len() > MAX_GAMES
    }
}

/// Reads PGN, bare moves, or a FEN on each line.
///
/// # Errors
/// Fails if the text is too large, belongs to another game, or has no game or too many.
pub fn read(text: &str) -> Result<Reading, Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::TooLarge { limit: MAX_BYTES });
    }
    // Files that were joined have byte order marks inside, and DOS ended a file with Ctrl-Z.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.replace(['\u{feff}', '\u{200b}', '\u{1a}'], "");
    let after_bracket = text.trim_start().strip_prefix('(');
    if after_bracket.is_some_and(|rest| rest.trim_start().starts_with(';')) {
        return Err(Error::OtherGame {});
    }
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let is_fen = first_word.matches('/').count() > 2 && !first_word.starts_with(['{', ';', '%']);
    let reading = if is_fen {
        read_fens(&text)
    } else {
        pgn::read(&text)
    };
    if reading == Reading::default() {
        return Err(Error::NoGame {});
    }
    if reading.is_overfull() {
        let expected = format!("at most {MAX_GAMES}");
        return Err(Error::bad_argument("the number of games", expected));
    }
    Ok(reading)
}

fn read_fens(text: &str) -> Reading {
    let mut reading = Reading::default();
    for (line, text) in (1..)
        .zip(text.lines())
        .filter(|(_, text)| !text.trim().is_empty())
        .take(MAX_GAMES + 1)
    {
        match fen::parse(text) {
            Ok(board) => reading.records.push(Record {
                game: Game::new(board),
                ..Record::default()
            }),
            Err(error) => reading.problems.push(Problem { line, error }),
        }
    }
    reading
}

/// The value of the tag `name`, in any case.
fn tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let found = tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
    found.map(|(_, value)| value.as_str())
}
