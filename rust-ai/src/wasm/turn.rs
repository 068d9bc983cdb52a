//! Whose turn it is in a Swap2 opening, and how long a turn may take. These exports belong to the
//! page, and may change with it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{input, to_js};
use crate::coach::Swap2Stage;
use crate::time_control::MoveTime;

#[derive(Serialize, Tsify)]
pub struct Swap2Turn {
    stage: Swap2Stage,
    /// Whose turn it is. Player 1 opened.
    #[tsify(type = "1 | 2")]
    player: u8,
    /// How many stones belong to finished stages.
    settled: usize,
}

/// What is due before the colours are chosen. `addsTwo` is whether player 2 has asked to add stones.
#[wasm_bindgen]
pub fn swap2_turn(
    #[wasm_bindgen(unchecked_param_type = "number")] stones: &JsValue,
    #[wasm_bindgen(js_name = addsTwo, unchecked_param_type = "boolean")] adds_two: &JsValue,
) -> Result<Ts<Swap2Turn>, JsError> {
    let stage = Swap2Stage::of(
        input::count("stones", stones)?,
        input::flag("addsTwo", adds_two)?,
    );
    to_js(&Swap2Turn {
        stage,
        player: stage.player(),
        settled: stage.settled_stones(),
    })
}

/// The share of a game clock for one move. An overdrawn clock gives 0, and an endless one `Infinity`.
#[wasm_bindgen]
pub fn move_time_ms(
    #[wasm_bindgen(js_name = leftMs, unchecked_param_type = "number")] left_ms: &JsValue,
    #[wasm_bindgen(js_name = incrementMs, unchecked_param_type = "number")] increment_ms: &JsValue,
) -> Result<f64, JsError> {
    let increment_ms = input::time_ms("incrementMs", increment_ms)?;
    let left_ms = match left_ms.as_f64() {
        Some(f64::INFINITY) => return Ok(f64::INFINITY),
        Some(..0.0) => 0,
        _ => input::time_ms("leftMs", left_ms)?,
    };
    Ok(MoveTime::new(left_ms, increment_ms).target_ms as f64)
}
