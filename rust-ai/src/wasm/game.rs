//! The referee, for the page's main thread. It touches no pattern table or weight.

use js_sys::Int8Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{input, to_js};
use crate::board::{Board, Point, Side};
use crate::game::{self, Foul, FoulKind, Outcome};

/// One game: legality, fouls and the outcome. Points are `row * size + col`.
#[wasm_bindgen]
pub struct Game(game::Game);

#[wasm_bindgen]
impl Game {
    /// An empty board. Throws on an unknown rule or a size outside 5 to 22.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] rule: &JsValue,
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
    pub fn snapshot(&self) -> Result<JsValue, JsError> {
        to_js(&Snapshot::of(&self.0))
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Snapshot {
    rule: &'static str,
    size: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Int8Array,
    moves: Vec<usize>,
    to_move: &'static str,
    result: Option<&'static str>,
    winning_line: Vec<usize>,
    foul: Option<FoulRecord>,
    forbidden: Vec<FoulRecord>,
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
            rule: game.rule().name(),
            size: board.size(),
            cells: cells.as_slice().into(),
            moves: indices(board, game.moves()),
            to_move: game.to_move().name(),
            result: game
                .outcome()
                .map(|outcome| outcome.winner().map_or("draw", Side::name)),
            winning_line: Vec::new(),
            foul: None,
            forbidden: Vec::new(),
        };
        let record = |foul: &Foul| FoulRecord::of(board, foul);
        match game.outcome() {
            None => snapshot.forbidden = game.forbidden().iter().map(record).collect(),
            Some(Outcome::Five { line, .. }) => snapshot.winning_line = indices(board, line),
            Some(Outcome::Foul(foul)) => snapshot.foul = Some(record(foul)),
            Some(Outcome::Draw | Outcome::TwoPasses) => {}
        }
        snapshot
    }
}

#[derive(Serialize)]
struct FoulRecord {
    point: usize,
    kind: &'static str,
    lines: Vec<Vec<usize>>,
}

impl FoulRecord {
    fn of(board: &Board, foul: &Foul) -> Self {
        Self {
            point: board.index_of(foul.point),
            kind: match foul.kind {
                FoulKind::Overline => "overline",
                FoulKind::DoubleFour => "doubleFour",
                FoulKind::DoubleThree => "doubleThree",
            },
            lines: foul.lines.iter().map(|line| indices(board, line)).collect(),
        }
    }
}

pub(super) fn indices(board: &Board, points: &[Point]) -> Vec<usize> {
    points.iter().map(|&point| board.index_of(point)).collect()
}
