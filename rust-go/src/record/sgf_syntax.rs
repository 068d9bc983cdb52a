//! SGF's syntax: from text to the properties of the main line.

use super::Refusal;
use crate::problem::Problem;

/// One value of a property. A property with several values gives one of these for each.
pub struct Property<'a> {
    pub name: String,
    /// Trimmed, with its escapes left in.
    pub value: &'a str,
    pub line: usize,
}

impl Property<'_> {
    /// As the file has it, for a message.
    pub fn quoted(&self) -> String {
        crate::problem::excerpt(&format!("{}[{}]", self.name, self.value))
    }
}

/// Where a game tree begins. Text may come before it, as in a mail, but a `#` comment does not count.
pub fn start(text: &str) -> Option<usize> {
    let mut is_comment = false;
    text.char_indices().find_map(|(at, letter)| {
        is_comment = letter == '#' || is_comment && letter != '\n';
        let opens = letter == '(' && !is_comment && text[at + 1..].trim_start().starts_with(';');
        opens.then_some(at)
    })
}

/// The properties of the tree at `start`, taking the first variation at each fork.
pub fn main_line(text: &str, start: usize) -> Result<Vec<Property<'_>>, Refusal> {
    let count_lines = |text: &str| text.matches('\n').count();
    let (mut rest, mut line) = (&text[start..], 1 + count_lines(&text[..start]));
    let (mut properties, mut name) = (Vec::new(), None);
    let (mut depth, mut is_main_line) = (0, true);
    while let Some(letter) = rest.chars().next() {
        let unexpected = || Problem::unexpected(rest.lines().next().unwrap_or(rest)).at(line);
        let mut length = letter.len_utf8();
        match letter {
            '(' => (depth, name) = (depth + 1, None),
            ')' if depth == 1 => {
                // A move after the end shows that a stray bracket closed the game.
                return match (self::start(rest), rest.contains('[') && rest.contains(';')) {
                    (Some(_), _) => Err(Problem::SeveralGames.into()),
                    (None, true) => Err(unexpected()),
                    (None, false) => Ok(properties),
                };
            }
            ')' => (depth, name, is_main_line) = (depth - 1, None, false),
            ';' => name = None,
            '[' => {
                let name = name.clone().ok_or_else(unexpected)?;
                length = value_length(rest).ok_or(Problem::Unfinished.at(line))?;
                if is_main_line {
                    properties.push(Property {
                        name,
                        value: rest[1..length - 1].trim(),
                        line,
                    });
                }
            }
            'A'..='Z' | 'a'..='z' => {
                length = rest
                    .find(|each: char| !each.is_ascii_alphanumeric())
                    .unwrap_or(rest.len());
                if length > MAX_NAME || !rest[length..].trim_start().starts_with('[') {
                    return Err(unexpected());
                }
                name = Some(short_name(&rest[..length]));
            }
            _ if letter.is_whitespace() => {}
            _ => return Err(unexpected()),
        }
        line += count_lines(&rest[..length]);
        rest = &rest[length..];
    }
    Err(Problem::Unfinished.at(line))
}

const MAX_NAME: usize = 32;

/// Old files spell `AB` as `AddBlack`, and typed ones as `ab`.
fn short_name(name: &str) -> String {
    let capitals: String = name
        .chars()
        .filter(|letter| !letter.is_ascii_lowercase())
        .collect();
    if capitals.is_empty() || name.len() <= 2 {
        name.to_ascii_uppercase()
    } else {
        capitals
    }
}

/// The length of the value that `text` begins with, brackets included.
fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    });
    end.map(|end| end + 1)
}
