//! A line of UCI as a command and its words.

use anyhow::{Context, Result};

use crate::lines::excerpt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Uci,
    IsReady,
    SetOption,
    NewGame,
    Position,
    Go,
    Stop,
    PonderHit,
    Quit,
    Compare,
    Perft,
    Fen,
    Pgn,
    /// A command of the protocol that asks nothing of this engine.
    Ignored,
}

impl Verb {
    fn named(word: &str) -> Option<Self> {
        Some(match word.to_ascii_lowercase().as_str() {
            "uci" => Self::Uci,
            "isready" => Self::IsReady,
            "setoption" => Self::SetOption,
            "ucinewgame" => Self::NewGame,
            "position" => Self::Position,
            "go" => Self::Go,
            "stop" => Self::Stop,
            "ponderhit" => Self::PonderHit,
            "quit" => Self::Quit,
            "compare" => Self::Compare,
            "perft" => Self::Perft,
            "fen" => Self::Fen,
            "pgn" => Self::Pgn,
            "debug" | "register" => Self::Ignored,
            _ => return None,
        })
    }
}

pub struct Command {
    /// The unknown words before the verb, which the protocol says to pass over.
    pub unknown: String,
    pub verb: Verb,
    pub words: Vec<String>,
}

impl Command {
    pub fn parse(line: &str) -> Self {
        let words: Vec<_> = line.split_whitespace().map(String::from).collect();
        let found = (0..words.len()).find_map(|at| Some((at, Verb::named(&words[at])?)));
        let (at, verb) = found.unwrap_or((words.len(), Verb::Ignored));
        Self {
            unknown: words[..at].join(" "),
            verb,
            words: words.get(at + 1..).unwrap_or_default().to_vec(),
        }
    }
}

/// The words before `keyword` and those after it. Without it, all are before.
pub fn split_at<'a>(words: &'a [String], keyword: &str) -> (&'a [String], &'a [String]) {
    let at = (words.iter()).position(|word| word.eq_ignore_ascii_case(keyword));
    at.map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

/// The value of `name` as a whole number.
pub fn number<T: std::str::FromStr>(name: &str, word: Option<&String>) -> Result<T> {
    let word = word.map_or("", String::as_str);
    (word.parse().ok())
        .with_context(|| format!("{name} needs a whole number, not {}", excerpt(word)))
}
