//! The JavaScript API: the only user of wasm-bindgen. docs/wasm-api.md describes it.

mod game;
mod input;

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Converts a record to a plain object, with `None` as `null`.
fn to_js(record: &impl Serialize) -> Result<JsValue, JsError> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    Ok(record.serialize(&serializer)?)
}
