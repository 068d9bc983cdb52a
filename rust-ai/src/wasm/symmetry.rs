//! The board's symmetries, each as a list that holds the image of every point. These exports belong
//! to the page, and may change with it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::description::{self, Description};
use super::{input, to_untyped_js};
use crate::board::{Board, Symmetry};

/// The symmetries that leave the final position unchanged. The identity is first.
#[wasm_bindgen(unchecked_return_type = "number[][]")]
pub fn symmetries(game: Ts<Description>) -> Result<JsValue, JsError> {
    let game = description::game(game)?;
    let lists: Vec<_> = Symmetry::all()
        .into_iter()
        .filter(|symmetry| symmetry.preserves(game.board()))
        .map(|symmetry| images(symmetry, game.board()))
        .collect();
    to_untyped_js(&lists)
}

/// The image of every point under a quarter turn clockwise, or a mirror that exchanges left and right.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn turned_points(
    #[wasm_bindgen(unchecked_param_type = "number")] size: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "\"rotate\" | \"mirror\"")] turn: &JsValue,
) -> Result<JsValue, JsError> {
    let board = Board::new(input::count("size", size)?)?;
    let symmetry = match turn.as_string().as_deref() {
        Some("rotate") => Symmetry::QUARTER_TURN,
        Some("mirror") => Symmetry::MIRROR,
        _ => return Err(input::refuse("turn", r#""rotate" or "mirror""#, turn)),
    };
    to_untyped_js(&images(symmetry, &board))
}

fn images(symmetry: Symmetry, board: &Board) -> Vec<usize> {
    let image = |point| board.index_of(symmetry.apply(point, board.size()));
    board.points().map(image).collect()
}
