//! Yixin's .sav: the height, the width and the number of moves, then `row column` for each move.

use super::text::filled_lines;
use crate::record::collection::Collection;
use crate::record::draft::{Draft, Place};
use crate::record::names::parse_size;
use crate::record::problem::Problem;

pub(super) fn fits(text: &str) -> bool {
    let lines = filled_lines(text).take(3);
    lines.filter(|line| line.1.parse::<u16>().is_ok()).count() == 3
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), Problem> {
    games.add(|draft| read_game(text, draft))
}

fn read_game(text: &str, draft: &mut Draft) -> Result<(), Problem> {
    let mut lines = filled_lines(text);
    let [height, width, count] = [(); 3].map(|()| lines.next().unwrap_or_default());
    draft.line = height.0;
    // Older versions seem to have kept a rule's number in place of the width.
    draft.tree.size = match width.1 {
        "0" | "1" | "2" | "3" | "4" => parse_size(height.1)?,
        _ => parse_size(&format!("{}x{}", width.1, height.1))?,
    };
    let mut place = Place::default();
    for (line, text) in lines {
        draft.line = line;
        let numbers: Vec<_> = text.split_whitespace().take(3).map(str::parse).collect();
        let [Ok(row), Ok(col)] = numbers[..] else {
            return Err(Problem::unexpected(text));
        };
        draft.play_at(&mut place, [row, col], text)?;
    }
    draft.line = count.0;
    let (stated, found) = (count.1.parse().unwrap_or_default(), place.ply);
    (stated == found)
        .then_some(())
        .ok_or(Problem::WrongCount { stated, found })
}
