//! What may stand above the moves: tags, a title and comments.

use super::body::read_moves;
use super::words::{enclosed, may_hold_a_move, narrow, plain, result};
use crate::board::Side;
use crate::record::parse_points;
use crate::record::problem::{Problem, quote};
use crate::record::reading::{Drafts, parse_size, rule_named};
use crate::record::tree::{Info, Tree, append};

pub fn read(text: &str, drafts: &mut Drafts) -> Result<(), Problem> {
    drafts.begin(drafts.default_size)?;
    let (mut rest, mut line, mut has_tags) = (text, 1, false);
    while !rest.is_empty() {
        let (first, after) = rest.split_once('\n').unwrap_or((rest, ""));
        let words = first.trim_matches(|c: char| c.is_whitespace() || ",;\x1a".contains(c));
        let label = words
            .split_once([':', '：', '='])
            .map(|(key, value)| (plain(key.trim()), value.trim()));
        match label {
            _ if words.is_empty() || words.starts_with('#') => {}
            _ if read_tags(words, line, drafts)? => has_tags = true,
            _ if begins_moves(words) => return read_moves(rest, line, drafts),
            Some((key, _)) if ["moves", "棋谱"].contains(&&*key) => {
                return read_moves(
                    rest.split_once([':', '：', '='])
                        .map_or("", |parts| parts.1),
                    line,
                    drafts,
                );
            }
            _ if may_hold_a_move(words, drafts.tree().size) => {
                return Err(Problem::TitleOrMoves {
                    line,
                    text: quote(words),
                });
            }
            Some((key, value)) if set_tag(&key, value, line, drafts)? => {}
            _ => {
                let info = &mut drafts.tree().info;
                append(
                    if info.name.is_empty() {
                        &mut info.name
                    } else {
                        &mut info.note
                    },
                    words,
                );
            }
        }
        (rest, line) = (after, line + 1);
    }
    // Tags alone describe a position. Prose alone is no game.
    match (has_tags, text.trim()) {
        (true, _) => Ok(()),
        (false, words) if words.is_empty() || line > 2 => Err(Problem::NoGame),
        (false, words) => Err(Problem::NotAPoint {
            number: 1,
            text: quote(words),
        }),
    }
}

/// Whether the line begins with a comment, a pass or a point, perhaps after a number or a colour.
fn begins_moves(line: &str) -> bool {
    let start = plain(&line.chars().take(24).collect::<String>());
    let rest = start.trim_start_matches(|c: char| {
        c.is_ascii_digit() || c.is_whitespace() || ".):,\"".contains(c)
    });
    let rest = ["black", "white"]
        .iter()
        .find_map(|side| rest.strip_prefix(side))
        .map_or(rest, |rest| rest.trim_start_matches([' ', ':']));
    let after_pass = rest
        .strip_prefix("pass")
        .map(|rest| rest.trim_start_matches("pass").as_bytes());
    matches!(rest.as_bytes(), [b'{', ..] | [b'a'..=b'z', b'0'..=b'9', ..])
        || matches!(
            after_pass,
            Some([] | [b' ' | b',', ..] | [_, b'0'..=b'9', ..])
        )
}

/// Reads a line of `[Key "value"]`, and tells whether it is one. Unknown keys are ignored.
fn read_tags(mut words: &str, line: usize, drafts: &mut Drafts) -> Result<bool, Problem> {
    let is_tag = |words: &str| words.starts_with('[') && words.contains('"');
    let has_tags = is_tag(words);
    while has_tags && !words.is_empty() {
        let unexpected = || Problem::Unexpected {
            line,
            text: quote(words),
        };
        let (key, rest) = words
            .strip_prefix('[')
            .and_then(|rest| rest.split_once('"'))
            .ok_or_else(unexpected)?;
        let (value, rest) = enclosed(rest, '"').ok_or_else(unexpected)?;
        let rest = rest.trim_start().strip_prefix(']').ok_or_else(unexpected)?;
        set_tag(key.trim(), &value, line, drafts)?;
        words = rest.trim_start();
    }
    Ok(has_tags)
}

/// Applies a tag, and tells whether its key is known.
pub fn set_tag(key: &str, value: &str, line: usize, drafts: &mut Drafts) -> Result<bool, Problem> {
    let key = plain(key).replace([' ', '_'], "");
    let words: String = value.trim().chars().map(narrow).collect();
    let tree = drafts.tree();
    match &*key {
        "rule" | "rules" | "规则" => {
            drafts.game().rule =
                Some(rule_named(&words).ok_or_else(|| Problem::BadRule { text: quote(value) })?)
        }
        // A point's name depends on the size.
        "size" | "boardsize" | "board" | "gametype" if !tree.stones.is_empty() => {
            return Err(Problem::Unexpected {
                line,
                text: quote(&key),
            });
        }
        "size" | "boardsize" | "board" => tree.size = parse_size(&words)?,
        // PlayOK's second number.
        "gametype" => tree.size = parse_size(words.split(',').nth(1).unwrap_or(&words))?,
        "addblack" | "addwhite" => {
            let board = Tree::new(tree.rule, tree.size).start().board().clone();
            let points = parse_points(&words, &board)
                .map_err(|_| Problem::BadStone { text: quote(value) })?;
            let side = Side::BOTH[usize::from(key == "addwhite")];
            tree.stones
                .extend(points.into_iter().map(|point| (point, side)));
        }
        "tomove" => {
            let side = Side::BOTH
                .into_iter()
                .find(|side| side.name().eq_ignore_ascii_case(&words));
            tree.first = side.ok_or_else(|| Problem::Unexpected {
                line,
                text: quote(value),
            })?;
        }
        _ => {
            let Some(index) = Info::NAMES
                .iter()
                .position(|names| names.1.eq_ignore_ascii_case(&key))
            else {
                return Ok(false);
            };
            let score = ["1-0", "0-1", "1/2-1/2", "*"]
                .contains(&&*words)
                .then(|| result(&words))
                .flatten();
            *tree.info.fields_mut()[index] = score
                .filter(|_| key == "result")
                .unwrap_or_else(|| value.into());
        }
    }
    Ok(true)
}
