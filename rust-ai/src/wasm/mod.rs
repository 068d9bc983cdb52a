//! The JavaScript API: the only user of wasm-bindgen. docs/wasm-api.md describes it.
//!
//! tsify declares each type that crosses the boundary in TypeScript, under its Rust name. A type with
//! an `Option` that is not skipped needs `#[tsify(missing_as_null)]`, since `None` crosses as `null`.

mod book;
mod clock;
mod coach;
mod description;
mod game;
mod input;
mod network;
mod notes;
mod opening;
mod proof;
mod record;
mod search;
mod shared;
mod solve;
mod split;
mod symmetry;
#[cfg(test)]
mod tests;
mod turn;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::Point;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Converts a value to plain data of its declared type.
fn to_js<T: Serialize + Tsify>(value: &T) -> Result<Ts<T>, JsError> {
    to_untyped_js(value).map(Ts::new_unchecked)
}

/// The same for a list or an `Option`, whose type the export has to state.
fn to_untyped_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    Ok(value.serialize(&serializer)?)
}

/// Reads plain data of a declared type.
fn from_js<T: DeserializeOwned + Tsify>(value: Ts<T>) -> Result<T, JsError> {
    Ok(serde_wasm_bindgen::from_value(value.into())?)
}

/// A point as results give it.
#[derive(Serialize, Tsify)]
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
