//! The moves of move text, and what may follow them.

use super::words::{enclosed, may_hold_a_move, narrow, plain, result};
use crate::board::{Board, MAX_SIZE, Point};
use crate::record::problem::{Problem, quote};
use crate::record::reading::{Drafts, nest};
use crate::record::tree::{Tree, append};
use crate::record::{PointError, parse_point};

#[derive(Clone, Copy, Default)]
struct Place {
    node: usize,
    ply: usize,
}

struct Reader<'a> {
    drafts: &'a mut Drafts,
    board: Board,
    /// The whole text, which begins on `first_line`, and what is left of it.
    text: &'a str,
    first_line: usize,
    rest: &'a str,
    place: Place,
    forks: Vec<Place>,
    /// False once something that is no stone has filled a numbered slot.
    is_numbering_plain: bool,
}

/// Reads `text` into the game that has been begun.
pub fn read_moves(text: &str, first_line: usize, drafts: &mut Drafts) -> Result<(), Problem> {
    let board = Board::new(drafts.tree().size).expect("the size was checked");
    let mut reader = Reader {
        drafts,
        board,
        text,
        first_line,
        rest: text,
        place: Place::default(),
        forks: Vec::new(),
        is_numbering_plain: true,
    };
    while reader.step()? {}
    match reader.forks.is_empty() {
        true => Ok(()),
        false => Err(Problem::Unclosed {
            line: reader.line(),
            text: "(".into(),
        }),
    }
}

impl<'a> Reader<'a> {
    /// Reads one thing, and tells whether there may be more.
    fn step(&mut self) -> Result<bool, Problem> {
        let mut chars = self.rest.chars();
        let Some(first) = chars.next().map(narrow) else {
            return Ok(false);
        };
        let (after, second) = (chars.as_str(), chars.next().map(narrow));
        match first {
            _ if first.is_ascii_alphabetic() && second.is_some_and(|c| c.is_ascii_digit()) => {
                self.read_point()?
            }
            '-' if second == Some('-') => (self.rest, self.is_numbering_plain) = (after, false),
            _ if first.is_whitespace() || ",;.:-!?\"\x1a".contains(first) => self.rest = after,
            '#' => self.rest = self.rest.split_once('\n').map_or("", |parts| parts.1),
            // Only a move has a tactic.
            '{' | '<' if first == '{' || self.place.node != Tree::ROOT => {
                let close = if first == '{' { '}' } else { '>' };
                let unclosed = || Problem::Unclosed {
                    line: self.line(),
                    text: first.into(),
                };
                let (text, rest) = enclosed(after, close).ok_or_else(unclosed)?;
                let node = &mut self.drafts.tree().nodes[self.place.node];
                append(
                    if first == '{' {
                        &mut node.comment
                    } else {
                        &mut node.tactic
                    },
                    &text,
                );
                self.rest = rest;
            }
            // A variation replaces the last move.
            '(' if self.place.node != Tree::ROOT && !self.is_at_remark() => {
                nest(&mut self.forks, self.place)?;
                self.place = Place {
                    node: self.drafts.tree().nodes[self.place.node].parent,
                    ply: self.place.ply - 1,
                };
                self.rest = after;
            }
            ')' => {
                let unexpected = || Problem::Unexpected {
                    line: self.line(),
                    text: ")".into(),
                };
                self.place = *self.forks.last().ok_or_else(unexpected)?;
                self.forks.pop();
                self.rest = after;
            }
            _ => return self.read_word(first),
        }
        Ok(true)
    }

    fn read_word(&mut self, first: char) -> Result<bool, Problem> {
        let start = plain(&self.rest.chars().take(5).collect::<String>());
        if let Some(result) = result(self.rest).filter(|_| self.forks.is_empty()) {
            self.drafts.tree().info.result = result;
            self.rest = self.rest.split_once('\n').map_or("", |parts| parts.1);
            return self.read_remarks();
        } else if self.is_at_remark() {
            return self.read_remarks();
        } else if first.is_ascii_digit() {
            self.read_number()?;
        } else if start.starts_with("pass") {
            self.take(4);
            self.play(None)?;
        } else if start == "black" || start == "white" {
            self.take(5);
            self.is_numbering_plain = false;
        } else {
            return Err(self.not_a_point());
        }
        Ok(true)
    }

