//! Piskvork's .psq and its older .rec: a line `x,y,ms` for each move, with rows from the top.

use std::fmt::Write;

use super::text::{filled_lines, is_prose, keep_prose};
use crate::board::Side;
use crate::record::collection::Collection;
use crate::record::draft::{Draft, Place};
use crate::record::loss::Unwritable;
use crate::record::names::parse_size;
use crate::record::problem::{Note, Problem};
use crate::record::tree::{Info, Property, Tree};

const SIGNATURE: &str = "piskvork";
/// A spreadsheet saves the commas as the others.
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// Of the tournaments that used .rec.
const REC_SIZE: usize = 20;

pub(super) fn is_psq(text: &str) -> bool {
    let mut lines = filled_lines(text).map(|line| line.1);
    lines
        .find(|line| is_header(line) || !is_prose(line))
        .is_some_and(is_header)
}

pub(super) fn is_rec(text: &str) -> bool {
    let lines: Vec<_> = filled_lines(text).take(3).map(|line| line.1).collect();
    let is_name = |line: &str| is_name(line) && !line.contains(SEPARATORS) && !line.contains(':');
    matches!(lines[..], [black, white, first]
        if is_name(black) && is_name(white) && numbers(first).is_some_and(|move_| move_.len() == 3))
}

/// Files that were joined are a collection.
pub(super) fn read_psq(text: &str, games: &mut Collection) -> Result<(), Problem> {
    let mut lines = filled_lines(text).peekable();
    while lines.peek().is_some() {
        games.add(|draft| {
            while let Some((line, title)) = lines.next_if(|line| !is_header(line.1)) {
                draft.line = line;
                keep_prose(title, true, draft);
            }
            let (line, header) = lines.next().ok_or(Problem::NoGame)?;
            draft.line = line;
            let mut body = std::iter::from_fn(|| lines.next_if(|line| !is_header(line.1)));
            let parsed = read_game(header, &mut body, draft);
            body.for_each(drop);
            parsed
        })?;
    }
    Ok(())
}

pub(super) fn read_rec(text: &str, games: &mut Collection) -> Result<(), Problem> {
    games.add(|draft| {
        draft.tree.size = REC_SIZE;
        draft.note(Note::SizeAssumed { size: REC_SIZE });
        let mut lines = filled_lines(text);
        let [black, white] = [(); 2].map(|()| lines.next().map_or("", |line| line.1).into());
        (draft.tree.info.black, draft.tree.info.white) = (black, white);
        let stray = read_moves(&mut lines, 0, draft)?;
        stray.map_or(Ok(()), |(_, text)| Err(Problem::unexpected(text)))
    })
}

fn read_game<'a>(
    header: &str,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
    draft: &mut Draft,
) -> Result<(), Problem> {
    let (line, header) = (header, fields(header).take(4).collect::<Vec<_>>());
    if !matches!(header[2..], [] | ["0" | "1"]) {
        return Err(Problem::unexpected(line));
    }
    draft.tree.size = parse_size(header[0].trim_start_matches(char::is_alphabetic).trim())?;
    let first = read_moves(lines, 1, draft)?;

    // The trailer has two names, a status, and since 2019 a result with the rule. Each may be absent.
    let mut trailer = first.into_iter().chain(lines).peekable();
    if let Some((_, name)) = trailer.next_if(|line| is_name(line.1)) {
        let other = trailer.next_if(|line| is_name(line.1));
        let mut names = [name, other.ok_or(Problem::unexpected(name))?.1].map(|name| {
            name.trim_matches(|c| SEPARATORS.contains(&c) || c == '"')
                .into()
        });
        if header.get(2) == Some(&"1") {
            names.reverse();
        }
        [draft.tree.info.black, draft.tree.info.white] = names;
    }
    trailer.next_if(|line| matches!(numbers(line.1).as_deref(), Some([-1..=2])));
    if let Some((line, text)) = trailer.next_if(|line| result_and_rule(line.1).is_some()) {
        draft.line = line;
        let (result, rule) = result_and_rule(text).unwrap_or_default();
        draft.state_rule(rule)?;
        // Which colour a 1 or a 2 means depends on the opening's length, which the file lacks.
        if result == 0 {
            draft.tree.info.result = "0".into();
        }
    }
    for (line, text) in trailer {
        if !is_prose(text) {
            // If moves go on, what seemed to end them was a damaged one.
            let (line, text) = first
                .filter(|_| numbers(text).is_some())
                .unwrap_or((line, text));
            draft.line = line;
            return Err(Problem::unexpected(text));
        }
        draft.line = line;
        keep_prose(text, false, draft);
    }
    Ok(())
}

