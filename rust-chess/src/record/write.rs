//! Writes PGN's export format.

use cozy_chess::{Board, Color};

use super::tag;
use super::tokens::is_tag_name;
use crate::error::{Error, excerpt};
use crate::game::{Game, Reason};
use crate::notation::san;

const LINE_WIDTH: usize = 79;
/// The tags that every game has before `Result`, with the values that mean "unknown".
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// The game as PGN. A `Result` tag, such as a resignation's, holds unless no move is left.
///
/// # Errors
/// Fails if a tag's name is not one that PGN allows.
pub fn write_pgn(game: &Game, tags: &[(String, String)]) -> Result<String, Error> {
    let result = result(game, tag(tags, "Result"));
    let setup = game.setup().to_string();
    let mut header = ROSTER
        .map(|(name, unknown)| (name, tag(tags, name).unwrap_or(unknown)))
        .to_vec();
    header.push(("Result", result));
    if *game.setup() != Board::default() {
        header.extend([("SetUp", "1"), ("FEN", &setup)]);
    }
    let written: Vec<_> = header
        .iter()
        .map(|&(name, _)| name)
        .chain(["SetUp", "FEN"])
        .collect();
    for (name, value) in tags {
        if !is_tag_name(name) {
            return Err(Error::BadTag {
                text: excerpt(name),
            });
        }
        if !written.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            header.push((name, value));
        }
    }

    let mut text = String::new();
    for (name, value) in header {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        text += &format!("[{name} \"{}\"]\n", value.replace(char::is_control, " "));
    }
    let moves = game.history().enumerate().map(|(ply, (board, mv))| {
        let (number, san) = (board.fullmove_number(), san(&board, mv));
        match board.side_to_move() {
            Color::White => format!("{number}. {san}"),
            Color::Black if ply == 0 => format!("{number}... {san}"),
            Color::Black => san,
        }
    });
    let mut width = LINE_WIDTH;
    for word in moves.chain([result.into()]) {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        text.push(if fits { ' ' } else { '\n' });
        width = word.len() + if fits { width + 1 } else { 0 };
        text += &word;
    }
    Ok(text + "\n")
}

fn result<'a>(game: &Game, tagged: Option<&'a str>) -> &'a str {
    let tagged = tagged.filter(|result| ["1-0", "0-1", "1/2-1/2"].contains(result));
    let Some(outcome) = game.outcome() else {
        return tagged.unwrap_or("*");
    };
    match (outcome.winner, outcome.reason) {
        (Some(Color::White), _) => "1-0",
        (Some(Color::Black), _) => "0-1",
        (None, Reason::Stalemate) => "1/2-1/2",
        (None, _) => tagged.unwrap_or("1/2-1/2"),
    }
}