    /// Whether a line of prose begins here.
    fn is_at_remark(&self) -> bool {
        let before = self.text[..self.text.len() - self.rest.len()].trim_end_matches([' ', '\t']);
        if !self.forks.is_empty() || !before.ends_with('\n') {
            return false;
        }
        let line = plain(self.rest.split('\n').next().unwrap_or_default());
        let is_prose = line.contains(|c: char| c.is_alphabetic() || c == '/' || c == '-');
        is_prose && !line.contains("pass") && !may_hold_a_move(&line, MAX_SIZE)
    }

    fn read_remarks(&mut self) -> Result<bool, Problem> {
        let size = self.board.size();
        if self
            .rest
            .lines()
            .any(|line| !line.trim_start().starts_with('#') && may_hold_a_move(line, size))
        {
            self.rest = self.rest.trim_start();
            return Err(Problem::Unexpected {
                line: self.line(),
                text: quote(self.rest),
            });
        }
        append(
            &mut self.drafts.tree().info.note,
            self.rest
                .trim_matches(|c: char| c.is_whitespace() || c == '\x1a'),
        );
        Ok(false)
    }

    /// People number each move, or each pair. A number that fits neither means that one is missing.
    fn read_number(&mut self) -> Result<(), Problem> {
        let before = self.rest;
        let digits = plain(self.take(self.count_digits(0)));
        match self.rest.chars().next().map(narrow) {
            Some(')') if self.forks.is_empty() => drop(self.take(1)),
            Some('.' | ':' | ',' | ' ' | '\t' | ';' | '\u{3000}') => {}
            _ => {
                self.rest = before;
                return Err(self.not_a_point());
            }
        }
        let (ply, is_reply) = (self.place.ply, self.rest.starts_with(".."));
        let fits = |number: usize| {
            number == ply + 1 || (number == ply / 2 + 1 && ply % 2 == usize::from(is_reply))
        };
        match digits.parse().is_ok_and(fits) || !self.is_numbering_plain {
            true => Ok(()),
            false => Err(Problem::Misnumbered {
                line: self.line(),
                number: ply + 1,
                text: quote(&digits),
            }),
        }
    }

    fn read_point(&mut self) -> Result<(), Problem> {
        let word = self.take(1 + self.count_digits(1));
        let (number, text) = (self.place.ply + 1, || quote(word));
        match parse_point(&plain(word), &self.board) {
            Ok(point) => self.play(Some(point)),
            Err(PointError::OffBoard(size)) => Err(Problem::OffBoard {
                number,
                text: text(),
                size,
            }),
            Err(_) => Err(Problem::NotAPoint {
                number,
                text: text(),
            }),
        }
    }

    fn play(&mut self, point: Option<Point>) -> Result<(), Problem> {
        self.place = Place {
            node: self.drafts.add(self.place.node, point)?,
            ply: self.place.ply + 1,
        };
        Ok(())
    }

    fn count_digits(&self, skipped: usize) -> usize {
        self.rest
            .chars()
            .skip(skipped)
            .take_while(|&c| narrow(c).is_ascii_digit())
            .count()
    }

    fn take(&mut self, chars: usize) -> &'a str {
        let end = self
            .rest
            .char_indices()
            .nth(chars)
            .map_or(self.rest.len(), |(at, _)| at);
        let word;
        (word, self.rest) = self.rest.split_at(end);
        word
    }

    fn not_a_point(&self) -> Problem {
        let word = self
            .rest
            .split(|c: char| c.is_whitespace() || c == ',')
            .next()
            .unwrap_or_default();
        Problem::NotAPoint {
            number: self.place.ply + 1,
            text: quote(word),
        }
    }

    /// This takes time, and is for errors.
    fn line(&self) -> usize {
        self.first_line
            + self.text[..self.text.len() - self.rest.len()]
                .matches('\n')
                .count()
    }
}