/// Returns the line that ends the moves. `origin` is the number of the first row and column.
fn read_moves<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
    origin: i64,
    draft: &mut Draft,
) -> Result<Option<(usize, &'a str)>, Problem> {
    let mut place = Place::default();
    for (line, text) in lines {
        draft.line = line;
        let (at, ms) = match numbers(text).as_deref() {
            Some(&[x, y]) => ([y, x], 0),
            Some(&[x, y, ms]) => ([y, x], ms),
            _ => return Ok(Some((line, text))),
        };
        draft.play_at(&mut place, at.map(|at| at.saturating_sub(origin)), text)?;
        if ms > 0 {
            draft.add_property(place.node, Property::MOVE_TIME, &ms.to_string())?;
        }
    }
    Ok(None)
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let fields = line.trim_end_matches(SEPARATORS).split(SEPARATORS);
    fields.map(|field| field.trim().trim_matches('"'))
}

/// The fields, if all are numbers. Four are as good as more.
fn numbers(line: &str) -> Option<Vec<i64>> {
    fields(line)
        .take(4)
        .map(|field| field.parse().ok())
        .collect()
}

fn is_header(line: &str) -> bool {
    let start = line.trim_start_matches('"').get(..SIGNATURE.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(SIGNATURE))
        && fields(line)
            .nth(1)
            .is_some_and(|levels| levels.contains(':'))
}

/// A damaged move, which still has a field that is a number, is not taken for a name.
fn is_name(line: &str) -> bool {
    line.contains(char::is_alphabetic) && fields(line).all(|field| field.parse::<i64>().is_err())
}

fn result_and_rule(line: &str) -> Option<(i8, &str)> {
    match fields(line).take(3).collect::<Vec<_>>()[..] {
        [result, rule] if rule.chars().take(3).filter(|c| c.is_alphabetic()).count() == 3 => {
            Some((
                result.parse().ok().filter(|code| (-1..=2).contains(code))?,
                rule,
            ))
        }
        _ => None,
    }
}

/// As much of the game's information as [`write`] keeps.
pub(super) fn held_info(tree: &Tree) -> Info {
    let is_on_board = match tree.end().outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) => tree.info.result == ["B+", "W+"][winner as usize],
        None => tree.info.result == "0",
    };
    Info {
        black: tree.info.black.clone(),
        white: tree.info.white.clone(),
        result: if is_on_board {
            tree.info.result.clone()
        } else {
            String::new()
        },
        ..Info::default()
    }
}

pub(super) fn write(tree: &Tree) -> Result<String, Unwritable> {
    if !tree.has_usual_start() {
        return Err(Unwritable::SetUp);
    }
    let mut text = format!("Piskvorky {0}x{0}, 0:0, 0\r\n", tree.size);
    for node in tree.main_nodes() {
        let point = node.point.ok_or(Unwritable::Pass)?;
        let ms: u32 = node
            .property(Property::MOVE_TIME)
            .and_then(|ms| ms.parse().ok())
            .unwrap_or(0);
        let _ = write!(text, "{},{},{ms}\r\n", point.col() + 1, point.row() + 1);
    }
    for (name, side) in [(&tree.info.black, "Black"), (&tree.info.white, "White")] {
        // A name takes one line, and must not pass for a move or a comment.
        let name = name.replace(|c: char| c.is_control() || SEPARATORS.contains(&c), " ");
        let is_clear = name.trim_start().starts_with(char::is_alphanumeric) && is_name(&name);
        let name = if is_clear {
            name
        } else {
            format!("{side} {name}")
        };
        text.extend([name.trim(), "\r\n"]);
    }
    let result = match tree.end().outcome().map(|outcome| outcome.winner()) {
        Some(winner) => winner.map_or(0, |side: Side| side as i32 + 1),
        None if tree.info.result == "0" => 0,
        None => -1,
    };
    let (initial, rest) = tree.rule.name().split_at(1);
    Ok(text + &format!("-1\r\n{result},{}{rest}\r\n", initial.to_uppercase()))
}
