//! The JavaScript API, which docs/chess.md describes. tsify declares its types in TypeScript.

mod game;
mod record;
mod search;

use js_sys::Object;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Error;

#[wasm_bindgen(typescript_custom_section)]
const THROWN: &str = r#"
/** What every export throws. `line` is there if the fault is in a text. */
export type ChessError = Error & Refusal & { line?: number };
"#;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Converts a value to plain data of its declared type.
fn to_js<T: Serialize + Tsify>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(Ts::new_unchecked(
        value.serialize(&Serializer::json_compatible())?,
    ))
}

/// Reads the argument `name` as plain data.
fn from_js<T: DeserializeOwned>(name: &str, value: impl Into<JsValue>) -> Result<T, Error> {
    serde_wasm_bindgen::from_value(value.into())
        .map_err(|error| Error::bad_argument(name, format!("of its declared type ({error})")))
}

/// An `Error` with the refusal's `code` and `details`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let fields = to_js(&error).map(|fields| JsValue::from(fields).unchecked_into::<Object>());
        fields.map_or_else(
            |failure| failure,
            |fields| Object::assign(&thrown, &fields).into(),
        )
    }
}
