//! A game as the page describes it, with its set-up stones and its moves.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::from_js;
use crate::board::{Board, Point, Side};
use crate::coach::Transcript;
use crate::game::Game;

/// In place of a point.
pub const PASS: i32 = -1;

/// A game. Points are `row * size + col`, and -1 is a pass.
#[derive(Deserialize, Tsify)]
pub struct Description {
    #[tsify(type = "Rule")]
    rule: String,
    size: usize,
    #[tsify(optional, type = "Start | null")]
    start: Option<Start>,
    moves: Vec<i32>,
}

/// The stones that are set up before the first move.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Start {
    black: Vec<usize>,
    white: Vec<usize>,
    to_move: Side,
}

impl Start {
    pub fn of(game: &Game) -> Self {
        let board = game.board();
        let [black, white] = Side::BOTH.map(|side| {
            board
                .stones(side)
                .map(|point| board.index_of(point))
                .collect()
        });
        Self {
            black,
            white,
            to_move: game.to_move(),
        }
    }
}

pub fn point(number: usize, board: &Board) -> Result<Point, JsError> {
    board
        .point_at(number)
        .ok_or_else(|| JsError::new(&format!("point {number} is off the board")))
}

pub fn point_or_pass(number: i32, board: &Board) -> Result<Option<Point>, JsError> {
    (number != PASS)
        .then(|| point(number as usize, board))
        .transpose()
}

/// The game after its last move.
pub fn game(description: Ts<Description>) -> Result<Game, JsError> {
    replay(description, |_, _| {})
}

/// Every position of the game.
pub fn transcript(description: Ts<Description>) -> Result<Transcript, JsError> {
    let (mut start, mut moves) = (None, Vec::new());
    let end = replay(description, |game, point| {
        start.get_or_insert_with(|| game.clone());
        moves.push(point);
    })?;
    Ok(Transcript::new(start.unwrap_or(end), moves))
}

/// The game after its last move, showing `watch` each legal move, or pass, with the game before it.
pub fn replay(
    description: Ts<Description>,
    mut watch: impl FnMut(&Game, Option<Point>),
) -> Result<Game, JsError> {
    let Description {
        rule,
        size,
        start,
        moves,
    } = from_js(description)?;
    let mut game = set_up(&rule, size, start)?;
    for number in moves {
        game.resume();
        let Some(point) = point_or_pass(number, game.board())? else {
            watch(&game, None);
            game.pass();
            continue;
        };
        if game.outcome().is_none() && game.board().is_empty(point) {
            watch(&game, Some(point));
        }
        let name = game.board().name(point);
        game.play(point)
            .map_err(|cause| JsError::new(&format!("{name} {cause}")))?;
    }
    Ok(game)
}

/// The game before its first move.
pub fn set_up(rule: &str, size: usize, start: Option<Start>) -> Result<Game, JsError> {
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
        to_move = start.to_move;
    }
    Ok(Game::from_setup(rule.parse()?, board, to_move))
}
