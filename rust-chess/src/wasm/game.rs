//! A game as plain data, and all that a page shows about it.

use cozy_chess::{Color, File, Rank, Square};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{from_js, to_js};
use crate::game::{self, Reason};
use crate::notation::{san, uci};
use crate::{Error, fen, rules};

/// A game as it is stored and sent.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Game {
    /// A FEN. The empty string is the usual starting position.
    setup: String,
    /// In UCI's notation, such as `e2e4`, `e1g1` for castling, and `a7a8q`.
    moves: Vec<String>,
}

impl Game {
    pub fn read(value: Ts<Self>) -> Result<game::Game, Error> {
        let Self { setup, moves } = from_js("game", value)?;
        game::Game::replay(if setup.is_empty() { fen::START } else { &setup }, &moves)
    }
}

impl From<&game::Game> for Game {
    fn from(game: &game::Game) -> Self {
        Self {
            setup: game.setup().to_string(),
            moves: game.history().map(|(board, mv)| uci(&board, mv)).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Side {
    White,
    Black,
}

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        match color {
            Color::White => Self::White,
            Color::Black => Self::Black,
        }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Outcome {
    /// `null` for a draw.
    winner: Option<Side>,
    reason: Reason,
}

/// The position after a game's last move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Description {
    /// 64 letters from a8, b8 to h1: `PNBRQK` for White, `pnbrqk` for Black, `.` for an empty square.
    board: String,
    to_move: Side,
    /// The legal moves in UCI's notation; none once there is an outcome.
    legal: Vec<String>,
    /// The same in SAN.
    legal_san: Vec<String>,
    /// The square of the king that is in check, such as `e8`.
    check: Option<String>,
    /// The game's moves in SAN.
    san: Vec<String>,
    /// The number of the game's first move, and who made it.
    first_number: u16,
    first_to_move: Side,
    outcome: Option<Outcome>,
    fen: String,
}

/// Checks a game, and describes the position after its last move.
#[wasm_bindgen]
pub fn describe(game: Ts<Game>) -> Result<Ts<Description>, JsValue> {
    let game = Game::read(game)?;
    let (board, outcome) = (game.board(), game.outcome());
    let letter = |square| {
        let letter = board.piece_on(square).map_or('.', char::from);
        let is_white = board.color_on(square) == Some(Color::White);
        if is_white {
            letter.to_ascii_uppercase()
        } else {
            letter
        }
    };
    let squares = Rank::ALL
        .into_iter()
        .rev()
        .flat_map(|rank| File::ALL.map(|file| Square::new(file, rank)));
    let legal = if outcome.is_some() {
        Vec::new()
    } else {
        rules::legal_moves(board)
    };
    to_js(&Description {
        board: squares.map(letter).collect(),
        to_move: board.side_to_move().into(),
        legal: legal.iter().map(|&mv| uci(board, mv)).collect(),
        legal_san: legal.iter().map(|&mv| san(board, mv)).collect(),
        check: rules::in_check(board).then(|| board.king(board.side_to_move()).to_string()),
        san: game.history().map(|(board, mv)| san(&board, mv)).collect(),
        first_number: game.setup().fullmove_number(),
        first_to_move: game.setup().side_to_move().into(),
        outcome: outcome.map(|outcome| Outcome {
            winner: outcome.winner.map(Side::from),
            reason: outcome.reason,
        }),
        fen: board.to_string(),
    })
}
