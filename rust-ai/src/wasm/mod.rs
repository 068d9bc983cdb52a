//! The JavaScript API: the only user of wasm-bindgen. docs/wasm-api.md describes it.

mod book;
mod clock;
mod coach;
mod description;
mod game;
mod input;
mod notes;
mod record;
mod search;
mod shared;
mod solve;
mod split;
#[cfg(test)]
mod tests;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::board::Point;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Converts a record to a plain object, with `None` as `null`.
fn to_js(record: &impl Serialize) -> Result<JsValue, JsError> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    Ok(record.serialize(&serializer)?)
}

/// A point as results give it.
#[derive(Serialize)]
struct Cell {
    r: usize,
    c: usize,
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self {
            r: point.row(),
            c: point.col(),
        }
    }
}
