//! A game on each line: as move text, as a link, or as one of Gomocup's openings, whose moves are
//! `x,y` offsets from the centre.

use std::collections::HashSet;

use super::link;
use super::text::{MoveReader, filled_lines, has_heading, leading_points};
use crate::record::collection::Collection;
use crate::record::draft::{Draft, Entry, Options, Place};
use crate::record::problem::{Note, Problem};

/// Whether `text` has a game on each line, and not one game over several: one of its lines runs moves
/// together, as in `h8i9`, or two begin with the same move.
pub(super) fn fits(text: &str) -> bool {
    let lines: Vec<_> = filled_lines(text).map(|line| line.1).collect();
    let is_opening = |line: &&str| offsets(line).is_some_and(|numbers| numbers.len() >= 4);
    if lines.iter().take(3).any(is_opening)
        || (lines.len() > 1 && lines.iter().all(|line| link::fits(line)))
    {
        return true;
    }
    let starts: Vec<_> = lines
        .iter()
        .filter_map(|line| leading_points(line))
        .collect();
    // With one move on each line, a repeat further down is an error in the game.
    let is_column = starts.iter().all(|start| start.is_alone);
    let compared = &starts[..if is_column {
        starts.len().min(2)
    } else {
        starts.len()
    }];
    let distinct: HashSet<_> = compared.iter().map(|start| &start.first).collect();
    let has_run = starts.len() > 1 && starts.iter().any(|start| start.is_run);
    (has_run || distinct.len() < compared.len()) && !has_heading(text)
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), Problem> {
    filled_lines(text).try_for_each(|(line, text)| {
        games.add(|draft| {
            draft.line = line;
            read_game(text, draft)
        })
    })
}

/// One line of a list, for a caller that streams it. A problem does not name the line.
pub fn read_list_line(text: &str, options: Options) -> Entry {
    let mut draft = Draft::new(&options);
    let parsed = read_game(text, &mut draft);
    draft.finish(parsed)
}

fn read_game(text: &str, draft: &mut Draft) -> Result<(), Problem> {
    if link::fits(text) {
        return link::read_game(text, draft);
    }
    // The positions of a list are all under one rule.
    draft.may_change_rule = false;
    let Some(numbers) = offsets(text) else {
        MoveReader::read_all(text, false, draft)?;
        return (!draft.tree.is_empty())
            .then_some(())
            .ok_or(Problem::NoGame);
    };
    let size = draft.tree.size;
    draft.note(Note::OffsetsAssumed);
    draft.note(Note::SizeAssumed { size });
    let mut place = Place::default();
    numbers.chunks(2).try_for_each(|pair| match *pair {
        [x, y] => {
            let at = [y, x].map(|offset| i64::from(offset) + size as i64 / 2);
            draft.play_at(&mut place, at, &format!("{x},{y}"))
        }
        _ => Err(Problem::unexpected(&pair[0].to_string())),
    })
}

/// The numbers of a line that has nothing else but commas, or a spreadsheet's separators.
fn offsets(line: &str) -> Option<Vec<i8>> {
    let fields = line.trim_end_matches([',', ';']).split([',', ';', '\t']);
    fields
        .map(|field| field.trim().trim_matches('"').parse().ok())
        .collect()
}
