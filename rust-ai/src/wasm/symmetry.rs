//! The board's symmetries, each as a list that holds the image of every point. These exports belong
//! to the page, and may change with it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::description::{self, Description};
use super::{input, to_js, to_untyped_js};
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

#[derive(Serialize, Tsify)]
pub struct Folded {
    /// The same for a position and all its images. Results are stored under it, so it must not change.
    key: String,
    /// Where each point is in the image that they all fold to.
    images: Vec<usize>,
}

#[wasm_bindgen]
pub fn fold_position(game: Ts<Description>) -> Result<Ts<Folded>, JsError> {
    let game = description::game(game)?;
    let (board, side) = (game.board(), game.to_move());
    let cells_under = |symmetry: &Symmetry| -> Vec<u8> {
        let source = |point| symmetry.inverse().apply(point, board.size());
        let cell = |point| {
            board
                .stone_at(source(point))
                .map_or(0, |side| 1 + side as u8)
        };
        board.points().map(cell).collect()
    };
    let least = Symmetry::all().into_iter().min_by_key(cells_under);
    let symmetry = least.expect("there is a symmetry");
    // This is the 64-bit FNV-1a hash.
    let bytes = game.rule().name().bytes().chain([side as u8]);
    let hash = (bytes.chain(cells_under(&symmetry)))
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    to_js(&Folded {
        key: format!("{hash:x}"),
        images: images(symmetry, board),
    })
}

fn images(symmetry: Symmetry, board: &Board) -> Vec<usize> {
    let image = |point| board.index_of(symmetry.apply(point, board.size()));
    board.points().map(image).collect()
}
