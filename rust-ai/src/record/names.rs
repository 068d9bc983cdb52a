//! The words that records have for rules and board sizes.

use super::problem::{Problem, quote};
use super::tree::Tree;
use crate::board::{MAX_SIZE, MIN_SIZE, Rule};

const OTHER_GAMES: [(&str, &[&str]); 2] = [
    ("connect6", &["connect6", "connect 6", "六子棋"]),
    ("pente", &["pente", "ninuki"]),
];
const CARO: &[&str] = &["caro", "carô", "ca rô", "ca-rô", "каро"];
/// With a word of [`CARO`] these say that an overline wins, as those of [`FREESTYLE`] do.
const CARO_FREE: &[&str] = &[
    "tự do",
    "rule 8",
    "overline wins",
    "overlines win",
    "or more",
];
/// These hold words of [`RENJU`], and say the opposite.
#[rustfmt::skip]
const NO_FOULS: &[&str] = &[
    "no foul", "no forbid", "without f", "non-renju", "not renju", "no renju", "无禁", "無禁", "没有禁", "不禁", "不带禁",
    "手なし", "手無", "禁なし", "без фол", "без запре", "без огранич", "нет фол", "禁手：无",
];
#[rustfmt::skip]
const RENJU: &[&str] = &[
    "renju", "soosyrv", "soosõrv", "soosorv", "yamaguchi", "taraguchi", "tarannikov", "sakata", "jonsson",
    "连珠", "連珠", "れんじゅ", "レンジュ", "有禁", "禁手", "禁じ手", "山口", "索索夫", "塔拉",
    "五手两打", "五手二打", "珠交替", "題数指定", "二題打",
    "рэндз", "рендз", "рендж", "рэндж", "ямагу", "тарагу", "соосырв", "с фолами",
];
#[rustfmt::skip]
const STANDARD: &[&str] = &["standard", "exact", "标准", "標準", "スタンダード", "стандарт", "ровно", "no overline", "长连不", "長連不"];
const FREESTYLE: &[&str] = &["free", "自由", "フリー", "свободн", "фристайл", "вольн"];
/// Names of the game and of its openings, which leave open what wins.
#[rustfmt::skip]
const GOMOKU: &[&str] = &[
    "gomoku", "five in a row", "swap", "long pro", "五子棋", "五目", "交换", "гомоку", "своп", "крестики", "в ряд",
];

/// The rule that a record's words for it mean, or `None` if they do not say what wins.
///
/// # Errors
/// Fails if they name another game.
pub(super) fn rule_named(words: &str) -> Result<Option<Rule>, Problem> {
    if let Some((rule, _)) = split_own_name(words) {
        return Ok(Some(rule));
    }
    let words = words.trim().to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| words.contains(phrase));
    if let Some(&(game, _)) = OTHER_GAMES.iter().find(|game| says(game.1)) {
        return Err(Problem::OtherGame { game });
    }
    // What follows the first clause may name another rule, to say how this one differs.
    let clause = words
        .split(['(', '（', ',', '，', ';'])
        .next()
        .unwrap_or_default();
    Ok(match rule_of_phrase(clause) {
        Some(Rule::Freestyle) if says(STANDARD) && !says(&["unlike", "not standard"]) => {
            Some(Rule::Standard)
        }
        Some(Rule::Caro) if says(CARO_FREE) || says(FREESTYLE) => Some(Rule::CaroFree),
        found => found.or_else(|| rule_of_phrase(&words)),
    })
}

fn rule_of_phrase(words: &str) -> Option<Rule> {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| words.contains(phrase));
    let says_rif = words
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word == "rif");
    match words {
        // The numbers are those of the Gomocup protocol.
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "2" | "4" => Some(Rule::Renju),
        "8" => Some(Rule::CaroFree),
        "9" => Some(Rule::Caro),
        _ if says(CARO) && (says(CARO_FREE) || says(FREESTYLE)) => Some(Rule::CaroFree),
        _ if says(CARO) => Some(Rule::Caro),
        _ if (says_rif || says(RENJU)) && !says(NO_FOULS) => Some(Rule::Renju),
        _ if says(STANDARD) => Some(Rule::Standard),
        _ if says(FREESTYLE) || says(NO_FOULS) => Some(Rule::Freestyle),
        _ => None,
    }
}

/// The rule that `words` name, in any of the languages that records use.
///
/// # Errors
/// Fails unless they say what wins.
pub fn parse_rule(words: &str) -> Result<Rule, Problem> {
    let rule = rule_named(words).ok().flatten();
    rule.ok_or_else(|| Problem::BadRule { text: quote(words) })
}

/// Whether `words` name the game or an opening rule, and so are no slip of the pen.
pub(super) fn names_gomoku(words: &str) -> bool {
    let words = words.trim().to_lowercase();
    words == "pro" || GOMOKU.iter().any(|name| words.contains(name))
}

/// What a record's words for its rules say beyond the rule itself.
pub(super) fn rule_details(words: &str) -> &str {
    let words = words.trim();
    match split_own_name(words) {
        Some((_, details)) => details,
        None if ["0", "1", "2", "4", "8", "9"].contains(&words) => "",
        None => words,
    }
}

/// Words that [`rule_named`] reads as the tree's rule, and [`rule_details`] as its details.
pub(super) fn rule_words(tree: &Tree) -> String {
    let details = &tree.info.rules;
    if details.is_empty() {
        tree.rule.to_string()
    } else if rule_named(details) == Ok(Some(tree.rule)) && rule_details(details) == details {
        details.clone()
    } else {
        format!("{}: {details}", tree.rule)
    }
}

/// Reads our own `renju`, or `freestyle: Swap2`.
fn split_own_name(words: &str) -> Option<(Rule, &str)> {
    let (name, details) = words.split_once(": ").unwrap_or((words, ""));
    Some((name.parse().ok()?, details.trim()))
}

/// Reads `15`, or a square such as `15x15`, `15:15` or `15路`.
pub(super) fn parse_size(text: &str) -> Result<usize, Problem> {
    let mut sides = text
        .trim_end_matches(['路', '道', '盤'])
        .split(['x', 'X', '×', 'х', 'Х', ':', '*'])
        .map(|side| side.trim().parse().ok());
    let first = sides
        .next()
        .flatten()
        .filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size));
    first
        .filter(|_| sides.all(|side| side == first))
        .ok_or_else(|| Problem::BadSize { text: quote(text) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_caro_rules_are_known_by_their_names_and_numbers() {
        for words in [
            "Caro",
            "9",
            "Cờ ca rô",
            "Standard Caro",
            "КАРО",
            "caro: Swap2",
        ] {
            assert_eq!(parse_rule(words), Ok(Rule::Caro), "{words}");
        }
        for words in [
            "Caro-free",
            "8",
            "caro free",
            "Freestyle Caro",
            "Caro (overlines win)",
        ] {
            assert_eq!(parse_rule(words), Ok(Rule::CaroFree), "{words}");
        }
        assert_eq!(parse_rule("Renju (not Caro)"), Ok(Rule::Renju));
    }
}
