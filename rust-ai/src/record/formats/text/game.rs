//! The lines of one game: its heading, from above the moves and below, and then its moves.

use super::heading::Heading;
use super::keys::Key;
use super::lines::{Kind, Line};
use super::moves::MoveReader;
use super::prose::{holds_point, is_prose, keep_prose};
use super::table::Header;
use super::tokens::{Token, split_token, strip_point};
use super::words::{strip_colour, strip_result};
use crate::record::collection::Collection;
use crate::record::draft::Draft;
use crate::record::problem::{Problem, quote};
use crate::record::tree::{Tree, append};

/// A table of games reads the lines around it again for each row, so they must be few.
const MOST_SHARED_LINES: usize = 32;

pub(super) fn has_moves(line: &Line) -> bool {
    match &line.kind {
        Kind::Moves(text) => {
            let is_comment = |text| matches!(split_token(text, false), (Token::Comment(_), ""));
            !text.trim().is_empty() && !is_comment(text.trim())
        }
        Kind::Table(..) => true,
        _ => false,
    }
}

/// Reads one game, or a table with a game in each row.
pub(super) fn read_games(lines: &[Line], games: &mut Collection) -> Result<(), Problem> {
    let mut with_moves = lines.iter().filter(|line| has_moves(line));
    if let (Some(table), None) = (with_moves.next(), with_moves.next())
        && let Kind::Table(header, text) = &table.kind
        && let Some(column) = header.games_column()
        && lines.len() <= MOST_SHARED_LINES
        && header
            .rows(text)
            .next()
            .is_some_and(|(_, cells)| cells.get(column).is_some_and(|cell| has_two_points(cell)))
    {
        return header.rows(text).try_for_each(|(offset, cells)| {
            games.add(|draft| {
                read_row_as_game(lines, header, &cells, table.number + 1 + offset, draft)
            })
        });
    }
    games.add(|draft| read_game(lines, draft))
}

fn has_two_points(text: &str) -> bool {
    text.char_indices()
        .filter(|&(at, _)| strip_point(&text[at..]).is_some())
        .nth(1)
        .is_some()
}

fn read_row_as_game(
    lines: &[Line],
    header: &Header,
    cells: &[String],
    line: usize,
    draft: &mut Draft,
) -> Result<(), Problem> {
    let mut heading = read_heading(lines, draft)?;
    draft.line = line;
    let (mut titles, mut moves) = (header.titles(), "");
    for cell in cells {
        match titles.next() {
            Some(title) if Key::named(title) == Some(Key::Moves) && moves.is_empty() => {
                moves = cell
            }
            Some(title) => heading.read_tag(title, cell, draft)?,
            None if cell.is_empty() => {}
            None => return Err(Problem::unexpected(cell)),
        }
    }
    heading.finish(draft)?;
    draft.line = line;
    MoveReader::read_all(moves, heading.has_seats, draft)
}

/// Reads all but the moves, from above them and below.
fn read_heading(lines: &[Line], draft: &mut Draft) -> Result<Heading, Problem> {
    draft.mark_typed();
    let (mut heading, mut is_above) = (Heading::default(), true);
    for line in lines {
        draft.line = line.number;
        match &line.kind {
            Kind::Tag { name, value, .. } => heading.read_tag(name, value, draft)?,
            Kind::Comment(text) => append(&mut draft.tree.info.note, text),
            Kind::Prose(text) => keep_prose(text, is_above, draft),
            // A puzzle's title may be "Black wins in five".
            Kind::Result(text) if is_above && is_prose(text) => keep_prose(text, true, draft),
            Kind::Result(text)
                if is_above && strip_result(text).is_some_and(|found| found.1.is_empty()) =>
            {
                heading.read_tag("Result", text, draft)?
            }
            Kind::Result(text) if is_above => {
                return Err(Problem::ProseOrMoves { text: quote(text) });
            }
            Kind::BrokenTag(_) | Kind::Ambiguous(_) if is_above => {
                line.kind.problem().map_or(Ok(()), Err)?
            }
            _ => is_above &= !has_moves(line),
        }
    }
    Ok(heading)
}

fn read_game(lines: &[Line], draft: &mut Draft) -> Result<(), Problem> {
    let heading = read_heading(lines, draft)?;
    heading.finish(draft)?;
    let Some(last) = lines.iter().rposition(has_moves) else {
        return read_game_without_moves(lines, draft);
    };
    let first = lines.iter().position(has_moves).unwrap_or(last);
    let mut reader = MoveReader::new(draft, heading.has_seats);
    for (index, line) in lines.iter().enumerate() {
        reader.draft.line = line.number;
        let is_among_moves = (first..last).contains(&index);
        // After moves that have colours, `Black oops` is a damaged one.
        let follows_colours = index > last && reader.has_colours();
        match &line.kind {
            Kind::Moves(text) => reader
                .read_line(text)
                .map_err(|problem| as_title(problem, text, index == first))?,
            Kind::Table(header, text) => {
                for (offset, cells) in header.rows(text) {
                    reader.draft.line = line.number + 1 + offset;
                    header.read_row(&cells, &mut reader)?;
                }
            }
            Kind::Result(text) if index > first => reader.read_line(text)?,
            Kind::Prose(text)
                if is_among_moves || (follows_colours && strip_colour(text).is_some()) =>
            {
                return Err(Problem::unexpected(text));
            }
            Kind::Tag { name, value, .. }
                if is_among_moves
                    || (follows_colours && Key::named(name).is_some_and(Key::is_player)) =>
            {
                return Err(Problem::unexpected(&format!("{name}: {value}")));
            }
            other => other.problem().map_or(Ok(()), Err)?,
        }
    }
    reader.finish()
}

/// A first line that begins with a word may be meant as a title.
fn as_title(problem: Problem, line: &str, is_first: bool) -> Problem {
    match &problem {
        Problem::NotAPoint { number: 1, text }
            if is_first
                && line.trim_start().starts_with(text)
                && is_prose(text)
                && holds_point(line) =>
        {
            Problem::ProseOrMoves {
                text: quote(line.trim_start()),
            }
        }
        _ => problem,
    }
}

/// Tags may set a position up, and our own form may hold a comment on the empty board.
fn read_game_without_moves(lines: &[Line], draft: &mut Draft) -> Result<(), Problem> {
    let has_tags = lines
        .iter()
        .any(|line| matches!(line.kind, Kind::Tag { .. }));
    let mut reader = MoveReader::new(draft, false);
    for line in lines {
        reader.draft.line = line.number;
        match &line.kind {
            Kind::Prose(text) if !has_tags => return Err(Problem::OnlyProse { text: quote(text) }),
            Kind::Moves(text) => reader.read_line(text)?,
            _ => {}
        }
    }
    draft.may_be_empty =
        draft.has_stated_rule() && !draft.tree.nodes[Tree::ROOT].comment.is_empty();
    Ok(())
}
