//! The tokens of a line of moves. Whatever is none of the others is a token too, and is refused.

use super::words::{
    FLAGS, PASS, RESIGN, SWAP, enclosed, fold, is_letter, narrow, plain, strip_colour,
    strip_phrase, strip_result, strip_word,
};
use crate::board::Side;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A letter and a number, which may be off the board.
    Point,
    Pass,
    /// `is_reply` if it is written `2...`, and `is_marked` if a dot or the like follows.
    Number {
        value: usize,
        is_reply: bool,
        is_marked: bool,
    },
    Colour(Side),
    /// The `--` of a slot in which no stone was played.
    EmptySlot,
    Swap,
    /// The side to move resigns.
    Resign,
    /// A `-` or a `_`, which parts moves in some records and stands for a missing one in others.
    Dash,
    /// A mark such as `!?`, as its SGF property and value.
    Flag(&'static str, &'static str),
    Comment(String),
    Tactic(String),
    /// From `#` to the end of the line.
    Remark,
    Open,
    Close,
    /// As SGF writes it.
    Result(&'static str),
    /// What parts the cells of a table.
    CellEnd,
    /// Three dots that follow no number, as where moves are left out.
    Ellipsis,
    Space,
    /// A bracket that is never closed.
    Unclosed,
    Unknown,
}

/// The first token of `text`, which is not empty, and what follows it. Outside a variation, `1)` is a number.
pub(super) fn split_token(text: &str, is_in_variation: bool) -> (Token, &str) {
    let mut chars = text.chars();
    let first = chars.next().map_or(' ', fold);
    let after = chars.as_str();
    let second = chars.next().map(fold);
    if let Some(rest) = strip_point(text) {
        return (Token::Point, rest);
    }
    let closed = |close, token: fn(String) -> Token| match enclosed(after, close) {
        Some((inside, rest)) => (token(inside), rest),
        None => (Token::Unclosed, after),
    };
    match (first, second) {
        (',' | ';' | '|' | '\t', _) => (Token::CellEnd, after),
        ('-', Some('-')) => (Token::EmptySlot, chars.as_str()),
        // An arrow between moves, and Markdown's bold type.
        ('-', Some('>')) | ('*', Some('*')) => (Token::Space, chars.as_str()),
        ('.', Some('.')) | ('…', _) => (Token::Ellipsis, after.trim_start_matches(is_dot)),
        ('-' | '_', _) => (Token::Dash, after),
        ('.' | ':' | '"' | '\'' | '`', _) => (Token::Space, after),
        _ if first.is_whitespace() => (Token::Space, after),
        ('#', _) => (
            Token::Remark,
            &text[text.find('\n').unwrap_or(text.len())..],
        ),
        ('{', _) => closed('}', Token::Comment),
        ('<', _) => closed('>', Token::Tactic),
        ('(', _) => (Token::Open, after),
        (')', _) => (Token::Close, after),
        _ => split_word(text, is_in_variation),
    }
}

fn split_word(text: &str, is_in_variation: bool) -> (Token, &str) {
    if let Some((result, rest)) = strip_result(text) {
        return (Token::Result(result), rest);
    }
    let flag = || {
        FLAGS.iter().find_map(|&(mark, name, value)| {
            Some((Token::Flag(name, value), strip_phrase(text, mark)?))
        })
    };
    // A link runs its passes and points together.
    let pass = || {
        PASS.iter()
            .find_map(|word| strip_phrase(text, word))
            .filter(|rest| {
                !rest.starts_with(is_letter)
                    || strip_point(rest).or(strip_phrase(rest, PASS[0])).is_some()
            })
    };
    let initial = |(letter, side)| {
        let rest = strip_phrase(text, letter)?;
        let next = rest.trim_start_matches(|c| " \t:.,;|\"".contains(narrow(c)));
        let is_colour = next.len() < rest.len() && strip_point(next).is_some();
        is_colour.then_some((Token::Colour(side), rest))
    };
    split_number(text, is_in_variation)
        .or_else(flag)
        .or_else(|| Some((Token::Pass, pass()?)))
        .or_else(|| {
            Some((
                Token::Swap,
                strip_word(text, &SWAP).filter(|rest| strip_digits(rest).is_none())?,
            ))
        })
        .or_else(|| Some((Token::Resign, strip_word(text, &RESIGN)?)))
        .or_else(|| strip_colour(text).map(|(side, rest)| (Token::Colour(side), rest)))
        .or_else(|| ["b", "w"].into_iter().zip(Side::BOTH).find_map(initial))
        .unwrap_or_else(|| {
            let end = text.find(|c: char| c.is_whitespace() || narrow(c) == ',');
            (Token::Unknown, &text[end.unwrap_or(text.len())..])
        })
}

/// The third move may be `3.`, `Move 3:`, `③`, 第3手 or 3手目.
fn split_number(text: &str, is_in_variation: bool) -> Option<(Token, &str)> {
    if let Some(circled) = text.chars().next().filter(|c| ('①'..='⑳').contains(c)) {
        let value = circled as usize - '①' as usize + 1;
        return Some((
            Token::Number {
                value,
                is_reply: false,
                is_marked: true,
            },
            &text[circled.len_utf8()..],
        ));
    }
    let text = ["第", "move ", "ход "]
        .iter()
        .find_map(|word| strip_phrase(text, word))
        .unwrap_or(text);
    let after = strip_digits(text)?;
    let digits = text[..text.len() - after.len()]
        .chars()
        .filter_map(|c| narrow(c).to_digit(10));
    let value = digits.fold(0usize, |value, digit| {
        value.saturating_mul(10).saturating_add(digit as usize)
    });
    let marks = ["手目", "手", "步", ":", ")"];
    let mut marks = marks
        .iter()
        .filter(|&&mark| mark != ")" || !is_in_variation);
    let marked = marks
        .find_map(|mark| strip_phrase(after, mark))
        .unwrap_or(after);
    let mut rest = marked.trim_start_matches(is_dot);
    // The reply's number may be written `2. ...` too.
    if rest.trim_start_matches(' ').starts_with(is_dot) {
        rest = rest.trim_start_matches(' ').trim_start_matches(is_dot);
    }
    let mark = &after[..after.len() - rest.len()];
    let is_reply = mark.contains("..") || mark.contains('…');
    // `8h` is a point the wrong way round.
    (!after.starts_with(is_letter)).then_some((
        Token::Number {
            value,
            is_reply,
            is_marked: !mark.is_empty(),
        },
        rest,
    ))
}

fn is_dot(c: char) -> bool {
    narrow(c) == '.' || c == '…'
}

fn strip_digits(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c| narrow(c).is_ascii_digit());
    (rest.len() < text.len()).then_some(rest)
}

/// What follows the point that `text` begins with.
pub(super) fn strip_point(text: &str) -> Option<&str> {
    strip_digits(text.strip_prefix(|c| narrow(c).is_ascii_alphabetic())?)
}

/// How a line begins, if it begins with a point.
pub struct LeadingPoints {
    pub first: String,
    /// Whether another point follows with nothing between.
    pub is_run: bool,
    /// Whether nothing follows.
    pub is_alone: bool,
}

pub fn leading_points(line: &str) -> Option<LeadingPoints> {
    let line = line.trim_matches(['"', ',', ';']);
    let rest = strip_point(line)?;
    Some(LeadingPoints {
        first: plain(&line[..line.len() - rest.len()]),
        is_run: strip_point(rest).is_some(),
        is_alone: rest.is_empty(),
    })
}
