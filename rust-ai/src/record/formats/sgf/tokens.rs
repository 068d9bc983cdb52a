//! The structure of SGF, read as bytes, since its text may be in any encoding or damaged.

use super::syntax::{
    Context, ends_as_move, goes_on, holds_node, is_broken_property, opens_game, property_name,
    swallowed_property,
};
use crate::record::encoding::Encoding;
use crate::record::problem::Problem;
use crate::record::tree::Info;

/// Properties whose values hold no text, so that their first `]` is their last.
const PLAIN: [&str; 6] = ["B", "W", "AB", "AW", "AE", "SZ"];

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value of a property, with its escapes.
    Value {
        name: String,
        raw: &'a [u8],
    },
    /// What is left of the file, from a byte that belongs nowhere.
    Stray(&'a [u8]),
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    /// What is left of the file.
    pub rest: &'a [u8],
    pub line: usize,
    /// How many `(` are open.
    pub depth: usize,
    pub encoding: &'static Encoding,
    /// Whether a `]` that SGF does not go on from is part of its value.
    pub allows_bare_brackets: bool,
    /// A property's values follow its name.
    name: &'a [u8],
}

impl<'a> Tokens<'a> {
    pub fn new(bytes: &'a [u8], encoding: &'static Encoding) -> Self {
        Self {
            rest: bytes,
            line: 1,
            depth: 0,
            encoding,
            allows_bare_brackets: true,
            name: &[],
        }
    }

    /// Skips to the next game, or to the end, and returns what it skipped with the line of that.
    pub fn skip_to_game(&mut self) -> (usize, &'a [u8]) {
        self.skip_space();
        let length = (0..self.rest.len()).find(|&at| opens_game(&self.rest[at..]));
        (self.depth, self.allows_bare_brackets) = (0, true);
        (self.line, self.take(length.unwrap_or(self.rest.len())))
    }

    /// The next token of a game that is still open, and the line on which it begins.
    pub fn next(&mut self) -> (usize, Result<Token<'a>, Problem>) {
        self.skip_space();
        if let Some(name) = property_name(self.rest) {
            self.name = self.take(name.len());
            self.skip_space();
        }
        let (line, rest) = (self.line, self.rest);
        let token = match rest.first() {
            None => return (line, Err(Problem::unclosed('('))),
            Some(b'[') if !self.name.is_empty() => return (line, self.value()),
            Some(b'(') => {
                self.depth += 1;
                Token::Open
            }
            Some(b')') => {
                self.depth -= 1;
                Token::Close
            }
            Some(b';') => Token::Node,
            Some(_) => Token::Stray(rest),
        };
        let word = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric());
        self.take(word.count().max(1));
        self.name = &[];
        (line, Ok(token))
    }

    fn value(&mut self) -> Result<Token<'a>, Problem> {
        let name = standard_name(self.name);
        self.take(1);
        let Some(length) = self.value_length(&name) else {
            self.take(self.rest.len());
            return Err(Problem::unclosed('['));
        };
        let raw = &self.take(length + 1)[..length];
        match swallowed_property(raw) {
            Some(_) => Err(Problem::unclosed('[')),
            None => Ok(Token::Value { name, raw }),
        }
    }

    fn value_length(&self, name: &str) -> Option<usize> {
        let is_strict = !self.allows_bare_brackets || PLAIN.contains(&name);
        let is_single = name == "C" || Info::NAMES.iter().any(|names| names.0 == name);
        let (mut start, mut open, mut first_bare, mut is_unmatched) = (0, 0, None, false);
        while let Some(length) = self.rest[start..].iter().position(|&byte| byte == b']') {
            let (part, end) = (&self.rest[start..start + length], start + length);
            // No move or node is taken for text: what follows the bare `]` is damage instead.
            let is_broken = std::mem::take(&mut is_unmatched) && is_broken_property(part);
            if is_broken || (first_bare.is_some() && (ends_as_move(part) || holds_node(part))) {
                break;
            }
            open += part.iter().filter(|&&byte| byte == b'[').count();
            if !self.escapes_next(part) {
                let context = Context {
                    depth: self.depth,
                    has_open_bracket: open > 0,
                    is_single,
                };
                if is_strict || goes_on(&self.rest[end + 1..], context) {
                    return Some(end);
                }
                first_bare.get_or_insert(end);
                is_unmatched = open == 0;
            }
            (start, open) = (end + 1, open.saturating_sub(1));
        }
        first_bare
    }

    /// In GBK and Shift-JIS, the byte of a backslash may be the second half of a character.
    fn escapes_next(&self, part: &[u8]) -> bool {
        part.ends_with(b"\\") && {
            let text = self.encoding.decode_without_bom_handling(part).0;
            text.chars().rev().take_while(|&c| c == '\\').count() % 2 == 1
        }
    }

    fn skip_space(&mut self) {
        self.take(self.rest.len() - self.rest.trim_ascii_start().len());
    }

    fn take(&mut self, length: usize) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at(length);
        let ends_line = |&at: &usize| {
            taken[at] == b'\n' || (taken[at] == b'\r' && self.rest.get(at + 1) != Some(&b'\n'))
        };
        self.line += (0..length).filter(ends_line).count();
        self.rest = rest;
        taken
    }
}

/// Old files spell names out, as in `AddBlack`, and some write them in lower case.
fn standard_name(name: &[u8]) -> String {
    let name: &[u8] = if name.eq_ignore_ascii_case(b"size") {
        b"SZ"
    } else {
        name
    };
    let kept = name
        .iter()
        .filter(|byte| name.len() <= 2 || !byte.is_ascii_lowercase());
    kept.map(|byte| char::from(byte.to_ascii_uppercase()))
        .collect()
}

/// A decoded value without its escapes. A backslash before a line break removes that.
pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut chars) = (String::with_capacity(value.len()), value.chars());
    while let Some(c) = chars.next() {
        text.extend(if c == '\\' {
            chars.next().filter(|&c| c != '\n')
        } else {
            Some(c)
        });
    }
    text
}
