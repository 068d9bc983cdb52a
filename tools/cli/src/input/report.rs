//! Telling the user what was assumed about the input, and what was wrong with it.

use std::fmt;

use anyhow::{Error, Result, anyhow};
use gomoku_ai::record::files::{Note, Problem, Tree, move_name};

use super::options::ReadOptions;
use crate::output::warn;

/// How many moves of the legal part an error repeats.
const QUOTED_MOVES: usize = 100;

/// Some games got an error, which has been reported, while the others went on.
#[derive(Debug)]
pub struct Failures {
    pub failed: usize,
    pub total: usize,
    /// What they are called.
    pub unit: &'static str,
    pub first: String,
}

impl fmt::Display for Failures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            failed,
            total,
            unit,
            first,
        } = self;
        write!(f, "{failed} of {total} {unit} failed; the first: {first}")
    }
}

impl std::error::Error for Failures {}

impl ReadOptions {
    /// The game, unless it has a problem and its legal part will not do.
    pub fn accept(self, tree: Option<Tree>, problem: Option<Error>) -> Result<Tree> {
        match (tree, problem) {
            (Some(tree), None) => Ok(tree),
            (Some(tree), Some(problem)) if self.legal_part => {
                warn(format!("warning: {problem:#}; the legal part is used"));
                Ok(tree)
            }
            (Some(tree), Some(problem)) => {
                let (start, line) = (tree.start(), tree.main_line());
                let names = line.iter().map(|&point| move_name(point, start.board()));
                let quoted = match line.len() {
                    1..=QUOTED_MOVES => format!(" ({})", names.collect::<String>()),
                    _ => String::new(),
                };
                Err(anyhow!(
                    "{problem:#}; --legal-part takes the part that is legal{quoted}"
                ))
            }
            (None, problem) => Err(problem.unwrap_or(Problem::NoGame.into())),
        }
    }

    /// Says what was assumed, and which option would settle it.
    pub fn report(self, notes: &[Note]) {
        for note in notes {
            let advice = match note {
                // The user's own choice is no assumption.
                Note::RuleAssumed { rule }
                    if self.rule.is_some_and(|given| given.name() == *rule) =>
                {
                    continue;
                }
                Note::RuleAssumed { .. } | Note::RuleUnclear { .. } if self.rule.is_none() => {
                    "; --rule gives another"
                }
                _ if is_about_encoding(note) => "; --encoding gives another",
                _ => "",
            };
            warn(format!("note: {note}{advice}"));
        }
    }
}

/// Names the line of a list, if the problem has one.
pub fn on_line(problem: Error, line: Option<usize>) -> Error {
    match line {
        Some(line) => problem.context(format!("line {line}")),
        None => problem,
    }
}

pub fn is_about_encoding(note: &Note) -> bool {
    matches!(
        note,
        Note::EncodingGuessed { .. } | Note::TextDamaged { .. }
    )
}
