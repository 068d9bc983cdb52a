//! Checks on what JavaScript passes in. wasm-bindgen's own conversions would wrap or round a bad
//! value silently, so arguments arrive as `JsValue`.

use wasm_bindgen::prelude::*;

use crate::board::{Board, Point, Rule};

/// A value as an error message shows it.
pub fn describe(value: &JsValue) -> String {
    match (value.as_f64(), value.as_string()) {
        (Some(number), _) => number.to_string(),
        (_, Some(text)) => format!("{text:?}"),
        _ if value.is_null() => "null".into(),
        _ => value.js_typeof().as_string().unwrap_or_default(),
    }
}

pub fn refuse(name: &str, expected: &str, value: &JsValue) -> JsError {
    JsError::new(&format!(
        "{name} must be {expected}, got {}",
        describe(value)
    ))
}

pub fn whole_number(name: &str, value: &JsValue) -> Result<u64, JsError> {
    let number = value
        .as_f64()
        .filter(|number| *number >= 0.0 && number.fract() == 0.0);
    number
        .map(|number| number as u64)
        .ok_or_else(|| refuse(name, "a whole number, 0 or more", value))
}

/// As [`whole_number`], saturating where `usize` is narrower.
pub fn count(name: &str, value: &JsValue) -> Result<usize, JsError> {
    Ok(whole_number(name, value)?.try_into().unwrap_or(usize::MAX))
}

pub fn rule(value: &JsValue) -> Result<Rule, JsError> {
    let name = value
        .as_string()
        .ok_or_else(|| refuse("rule", "a string", value))?;
    Ok(name.parse()?)
}

/// The point numbered `row * size + col`.
pub fn point(name: &str, value: &JsValue, board: &Board) -> Result<Point, JsError> {
    let point = count(name, value)
        .ok()
        .and_then(|index| board.point_at(index));
    point.ok_or_else(|| {
        let expected = format!(
            "a point of the board, from 0 to {}",
            board.size().pow(2) - 1
        );
        refuse(name, &expected, value)
    })
}
