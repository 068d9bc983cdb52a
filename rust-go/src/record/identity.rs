//! Telling Go from Gomoku. `GM` does not settle it: Go editors write `GM[1]` on Gomoku games too.

use super::Refusal;
use super::sgf_syntax::Property;
use crate::board::{Move, Point, Side};
use crate::game::Game;
use crate::problem::Problem;

const GOMOKU_RULES: [&str; 12] = [
    "gomoku",
    "renju",
    "freestyle",
    "standard",
    "caro",
    "swap",
    "rif",
    "soosyrv",
    "taraguchi",
    "yamaguchi",
    "sakata",
    "tarannikov",
];

/// Refuses a record whose properties say that it is not Go, or leave that open.
pub fn check_properties(properties: &[Property]) -> Result<(), Refusal> {
    for property in properties {
        let names_gomoku = || {
            let words = property.value.to_ascii_lowercase();
            words
                .split(|letter: char| !letter.is_ascii_alphabetic())
                .any(|word| GOMOKU_RULES.contains(&word))
        };
        let problem = match (&*property.name, property.value) {
            ("GM", "1" | "") => continue,
            ("GM", "4") | ("SZ", "15") => Problem::Gomoku {
                text: property.quoted(),
            },
            ("RU", _) if names_gomoku() => Problem::Gomoku {
                text: property.quoted(),
            },
            ("GM", _) => Problem::OtherGame {
                text: property.quoted(),
            },
            _ => continue,
        };
        return Err(problem.at(property.line));
    }
    let is_stated = properties
        .iter()
        .any(|each| ["GM", "SZ"].contains(&&*each.name));
    if is_stated || has_go_properties(properties) {
        Ok(())
    } else {
        Err(Problem::UnknownGame.into())
    }
}

/// Refuses a record that has nothing particular to Go, and whose moves are those of Gomoku.
pub fn check_moves(properties: &[Property], game: &Game) -> Result<(), Refusal> {
    let is_plain = !has_go_properties(properties)
        && game.setup().stones.is_empty()
        && !game.moves().contains(&Move::Pass);
    if is_plain && (ends_with_five(game) || opens_in_a_huddle(game)) {
        return Err(Problem::LooksLikeGomoku.into());
    }
    Ok(())
}

/// Editors write a komi and a handicap of zero whatever the game.
fn has_go_properties(properties: &[Property]) -> bool {
    properties.iter().any(|each| match &*each.name {
        "KM" | "HA" => each.value.contains(|digit| ('1'..='9').contains(&digit)),
        "TB" | "TW" => true,
        "AP" => each.value == super::sgf::APPLICATION,
        _ => false,
    })
}

/// Whether the last stone makes five in a row, in a game too short to have been played out as Go.
fn ends_with_five(game: &Game) -> bool {
    let board = game.board();
    let Some(&Move::Play(last)) = game.moves().last() else {
        return false;
    };
    let run = |dx: isize, dy: isize| {
        let at = |step| {
            Point::new(
                last.x().checked_add_signed(dx * step)?,
                last.y().checked_add_signed(dy * step)?,
                board.size(),
            )
        };
        (1..)
            .map_while(at)
            .take_while(|&point| board.stone_at(point) == board.stone_at(last))
            .count()
    };
    let has_five = [(1, 0), (0, 1), (1, 1), (1, -1)]
        .into_iter()
        .any(|(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 4);
    has_five && Side::BOTH.iter().all(|&side| board.captures(side) == 0)
}

/// Gomoku starts in one cluster away from the edges. Go on a large board starts in the corners.
fn opens_in_a_huddle(game: &Game) -> bool {
    let opening: Vec<_> = game
        .moves()
        .iter()
        .take(8)
        .filter_map(|played| played.point())
        .collect();
    let is_close = |point: &Point| {
        point
            .x()
            .abs_diff(opening[0].x())
            .max(point.y().abs_diff(opening[0].y()))
            <= 3
    };
    game.setup().size > 9
        && opening.len() >= 3
        && game.board().line(opening[0]) > 5
        && opening.iter().all(is_close)
}
