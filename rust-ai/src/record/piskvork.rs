//! Piskvork's .psq and its older .rec: a line `x,y,ms` for each move, with rows from the top.

use std::fmt::Write;

use super::format::Unwritable;
use super::problem::{Note, Problem, quote};
use super::reading::{Drafts, parse_size, rule_named};
use super::tree::Tree;
use crate::board::{Point, Side};

const SIGNATURE: &str = "piskvork";
/// Of the tournaments that used .rec.
const REC_SIZE: usize = 20;

pub(super) fn is_psq(text: &str) -> bool {
    let first = text.lines().next().unwrap_or_default().to_lowercase();
    first.starts_with(SIGNATURE) && first.contains(',')
}

pub(super) fn is_rec(text: &str) -> bool {
    text.lines()
        .take(3)
        .map(|line| parse_move(line).is_some())
        .eq([false, false, true])
}

pub(super) fn read_psq(text: &str, drafts: &mut Drafts) -> Result<(), Problem> {
    let mut lines = text
        .lines()
        .zip(1..)
        .skip_while(|(line, _)| line.trim().is_empty());
    let header = lines.next().ok_or(Problem::NoGame)?.0;
    let board = header.split(',').next().unwrap_or_default();
    drafts.begin(parse_size(
        board.trim().trim_start_matches(char::is_alphabetic).trim(),
    )?)?;
    let trailer = read_moves(lines, 1, drafts)?;
    // The engines' names, a status, and since 2019 a result and the rule.
    if let [black, white, _, ..] = trailer[..] {
        (drafts.tree().info.black, drafts.tree().info.white) = (black.into(), white.into());
    }
    let last = trailer
        .iter()
        .rfind(|line| line.contains(char::is_alphanumeric));
    let last = last.and_then(|line| line.split_once(','));
    drafts.game().rule = last
        .filter(|(result, _)| result.parse::<i8>().is_ok())
        .and_then(|(_, rule)| rule_named(rule));
    Ok(())
}

pub(super) fn read_rec(text: &str, drafts: &mut Drafts) -> Result<(), Problem> {
    drafts.begin(REC_SIZE)?;
    drafts.note(Note::SizeAssumed { size: REC_SIZE });
    let mut lines = text.lines().zip(1..);
    let [black, white] = [(); 2].map(|()| lines.next().map_or("", |line| line.0).trim().into());
    (drafts.tree().info.black, drafts.tree().info.white) = (black, white);
    read_moves(lines, 0, drafts).map(drop)
}

/// Returns the lines after the moves. `origin` is the number of the first row and column.
fn read_moves<'a>(
    lines: impl Iterator<Item = (&'a str, usize)>,
    origin: i64,
    drafts: &mut Drafts,
) -> Result<Vec<&'a str>, Problem> {
    let size = drafts.tree().size;
    let (mut last, mut trailer) = (Tree::ROOT, Vec::new());
    let unexpected = |&(text, line): &(&str, usize)| Problem::Unexpected {
        line,
        text: quote(text),
    };
    for (text, line) in lines {
        match (parse_move(text), trailer.first()) {
            (None, None) if text.trim().is_empty() => {}
            (None, _) => trailer.push((text.trim(), line)),
            // What seemed to end the moves was a damaged one.
            (Some(_), Some(first)) => return Err(unexpected(first)),
            (Some(at), None) => {
                let [Some(col), Some(row)] = at.map(|at| {
                    usize::try_from(at.saturating_sub(origin))
                        .ok()
                        .filter(|&at| at < size)
                }) else {
                    return Err(Problem::OffBoard {
                        number: last + 1,
                        text: quote(text),
                        size,
                    });
                };
                last = drafts.add(last, Some(Point::new(row, col)))?;
            }
        }
    }
    // So is a last line that begins as one, unless it is the result and the rule.
    let is_damaged = |(text, _): &&(&str, usize)| {
        text.split_once(',').is_some_and(|(first, rest)| {
            first.parse::<u8>().is_ok() && !rest.starts_with(char::is_alphabetic)
        })
    };
    match trailer.first().filter(is_damaged) {
        Some(first) => Err(unexpected(first)),
        None => Ok(trailer.into_iter().map(|line| line.0).collect()),
    }
}

fn parse_move(line: &str) -> Option<[i64; 2]> {
    let numbers: Option<Vec<i64>> = line
        .split(',')
        .take(4)
        .map(|field| field.trim().parse().ok())
        .collect();
    match numbers?[..] {
        [x, y, _] | [x, y] => Some([x, y]),
        _ => None,
    }
}

pub(super) fn write(tree: &Tree) -> Result<String, Unwritable> {
    if !tree.stones.is_empty() || tree.first != Side::Black {
        return Err(Unwritable::SetUp);
    }
    let mut text = format!("Piskvorky {0}x{0}, 0:0, 0\r\n", tree.size);
    for point in tree.main_line() {
        let point = point.ok_or(Unwritable::Pass)?;
        let _ = write!(text, "{},{},0\r\n", point.col() + 1, point.row() + 1);
    }
    for (name, side) in [(&tree.info.black, "Black"), (&tree.info.white, "White")] {
        // A name takes one line, and must not pass for a move.
        let name = name.replace(char::is_control, " ").replace(',', ";");
        text.extend([if name.trim().is_empty() { side } else { &name }, "\r\n"]);
    }
    let result = match tree.end().outcome().map(|outcome| outcome.winner()) {
        Some(winner) => winner.map_or(0, |side| side as i32 + 1),
        None => -1,
    };
    let (initial, rest) = tree.rule.name().split_at(1);
    Ok(text + &format!("-1\r\n{result},{}{rest}\r\n", initial.to_uppercase()))
}
