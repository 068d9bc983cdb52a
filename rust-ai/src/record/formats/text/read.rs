//! Grouping the lines of a text into games.

use super::game::{has_moves, read_games};
use super::keys::Key;
use super::lines::{Kind, Line, Lines};
use crate::record::collection::Collection;
use crate::record::limits::ensure_parts;
use crate::record::problem::Problem;

/// How far to look back for what parts two games. It keeps the reading linear.
const NEARBY_LINES: usize = 32;

/// A game ends where tags follow its moves. One with no moves, such as a forfeit, ends where its own
/// tags come again.
pub fn read(text: &str, games: &mut Collection) -> Result<(), Problem> {
    let mut lines: Vec<Line> = Vec::new();
    // Where in `lines` the moves so far end, and where the next game would begin.
    let (mut moves_end, mut next_start) = (None, None);
    for line in Lines::new(text) {
        let has_moves = has_moves(&line);
        next_start = next_start.or_else(|| match moves_end {
            Some(end) => {
                begins_game(&line, &lines[end..]).then(|| lines.len() - titles_above(&line, &lines))
            }
            None => repeated_heading(&line, &lines),
        });
        // `Key: value` lines below the last game are its own, but bracketed tags always stand above.
        let is_certain = has_moves || (is_bracketed(&line) && !is_footer(&line));
        if let Some(start) = next_start.take_if(|_| is_certain) {
            read_games(&lines[..start], games)?;
            lines.drain(..start);
            moves_end = None;
        }
        lines.push(line);
        ensure_parts(lines.len())?;
        if has_moves {
            moves_end = Some(lines.len());
        }
    }
    read_games(&lines, games)
}

/// Where the paragraph of `line` begins, if an earlier paragraph has named the same player, event or title.
fn repeated_heading(line: &Line, above: &[Line]) -> Option<usize> {
    let key = |line: &Line| match line.kind {
        Kind::Tag { name, .. } => Key::named(name),
        _ => None,
    };
    let own = key(line).filter(|key| matches!(key, Key::Info("PB" | "PW" | "EV" | "GN")))?;
    let nearby = above.len().saturating_sub(NEARBY_LINES);
    let begins_paragraph = |&at: &usize| {
        above.get(at).unwrap_or(line).follows_blank || matches!(above[at - 1].kind, Kind::Result(_))
    };
    let start = (nearby + 1..=above.len()).rfind(begins_paragraph)?;
    above[nearby..start]
        .iter()
        .any(|line| key(line) == Some(own))
        .then_some(start)
}

fn is_bracketed(line: &Line) -> bool {
    matches!(
        line.kind,
        Kind::Tag {
            is_bracketed: true,
            ..
        } | Kind::BrokenTag(_)
    )
}

/// Whether it is a tag that often stands below the moves.
fn is_footer(line: &Line) -> bool {
    matches!(line.kind, Kind::Tag { name, .. } if matches!(Key::named(name), Some(Key::Info("RE" | "GC"))))
}

/// Whether `line` would begin a new game, `between` being the lines since the last moves.
fn begins_game(line: &Line, between: &[Line]) -> bool {
    let is_bracketed = is_bracketed(line);
    if !is_bracketed && !matches!(line.kind, Kind::Tag { .. }) {
        return false;
    }
    let parts_games =
        |line: &Line| line.follows_blank || matches!(line.kind, Kind::Result(_)) || is_footer(line);
    let is_apart = line.follows_blank || between.iter().rev().take(NEARBY_LINES).any(parts_games);
    match is_footer(line) {
        true => is_bracketed && line.follows_blank,
        false => is_bracketed || is_apart,
    }
}

/// How many of the lines `above` the first tag of a game are its title, as one paragraph with it.
fn titles_above(line: &Line, above: &[Line]) -> usize {
    let titles = above
        .iter()
        .rev()
        .take_while(|line| matches!(line.kind, Kind::Prose(_) | Kind::Comment(_)));
    let mut titles = titles.take(NEARBY_LINES);
    let first = titles.position(|title| title.follows_blank);
    let is_heading = above
        .last()
        .is_some_and(|last| matches!(last.kind, Kind::Comment(_)));
    first
        .filter(|_| !line.follows_blank || is_heading)
        .map_or(0, |index| index + 1)
}
