//! What each line of a text is: a tag, moves, a table, a result, a comment or prose.

use std::borrow::Cow;

use super::keys::Key;
use super::prose::{ends_with_move, is_name, is_prose};
use super::table::Header;
use super::words::{enclosed, narrow, strip_phrase, strip_result};
use crate::record::names::parse_size;
use crate::record::problem::{Problem, quote};

/// A `Key: value` line is short. A longer one is not searched for further keys.
const LONGEST_FIELDS_BYTES: usize = 1 << 10;

pub(super) enum Kind<'a> {
    /// `[Key "value"]` if it `is_bracketed`, and otherwise `Key: value` with a known key.
    Tag {
        name: &'a str,
        value: Cow<'a, str>,
        is_bracketed: bool,
    },
    /// It goes on over a line break inside a comment.
    Moves(Cow<'a, str>),
    /// A header, with the rows that begin on the next line.
    Table(Box<Header>, &'a str),
    /// A line that begins with a result.
    Result(&'a str),
    /// What follows a `#`.
    Comment(&'a str),
    Prose(&'a str),
    /// A line that begins as a bracketed tag, and is none.
    BrokenTag(&'a str),
    /// A `Key: value` line that ends in moves.
    Ambiguous(&'a str),
}

impl Kind<'_> {
    pub fn problem(&self) -> Option<Problem> {
        match self {
            Self::BrokenTag(text) => Some(Problem::unexpected(text)),
            Self::Ambiguous(text) => Some(Problem::ProseOrMoves { text: quote(text) }),
            _ => None,
        }
    }
}

pub(super) struct Line<'a> {
    pub number: usize,
    pub kind: Kind<'a>,
    pub follows_blank: bool,
}

/// The lines of a text that are not blank. A line with several tags comes as several.
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: usize,
    /// The length of the current line's remainder, once part of it is taken.
    remainder: Option<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            number: 1,
            remainder: None,
        }
    }

    fn current(&self) -> &'a str {
        let length = self.remainder.or_else(|| self.rest.find('\n'));
        &self.rest[..length.unwrap_or(self.rest.len())]
    }

    /// Takes `length` bytes, and the line break after them.
    fn take_lines(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.number += 1 + taken.matches('\n').count();
        (self.rest, self.remainder) = (rest.strip_prefix('\n').unwrap_or(rest), None);
        taken
    }

    /// Takes the start of `line`, up to `remainder`.
    fn take_part(&mut self, line: &str, remainder: &str) {
        match is_blank(remainder) {
            true => drop(self.take_lines(line.len())),
            false => {
                (self.rest, self.remainder) = (
                    &self.rest[line.len() - remainder.len()..],
                    Some(remainder.len()),
                )
            }
        }
    }

    fn read_kind(&mut self, line: &'a str) -> Kind<'a> {
        let words = trim(line);
        if words.starts_with('[') && words.contains('"') {
            return self.read_tag(line);
        } else if let Some(header) = Header::of(line) {
            self.take_lines(line.len());
            let rows = self.take_rows(header.has_quoting());
            return Kind::Table(Box::new(header), rows);
        } else if let Some(kind) = self.read_field(line) {
            return kind;
        }
        let tag = |name| Kind::Tag {
            name,
            value: words.into(),
            is_bracketed: false,
        };
        let unbracketed = words
            .strip_prefix('(')
            .and_then(|words| words.strip_suffix(')'));
        let kind = match strip_comment_mark(words) {
            Some(comment) => Kind::Comment(comment.trim_start_matches('#').trim()),
            None if strip_result(words)
                .is_some_and(|found| !found.0.is_empty() || found.1.is_empty()) =>
            {
                Kind::Result(words)
            }
            None if unbracketed
                .and_then(strip_result)
                .is_some_and(|found| found.1.is_empty()) =>
            {
                Kind::Result(unbracketed.unwrap_or(words))
            }
            None if words.contains(['x', 'X', '×']) && parse_size(words).is_ok() => tag("Size"),
            None if is_game_number(words) => tag("Title"),
            None if !words.starts_with(['{', '<']) && is_prose(words) => Kind::Prose(words),
            None => return self.take_moves(line.len()),
        };
        self.take_lines(line.len());
        kind
    }

    fn read_tag(&mut self, line: &'a str) -> Kind<'a> {
        let Some((name, value, remainder)) = split_tag(line) else {
            self.take_lines(line.len());
            return Kind::BrokenTag(line.trim_start());
        };
        self.take_part(line, remainder);
        match Key::named(name) {
            Some(Key::Moves) => Kind::Moves(value.into()),
            _ => Kind::Tag {
                name,
                value: value.into(),
                is_bracketed: true,
            },
        }
    }

    /// Reads `Key: value`, or a spreadsheet's `Key,value`.
    fn read_field(&mut self, line: &'a str) -> Option<Kind<'a>> {
        let start = line.trim_start_matches(|c: char| c.is_whitespace() || ",;|".contains(c));
        let (name, after) = start.split_once(|c| ":=,;|\t".contains(narrow(c)))?;
        let key = Key::named(name)?;
        if key == Key::Moves {
            self.take_part(line, after);
            return Some(
                self.remainder
                    .map_or(Kind::Moves("".into()), |length| self.take_moves(length)),
            );
        }
        let is_free_text = key == Key::Info("GC");
        let (value, remainder) = after.split_at(
            next_field(after)
                .filter(|_| !is_free_text)
                .unwrap_or(after.len()),
        );
        let value = trim(value.trim_start_matches("**"));
        if key.is_player() && (!is_name(value) || value.is_empty()) {
            return None;
        }
        self.take_part(line, remainder);
        Some(
            match ends_with_move(value) && !is_free_text && !matches!(key, Key::SetUp(_)) {
                true => Kind::Ambiguous(start),
                false => Kind::Tag {
                    name,
                    value: value.into(),
                    is_bracketed: false,
                },
            },
        )
    }

    /// Takes the current line, which has `length` bytes, and any that its comments run on to.
    fn take_moves(&mut self, length: usize) -> Kind<'a> {
        let (mut at, mut end) = (0, length);
        while let Some(offset) = self.rest[at..end].find('{') {
            at += offset + 1;
            at += comment_length(&self.rest[at..]);
            if at > end {
                end = at + self.rest[at..].find('\n').unwrap_or(self.rest.len() - at);
            }
        }
        Kind::Moves(self.take_lines(end).into())
    }

    /// Takes the lines that hold moves or nothing, and those that a quoted cell runs on to.
    fn take_rows(&mut self, has_quoting: bool) -> &'a str {
        let (mut length, mut taken, mut is_in_quotes) = (0, 0, false);
        for line in self.rest.split_inclusive('\n') {
            let words = trim(line);
            let is_other = || {
                let mut field = Lines::new(line);
                words.starts_with(['[', '#'])
                    || Header::of(words).is_some()
                    || field.read_field(line.trim_end()).is_some()
                    || strip_result(words).is_some()
                    || is_prose(words)
            };
            if !is_in_quotes && !is_blank(line) && is_other() {
                break;
            }
            is_in_quotes ^= has_quoting && line.matches('"').count() % 2 == 1;
            length += line.len();
            if !is_blank(line) {
                taken = length - usize::from(line.ends_with('\n'));
            }
        }
        if taken == 0 {
            ""
        } else {
            self.take_lines(taken)
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut follows_blank = false;
        while !self.rest.is_empty() {
            let (number, line) = (self.number, self.current());
            if !is_blank(line) {
                return Some(Line {
                    number,
                    kind: self.read_kind(line),
                    follows_blank,
                });
            }
            self.take_lines(line.len());
            follows_blank = true;
        }
        None
    }
}

/// Whether a line is a title such as `Game 2` or `第2局`, which parts the games of a collection.
fn is_game_number(line: &str) -> bool {
    let number = ["game", "партия", "第"]
        .iter()
        .find_map(|word| strip_phrase(line, word));
    let number = number.map(|rest| rest.trim_matches([' ', '#', '№', ':', '.', '局', '盘']));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

/// How far a comment goes on in `text`. One that is never closed stops at the tags of the next game.
fn comment_length(text: &str) -> usize {
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'}' => return at + 1,
            b'\n' if text[at + 1..].starts_with('[') && begins_with_tag(&text[at + 1..]) => {
                return at;
            }
            _ => {}
        }
    }
    text.len()
}

/// The key and the value of the tag that `line` begins with, and what follows it.
fn split_tag(line: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = line.trim_start().strip_prefix('[')?.split_once('"')?;
    let (value, rest) = enclosed(rest, '"')?;
    let is_key = name.contains(char::is_alphabetic) && !name.contains(['[', ']']);
    is_key.then_some((name, value, rest.trim_start().strip_prefix(']')?))
}

/// Where a second `Key: value` begins, as in `Black: Mei, White: Ann`.
fn next_field(text: &str) -> Option<usize> {
    let chars = text
        .char_indices()
        .take_while(|&(at, _)| at < LONGEST_FIELDS_BYTES);
    chars
        .filter(|&(_, c)| narrow(c) == ':')
        .find_map(|(colon, _)| {
            let is_gap = |c: char| c.is_whitespace() || ",;|".contains(narrow(c));
            let before = text[..colon].trim_end_matches(|c| !is_gap(c));
            Key::named(&text[before.len()..colon])
                .filter(|_| !before.trim().is_empty())
                .map(|_| before.len())
        })
}

/// Without the separators and quotes that a spreadsheet puts around a lone cell.
fn trim(text: &str) -> &str {
    let text = text.trim_matches(|c: char| narrow(c).is_whitespace() || ",;|".contains(narrow(c)));
    let unquoted = text
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'));
    unquoted.filter(|text| !text.contains('"')).unwrap_or(text)
}

/// Whether a line says nothing: it is empty, a spreadsheet's empty row, a rule, or a code fence.
fn is_blank(line: &str) -> bool {
    let is_filler = |c: char| narrow(c).is_whitespace() || ",;|\"".contains(c);
    let words = line.trim_start_matches(is_filler);
    let is_rule = || {
        words
            .chars()
            .all(|c| is_filler(c) || "-=_*:+~─".contains(c))
            && words.chars().filter(|&c| !is_filler(c)).count() >= 3
    };
    let is_fence = words
        .strip_prefix("```")
        .is_some_and(|name| name.trim_end().chars().all(|c| c.is_ascii_alphabetic()));
    words.is_empty()
        || is_rule()
        || is_fence
        || (words.starts_with("sep=") && words.trim_end().len() <= 5)
}

/// Whether a line of a list is skipped.
pub fn is_blank_or_comment(line: &str) -> bool {
    is_blank(line) || strip_comment_mark(line.trim_start()).is_some()
}

/// What follows the `#` of a comment. One of our links may begin with a `#` too.
fn strip_comment_mark(line: &str) -> Option<&str> {
    let is_link = |rest: &str| {
        rest.split(' ')
            .next()
            .is_some_and(|word| word.contains("moves="))
    };
    line.strip_prefix('#').filter(|rest| !is_link(rest))
}

/// The trimmed lines that are neither blank nor `#` comments, each after its number.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text
        .lines()
        .map(|line| line.trim_matches(|c| narrow(c).is_whitespace()));
    (1..)
        .zip(lines)
        .filter(|(_, line)| !is_blank_or_comment(line))
}

pub fn begins_with_tag(text: &str) -> bool {
    split_tag(text.lines().next().unwrap_or_default()).is_some()
}

/// Whether `text` has tags, a table or a variation over several lines, as no list of games does.
pub fn has_heading(text: &str) -> bool {
    Lines::new(text).any(|line| match line.kind {
        Kind::Tag { .. } | Kind::Table(..) => true,
        Kind::Moves(moves) => moves.matches('(').count() > moves.matches(')').count(),
        _ => false,
    })
}
