//! Splits PGN into tokens, dropping annotation glyphs and escaped lines.

use crate::error::{Error, excerpt};

/// The signs with which annotators judge a move or a position.
const GLYPHS: &str = "!?‼⁇⁈⁉+-–−=/±∓⩲⩱∞□⨀→↑⇆∆#,";

#[derive(Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Tag(&'a str, String),
    /// A tag that cannot be read, as it was written.
    BadTag(&'a str),
    Comment,
    Open,
    Close,
    MoveNumber(&'a str),
    Move(&'a str),
    Result(&'static str),
    Fault(Error),
}

/// Yields each token with its line. Lines must end with LF alone.
pub struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
        }
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn advance_to(&mut self, is_end: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.find(is_end).unwrap_or(self.rest.len()))
    }

    /// A comment that is never closed ends at the next game, so that it cannot swallow that one.
    fn comment(&mut self) -> Token<'a> {
        let rest = self.rest;
        let mut ends = rest.match_indices(['}', '\n']);
        let end = ends.find(|&(at, end)| end == "}" || rest[at..].starts_with("\n[Event \""));
        let text = self.advance(end.map_or(rest.len(), |(at, _)| at + 1));
        if text.ends_with('}') {
            return Token::Comment;
        }
        unmatched(text.lines().next().unwrap_or(text))
    }

    /// A tag ends at the first `"]`, since many programs do not escape the quotes in a value.
    fn tag(&mut self) -> Token<'a> {
        let is_quote = |symbol| matches!(symbol, '"' | '“' | '”');
        let rest = self.rest;
        let is_end = |&(at, end): &(usize, &str)| {
            let before = rest[..at].trim_end();
            let unquoted = before.strip_suffix(is_quote);
            let escapes = |text: &str| text.len() - text.trim_end_matches('\\').len();
            end == "\n" || unquoted.is_some_and(|text| escapes(text) % 2 == 0)
        };
        let end = rest.match_indices([']', '\n']).find(is_end);
        let text = self
            .advance(end.map_or(rest.len(), |(at, _)| at + 1))
            .trim_end();
        let parse = || {
            let (name, value) = text[1..].strip_suffix(']')?.split_once(is_quote)?;
            let (name, value) = (name.trim(), value.trim_end().strip_suffix(is_quote)?);
            let value = value.split("\\\\").map(|part| part.replace("\\\"", "\""));
            is_tag_name(name).then(|| Token::Tag(name, value.collect::<Vec<_>>().join("\\")))
        };
        parse().unwrap_or(Token::BadTag(text))
    }

    /// A move, its number or a result; `None` for a glyph.
    fn word(&mut self) -> Option<Token<'a>> {
        let rest = self.rest;
        let after_digits = rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        if after_digits.starts_with(['.', '…']) {
            let number = self.advance(rest.len() - after_digits.len());
            self.advance_to(|symbol| !matches!(symbol, '.' | '…'));
            return (!number.is_empty()).then_some(Token::MoveNumber(number));
        }
        let is_end = |symbol: char| symbol.is_whitespace() || "{}()[;$*,".contains(symbol);
        let word = self.advance_to(is_end);
        let plain = word.replace(['–', '—', '−', ':'], "-");
        match plain.trim_end_matches('.') {
            "1-0" => Some(Token::Result("1-0")),
            "0-1" => Some(Token::Result("0-1")),
            "1/2-1/2" | "½-½" | "1/2" | "0.5-0.5" => Some(Token::Result("1/2-1/2")),
            // The mark of en passant, and of an opening novelty.
            "e.p" | "ep" | "N" => None,
            // A null move must be refused, not taken for a glyph.
            "--" => Some(Token::Move(word)),
            "00" | "000" => Some(Token::Move(word)),
            _ if word.chars().all(|symbol| GLYPHS.contains(symbol)) => None,
            _ if word.chars().all(|symbol| symbol.is_ascii_digit()) => {
                Some(Token::MoveNumber(word))
            }
            _ => Some(Token::Move(word)),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.advance_to(|symbol| !symbol.is_whitespace() && symbol != ',');
            let line = self.line;
            let token = match self.rest.chars().next()? {
                '{' => Some(self.comment()),
                '[' => Some(self.tag()),
                first @ (';' | '%') => {
                    self.advance_to(|symbol| symbol == '\n');
                    (first == ';').then_some(Token::Comment)
                }
                '$' => {
                    self.advance(1);
                    self.advance_to(|symbol| !symbol.is_ascii_digit());
                    None
                }
                '(' | ')' | '}' | '*' => Some(match self.advance(1) {
                    "(" => Token::Open,
                    ")" => Token::Close,
                    "*" => Token::Result("*"),
                    bracket => unmatched(bracket),
                }),
                _ => self.word(),
            };
            if let Some(token) = token {
                return Some((line, token));
            }
        }
    }
}

pub fn is_tag_name(name: &str) -> bool {
    let is_allowed = |symbol: char| symbol.is_ascii_alphanumeric() || "_-".contains(symbol);
    !name.is_empty() && name.chars().all(is_allowed)
}

fn unmatched(text: &str) -> Token<'static> {
    Token::Fault(Error::UnmatchedBracket {
        text: excerpt(text),
    })
}
