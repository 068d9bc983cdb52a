//! The form of the Chinese computer-games contests, in which the first team is Black:
//! `{[C5][first team][second team][先手胜][date and place][event];B(H,8);W(I,9)}`.

use super::text::{filled_lines, is_prose, narrow};
use crate::board::{Board, Side};
use crate::record::collection::Collection;
use crate::record::draft::{Draft, Place};
use crate::record::notation::read_move;
use crate::record::problem::{Note, Problem, quote};
use crate::record::tree::append;

const SIZE: usize = 15;
/// The form has six. A heading that goes on far longer has lost a bracket.
const MOST_FIELDS: usize = 15;

pub(super) fn fits(text: &str) -> bool {
    let first = filled_lines(text).find(|line| opens_game(line.1) || !is_prose(line.1));
    first.is_some_and(|line| opens_game(line.1))
}

fn opens_game(text: &str) -> bool {
    let rest = text.strip_prefix('{').map(str::trim_start);
    rest.is_some_and(|rest| rest.starts_with("[C") || rest.starts_with("[c"))
}

pub(super) fn read(mut text: &str, games: &mut Collection) -> Result<(), Problem> {
    let mut line = 1;
    while !text.is_empty() {
        let mut openings = text.match_indices('{').map(|(at, _)| at);
        let next = openings.find(|&at| at > 0 && opens_game(&text[at..]));
        let mut part = &text[..next.unwrap_or(text.len())];
        if opens_game(part) {
            part = part.rfind('}').map_or(part, |end| &part[..=end]);
            games.add(|draft| read_game(part, line, draft))?;
        } else {
            for (offset, words) in filled_lines(part) {
                let line = line + offset - 1;
                match is_prose(words) {
                    true => games.note([Note::TextSkipped { line }]),
                    false => games.add_unreadable(line, Problem::unexpected(words))?,
                }
            }
        }
        line += part.matches('\n').count();
        text = &text[part.len()..];
    }
    Ok(())
}

fn read_game(text: &str, line: usize, draft: &mut Draft) -> Result<(), Problem> {
    (draft.line, draft.tree.size) = (line, SIZE);
    let inside = text[1..].strip_suffix('}');
    let mut rest = inside.unwrap_or(&text[1..]);
    let mut heading = Vec::new();
    while let Some(after) = rest.trim_start().strip_prefix('[') {
        // A team's name may have brackets of its own.
        let ends_field = |&at: &usize| {
            let next = after[at + 1..].trim_start();
            next.is_empty() || next.starts_with(['[', ';', '；'])
        };
        let end = after.match_indices(']').map(|(at, _)| at).find(ends_field);
        let end = end.ok_or(Problem::unclosed('['))?;
        let field = after[..end].trim();
        if field.contains(";B(") || heading.len() > MOST_FIELDS {
            return Err(Problem::unclosed('['));
        }
        heading.push(field);
        draft.line += rest[..rest.len() - after.len() + end].matches('\n').count();
        rest = &after[end + 1..];
    }
    read_heading(&heading, draft)?;

    let board = Board::new(SIZE).expect("the size is valid");
    let mut place = Place::default();
    for part in rest.split([';', '；']) {
        let (blank, words) = part.split_at(part.len() - part.trim_start().len());
        draft.line += blank.matches('\n').count();
        if !words.is_empty() {
            read_stone(words, &board, &mut place, draft)?;
        }
        draft.line += words.matches('\n').count();
    }
    draft.line = line;
    inside.map(drop).ok_or(Problem::unclosed('{'))
}

fn read_heading(fields: &[&str], draft: &mut Draft) -> Result<(), Problem> {
    let field = |index: usize| fields.get(index).copied().unwrap_or_default();
    match &*field(0).to_ascii_uppercase() {
        "C5" => {}
        "C6" => return Err(Problem::OtherGame { game: "connect6" }),
        other => return Err(Problem::unexpected(other)),
    }
    // A result in another place means that a field is missing or extra.
    if let Some(at) = [1, 2, 4, 5]
        .into_iter()
        .find(|&at| result(field(at)).is_some())
    {
        return Err(Problem::unexpected(field(at)));
    }
    let info = &mut draft.tree.info;
    [info.black, info.white, info.date, info.event] = [1, 2, 4, 5].map(|at| field(at).into());
    info.result = result(field(3)).unwrap_or(field(3)).into();
    fields
        .iter()
        .skip(6)
        .for_each(|more| append(&mut info.note, more));
    Ok(())
}

fn result(words: &str) -> Option<&'static str> {
    match words {
        "先手胜" | "先手勝" => Some("B+"),
        "后手胜" | "後手勝" => Some("W+"),
        "平局" | "和棋" | "和局" => Some("0"),
        _ => None,
    }
}

/// Reads `B(H,8)`, which a judgement such as `MARK[1]` may follow.
fn read_stone(
    text: &str,
    board: &Board,
    place: &mut Place,
    draft: &mut Draft,
) -> Result<(), Problem> {
    let characters = text.chars().filter(|c| !c.is_whitespace());
    let plain: String = characters.map(|c| narrow(c).to_ascii_uppercase()).collect();
    let parts = || {
        let (colour, rest) = plain.split_once('(')?;
        let (point, rest) = rest.split_once(')')?;
        let side = Side::BOTH[["B", "W"].iter().position(|&letter| letter == colour)?];
        let mark = match rest {
            "" => None,
            _ => Some(
                rest.strip_prefix("MARK[")?
                    .strip_suffix(']')?
                    .parse::<i32>()
                    .ok()?,
            ),
        };
        Some((side, point.split_once(',')?, mark))
    };
    let number = place.ply + 1;
    let (side, (col, row), mark) = parts().ok_or_else(|| Problem::NotAPoint {
        number,
        text: quote(text.trim()),
    })?;
    if side != draft.tree.side_at(place.ply) {
        return Err(Problem::WrongColour {
            number,
            side: side.name(),
        });
    }
    draft.play(place, Some(read_move(&[col, row].concat(), number, board)?))?;
    mark.map_or(Ok(()), |mark| {
        draft.add_property(place.node, "MARK", &mark.to_string())
    })
}
