//! A game as the page describes it, with its set-up stones and its moves.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::board::{Board, Point, Side};
use crate::game::Game;

#[derive(Deserialize)]
struct Description {
    rule: String,
    size: usize,
    start: Option<Start>,
    moves: Vec<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Start {
    black: Vec<usize>,
    white: Vec<usize>,
    to_move: String,
}

/// Reads a plain object.
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

pub fn point(number: usize, board: &Board) -> Result<Point, JsError> {
    board
        .point_at(number)
        .ok_or_else(|| JsError::new(&format!("point {number} is off the board")))
}

/// The game of `{rule, size, start?: {black, white, toMove}, moves}`.
pub fn game(description: JsValue) -> Result<Game, JsError> {
    replay(description, |_, _| {})
}

/// The same, showing `watch` each legal move with the game before it.
pub fn replay(description: JsValue, mut watch: impl FnMut(&Game, Point)) -> Result<Game, JsError> {
    let Description {
        rule,
        size,
        start,
        moves,
    } = from_js(description)?;
    let mut board = Board::new(size)?;
    let mut to_move = Side::Black;
    if let Some(start) = start {
        for (side, numbers) in Side::BOTH.into_iter().zip([start.black, start.white]) {
            for number in numbers {
                let point = point(number, &board)?;
                if !board.is_empty(point) {
                    return Err(JsError::new(&format!(
                        "{} has two stones",
                        board.name(point)
                    )));
                }
                board.place(point, side);
            }
        }
        to_move = Side::BOTH[usize::from(start.to_move == Side::White.name())];
    }
    let mut game = Game::from_setup(rule.parse()?, board, to_move);
    for number in moves {
        let point = point(number, game.board())?;
        if game.outcome().is_none() && game.board().is_empty(point) {
            watch(&game, point);
        }
        let name = game.board().name(point);
        game.play(point)
            .map_err(|cause| JsError::new(&format!("{name} {cause}")))?;
    }
    Ok(game)
}
