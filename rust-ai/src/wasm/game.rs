//! The referee, for the page's main thread. It touches no pattern table or weight.

use js_sys::Int8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{input, to_js};
use crate::board::{Board, Point, Rule, Side};
use crate::game::{self, FoulKind};

/// One game: legality, fouls and the outcome. Points are `row * size + col`.
#[wasm_bindgen]
pub struct Game(game::Game);

#[wasm_bindgen]
impl Game {
    /// An empty board. Throws on an unknown rule or a size outside 5 to 22.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Rule")] rule: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] size: &JsValue,
    ) -> Result<Game, JsError> {
        Ok(Self(game::Game::new(
            input::rule(rule)?,
            input::count("size", size)?,
        )?))
    }

    /// Places a stone for the side to move. Throws, changing nothing, if the move is illegal.
    /// A forbidden point is accepted, and loses the game.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] point: &JsValue,
    ) -> Result<(), JsError> {
        let point = input::point("the move", point, self.0.board())?;
        let name = self.0.board().name(point);
        self.0
            .play(point)
            .map_err(|cause| JsError::new(&format!("{name} {cause}")))
    }

    /// Takes back the last move, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        self.0.undo().is_some()
    }

    /// Everything needed to draw the game, as a plain object.
    pub fn snapshot(&self) -> Result<Ts<Snapshot>, JsError> {
        to_js(&Snapshot::of(&self.0))
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    rule: Rule,
    size: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Int8Array")]
    cells: Int8Array,
    moves: Vec<usize>,
    to_move: Side,
    result: Option<Outcome>,
    winning_line: Vec<usize>,
    foul: Option<Foul>,
    forbidden: Vec<Foul>,
}

impl Snapshot {
    pub fn of(game: &game::Game) -> Self {
        let board = game.board();
        let cell = |point| {
            board
                .stone_at(point)
                .map_or(0, |side| [1, -1][side as usize])
        };
        let cells: Vec<i8> = board.points().map(cell).collect();
        let mut snapshot = Self {
            rule: game.rule(),
            size: board.size(),
            cells: cells.as_slice().into(),
            moves: indices(board, game.moves()),
            to_move: game.to_move(),
            result: game.outcome().map(|outcome| match outcome.winner() {
                Some(Side::Black) => Outcome::Black,
                Some(Side::White) => Outcome::White,
                None => Outcome::Draw,
            }),
            winning_line: Vec::new(),
            foul: None,
            forbidden: Vec::new(),
        };
        let record = |foul: &game::Foul| Foul::of(board, foul);
        match game.outcome() {
            None => snapshot.forbidden = game.forbidden().iter().map(record).collect(),
            Some(game::Outcome::Five { line, .. }) => snapshot.winning_line = indices(board, line),
            Some(game::Outcome::Foul(foul)) => snapshot.foul = Some(record(foul)),
            Some(game::Outcome::Draw | game::Outcome::TwoPasses) => {}
        }
        snapshot
    }
}

/// The winner, or a draw.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Outcome {
    Black,
    White,
    Draw,
}

#[derive(Serialize, Tsify)]
struct Foul {
    point: usize,
    kind: FoulKind,
    lines: Vec<Vec<usize>>,
}

impl Foul {
    fn of(board: &Board, foul: &game::Foul) -> Self {
        Self {
            point: board.index_of(foul.point),
            kind: foul.kind,
            lines: foul.lines.iter().map(|line| indices(board, line)).collect(),
        }
    }
}

pub(super) fn indices(board: &Board, points: &[Point]) -> Vec<usize> {
    points.iter().map(|&point| board.index_of(point)).collect()
}
