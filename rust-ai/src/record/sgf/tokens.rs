//! The structure of SGF, read as bytes, since its text may be in any encoding or damaged.

use encoding_rs::Encoding;

use crate::record::encoding::{decode_value, is_lead_byte};
use crate::record::problem::{Problem, quote};

pub(super) enum Token<'a> {
    Open,
    Close,
    /// One value of a property, without its escapes, after the property's name.
    Value(&'a [u8], String),
}

pub(super) struct Tokens<'a> {
    bytes: &'a [u8],
    at: usize,
    encoding: &'static Encoding,
    /// A property's values follow its name.
    name: &'a [u8],
}

impl<'a> Tokens<'a> {
    pub fn new(bytes: &'a [u8], encoding: &'static Encoding) -> Self {
        Self {
            bytes,
            at: 0,
            encoding,
            name: &[],
        }
    }

    /// The line that it has reached. This takes time, and is for errors.
    pub fn line(&self) -> usize {
        1 + self.bytes[..self.at]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count()
    }

    /// Skips whatever lies before the next game, and tells whether there is one.
    pub fn find_game(&mut self) -> bool {
        while let Some(offset) = self.bytes[self.at..].iter().position(|&byte| byte == b'(') {
            self.at += offset + 1;
            let rest = self.bytes[self.at..].trim_ascii_start();
            if matches!(rest, [b';', ..] | [b'A'..=b'Z', b'A'..=b'Z', b'[', ..]) {
                return true;
            }
        }
        false
    }

    /// The next token of a game that is still open. Nodes need no token: every move makes one.
    pub fn next(&mut self) -> Result<Token<'a>, Problem> {
        loop {
            let rest = &self.bytes[self.at..];
            let Some(&byte) = rest.first() else {
                return Err(Problem::Unclosed {
                    line: self.line(),
                    text: "(".into(),
                });
            };
            let length = rest
                .iter()
                .take_while(|byte| byte.is_ascii_alphanumeric())
                .count();
            let is_name = length > 0 && rest[length..].trim_ascii_start().starts_with(b"[");
            match byte {
                _ if is_name => (self.name, self.at) = (&rest[..length], self.at + length),
                b'[' if !self.name.is_empty() => return Ok(Token::Value(self.name, self.value()?)),
                b'(' | b')' | b';' => {
                    (self.name, self.at) = (&[], self.at + 1);
                    if byte != b';' {
                        return Ok(if byte == b'(' {
                            Token::Open
                        } else {
                            Token::Close
                        });
                    }
                }
                _ if byte.is_ascii_whitespace() => self.at += 1,
                _ => {
                    let text = quote(&decode_value(&rest[..rest.len().min(48)], self.encoding));
                    return Err(Problem::Unexpected {
                        line: self.line(),
                        text,
                    });
                }
            }
        }
    }

    fn value(&mut self) -> Result<String, Problem> {
        let mut value = Vec::new();
        let mut rest = &self.bytes[self.at + 1..];
        loop {
            let (kept, skipped): (&[u8], _) = match rest {
                [] => {
                    return Err(Problem::Unclosed {
                        line: self.line(),
                        text: "[".into(),
                    });
                }
                [b']', after @ ..] => {
                    self.at = self.bytes.len() - after.len();
                    return Ok(decode_value(&value, self.encoding));
                }
                [0xef, 0xbf, 0xbd, ..] => (&rest[..3], 3),
                // In GBK and Shift-JIS, a character's second byte may be a bracket or a backslash.
                // A bracket that SGF goes on from ends the value, after half a character.
                [lead, b']', after @ ..]
                    if is_lead_byte(*lead, self.encoding) && continues_sgf(after) =>
                {
                    (&rest[..1], 1)
                }
                [lead, _, ..] if is_lead_byte(*lead, self.encoding) => (&rest[..2], 2),
                [b'\\', b'\r', b'\n', ..] => (&[], 3),
                [b'\\', b'\n' | b'\r', ..] => (&[], 2),
                [b'\\', escaped, ..] if escaped.is_ascii() => (&rest[1..2], 2),
                [b'\\', ..] => (&[], 1),
                _ => (&rest[..1], 1),
            };
            value.extend_from_slice(kept);
            rest = &rest[skipped..];
        }
    }
}

fn continues_sgf(bytes: &[u8]) -> bool {
    matches!(
        bytes.trim_ascii_start(),
        [b';' | b')' | b'[', ..]
            | [b'(', b';' | b'\r' | b'\n', ..]
            | [b'A'..=b'Z', b'[', ..]
            | [b'A'..=b'Z', b'A'..=b'Z', b'[', ..]
    )
}
