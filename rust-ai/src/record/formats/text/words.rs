//! The words of move text, in the languages that players write it in.

use crate::board::Side;

/// A longer word stands before a shorter one that begins it.
#[rustfmt::skip]
const COLOURS: [&[&str]; 2] = [
    &["black", "执黑", "先手", "黑方", "黑棋", "黑子", "黑", "黒番", "黒", "чёрные", "черные", "●", "⚫"],
    &["white", "执白", "后手", "後手", "白方", "白棋", "白子", "白番", "白", "белые", "○", "⚪"],
];
pub(super) const PASS: [&str; 6] = ["pass", "パス", "停着", "停一手", "虚着", "пас"];
pub(super) const SWAP: [&str; 4] = ["swap", "交换", "交換", "смена"];

pub(super) const RESIGN: [&str; 7] = [
    "resigns",
    "resigned",
    "resign",
    "认输",
    "投了",
    "сдались",
    "сдался",
];

/// Each result as SGF writes it, with its other names. `*` is a game that has none.
#[rustfmt::skip]
const RESULTS: [(&str, &[&str]); 8] = [
    ("B+R", &["b+resign", "b+r", "white resigns", "white resigned", "白方认输", "白认输", "黑中盘胜", "白投了", "белые сдались"]),
    ("W+R", &["w+resign", "w+r", "black resigns", "black resigned", "黑方认输", "黑认输", "白中盘胜", "黒投了", "чёрные сдались", "черные сдались"]),
    ("B+T", &["b+time", "b+t", "black wins on time", "black won on time"]),
    ("W+T", &["w+time", "w+t", "white wins on time", "white won on time"]),
    ("B+", &["1-0", "1:0", "b+", "black wins", "black won", "黑胜", "黑方胜", "黑棋胜", "黑勝", "黒勝ち", "黒の勝ち", "黒勝", "先手胜", "победа чёрных", "победа черных"]),
    ("W+", &["0-1", "0:1", "w+", "white wins", "white won", "白胜", "白方胜", "白棋胜", "白勝ち", "白の勝ち", "白勝", "后手胜", "победа белых"]),
    ("0", &["1/2-1/2", "½-½", "0.5-0.5", "0.5:0.5", "draw", "和棋", "平局", "引き分け", "満局", "ничья"]),
    ("", &["*"]),
];

/// The marks on a move, each with its SGF property and value.
pub(super) const FLAGS: [(&str, &str, &str); 6] = [
    ("!!", "TE", "2"),
    ("??", "BM", "2"),
    ("!?", "IT", ""),
    ("?!", "DO", ""),
    ("!", "TE", "1"),
    ("?", "BM", "1"),
];

/// Full-width characters and Chinese punctuation, as the ASCII that they stand for.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '。' => '.',
        '‐'..='―' | '−' => '-',
        '“' | '”' => '"',
        '\u{200b}'..='\u{200f}' | '\x1a' | '→' => ' ',
        _ => c,
    }
}

/// Narrow and in lower case.
pub(super) fn fold(c: char) -> char {
    match c.is_ascii() && c != '\x1a' {
        true => c.to_ascii_lowercase(),
        false => narrow(c).to_lowercase().next().unwrap_or(c),
    }
}

pub(super) fn plain(text: &str) -> String {
    text.chars().map(fold).collect()
}

/// Whether `c` is a letter of a script that parts its words with spaces.
pub(super) fn is_letter(c: char) -> bool {
    narrow(c).is_alphabetic() && narrow(c) < '\u{2e80}'
}

/// What follows `phrase`, if `text` begins with it in any case and width.
pub(super) fn strip_phrase<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    let mut chars = text.chars();
    let is_same = phrase.chars().all(|c| chars.next().map(fold) == Some(c));
    is_same.then_some(chars.as_str())
}

/// The same for any of `words`, which must not be the start of a longer one.
pub(super) fn strip_word<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let goes_on = |rest: &str| word.ends_with(is_letter) && rest.starts_with(is_letter);
        strip_phrase(text, word).filter(|rest| !goes_on(rest))
    })
}

/// The colour that `text` begins with, and what follows.
pub(super) fn strip_colour(text: &str) -> Option<(Side, &str)> {
    let mut sides = Side::BOTH.into_iter().zip(COLOURS);
    sides.find_map(|(side, words)| Some((side, strip_word(text, words)?)))
}

/// The colour that is all of `text`, which may be its initial.
pub(super) fn colour(text: &str) -> Option<Side> {
    match text {
        "B" | "b" => Some(Side::Black),
        "W" | "w" => Some(Side::White),
        _ => strip_colour(text)
            .filter(|found| found.1.is_empty())
            .map(|found| found.0),
    }
}

/// The result that `text` begins with, as SGF writes it, and what follows.
pub(super) fn strip_result(text: &str) -> Option<(&'static str, &str)> {
    let ends_word = |rest: &&str| !rest.starts_with(|c| is_letter(c) || narrow(c).is_ascii_digit());
    RESULTS.iter().find_map(|(result, names)| {
        let mut rests = names.iter().filter_map(|name| strip_phrase(text, name));
        Some((*result, rests.find(ends_word)?))
    })
}

/// The text up to `close`, without its escapes, and what follows.
pub(super) fn enclosed(text: &str, close: char) -> Option<(String, &str)> {
    let (mut inside, mut chars) = (String::new(), text.chars());
    loop {
        match chars.next()? {
            '\\' => inside.push(chars.next().map(|c| if c == 'n' { '\n' } else { c })?),
            c if c == close => return Some((inside, chars.as_str())),
            c => inside.push(c),
        }
    }
}
