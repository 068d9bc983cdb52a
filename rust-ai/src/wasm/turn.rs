//! How long a turn may take. This export belongs to the page, and may change with it.

use wasm_bindgen::prelude::*;

use super::input;
use crate::time_control::MoveTime;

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
