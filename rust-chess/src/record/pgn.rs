//! Gathers PGN's tokens into games.

use std::collections::BTreeSet;
use std::mem::take;

use super::tokens::{Token, Tokens};
use super::{Problem, Reading, Record};
use crate::error::{Error, excerpt};
use crate::fen;
use crate::game::Game;

/// What sites call standard chess in a `Variant` tag.
const STANDARD: [&str; 6] = ["", "?", "standard", "normal", "chess", "from position"];

pub fn read(text: &str) -> Reading {
    let mut reading = Reading::default();
    let mut draft = Draft::default();
    for (line, token) in Tokens::new(text) {
        if draft.ends_before(&token) {
            take(&mut draft).finish(&mut reading);
            if reading.is_overfull() {
                break;
            }
        }
        if let Err(error) = draft.add(line, token) {
            draft.problem.get_or_insert(Problem { line, error });
        }
    }
    draft.finish(&mut reading);
    reading
}

/// The game being read. After its first problem, only its end is looked for.
#[derive(Default)]
struct Draft {
    record: Record,
    tag_names: BTreeSet<String>,
    /// Moves of the main line, legal or not.
    plies: usize,
    has_result: bool,
    /// The line of each variation that is open.
    open: Vec<usize>,
    problem: Option<Problem>,
}

impl Draft {
    /// Whether `token` begins the next game. Games need neither tags nor results.
    fn ends_before(&self, token: &Token) -> bool {
        let has_movetext = self.plies > 0 || self.has_result;
        match token {
            Token::Tag(name, _) => {
                has_movetext || *name == "Event" && self.tag_names.contains("event")
            }
            Token::BadTag(_) => self.has_result,
            _ if !self.open.is_empty() => false,
            Token::MoveNumber(number) => self.has_result || *number == "1" && self.plies > 1,
            Token::Move(_) => self.has_result,
            _ => false,
        }
    }

    fn add(&mut self, line: usize, token: Token) -> Result<(), Error> {
        match token {
            Token::Fault(error) => return Err(error),
            Token::BadTag(text) => {
                return Err(Error::BadTag {
                    text: excerpt(text),
                });
            }
            Token::Tag(name, value) => self.add_tag(name, value)?,
            Token::Comment => self.record.comments += 1,
            Token::Open => {
                self.record.variations += usize::from(self.open.is_empty());
                self.open.push(line);
            }
            Token::Close => {
                let unmatched = || Error::UnmatchedBracket { text: ")".into() };
                self.open.pop().ok_or_else(unmatched)?;
            }
            _ if !self.open.is_empty() => {}
            Token::MoveNumber(_) => {}
            Token::Move(text) => {
                self.plies += 1;
                if self.problem.is_none() {
                    self.record.game.play(text)?;
                }
            }
            Token::Result(result) => {
                self.has_result = true;
                if result != "*" {
                    self.add_tag("Result", result.into())?;
                }
            }
        }
        Ok(())
    }

    /// The first of two tags with one name holds.
    fn add_tag(&mut self, name: &str, value: String) -> Result<(), Error> {
        let key = name.to_ascii_lowercase();
        if !self.tag_names.insert(key.clone()) {
            return Ok(());
        }
        match key.as_str() {
            "variant" if !STANDARD.contains(&value.trim().to_lowercase().as_str()) => {
                return Err(Error::UnknownVariant {
                    text: excerpt(&value),
                });
            }
            "fen" if !value.trim().is_empty() => self.record.game = Game::new(fen::parse(&value)?),
            "fen" | "setup" => {}
            _ => self.record.tags.push((name.into(), value)),
        }
        Ok(())
    }

    fn finish(self, reading: &mut Reading) {
        let unclosed = self.open.first().map(|&line| Problem {
            line,
            error: Error::UnmatchedBracket { text: "(".into() },
        });
        if let Some(problem) = self.problem.or(unclosed) {
            reading.problems.push(problem);
        } else if self.plies > 0 || !self.tag_names.is_empty() {
            reading.records.push(self.record);
        }
    }
}
