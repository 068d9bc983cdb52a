//! Checks on what JavaScript passes in. wasm-bindgen's own conversions would wrap or round a bad
//! value silently, so arguments arrive as `JsValue`.

use js_sys::{Array, ArrayBuffer, Function, Reflect};
use wasm_bindgen::prelude::*;

use crate::board::{Board, MAX_SIZE, MIN_SIZE, Point, Rule, Side};
use crate::game::Game;

/// The most memory that a table may be given, well within what Wasm can address.
const MAX_TABLE_MB: usize = 1024;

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

/// Whole milliseconds.
pub fn time_ms(name: &str, value: &JsValue) -> Result<u64, JsError> {
    let time = value
        .as_f64()
        .filter(|time| time.is_finite() && *time >= 0.0);
    time.map(|time| time as u64)
        .ok_or_else(|| refuse(name, "a finite time, 0 or more", value))
}

/// The items of an array or a typed array.
pub fn list(name: &str, value: &JsValue) -> Result<Array, JsError> {
    let is_list = Array::is_array(value) || ArrayBuffer::is_view(value);
    is_list
        .then(|| Array::from(value))
        .ok_or_else(|| refuse(name, "an array or a typed array", value))
}

/// The stones that `cells` show.
pub fn board(cells: &JsValue) -> Result<Board, JsError> {
    let cells = list("cells", cells)?;
    let length = cells.length() as usize;
    let square = Board::new(length.isqrt())
        .ok()
        .filter(|board| board.size().pow(2) == length);
    let mut board = square.ok_or_else(|| {
        JsError::new(&format!("cells has the wrong length, {length}: it must be the square of a board size from {MIN_SIZE} to {MAX_SIZE}"))
    })?;
    for (index, (point, cell)) in board.points().zip(cells.iter()).enumerate() {
        match cell.as_f64() {
            Some(0.0) => {}
            Some(1.0) => board.place(point, Side::Black),
            Some(-1.0) => board.place(point, Side::White),
            _ => {
                return Err(refuse(
                    &format!("the value of cells[{index}]"),
                    "1, -1 or 0",
                    &cell,
                ));
            }
        }
    }
    Ok(board)
}

/// The position that `cells` show, under the rule of `options`.
pub fn game(cells: &JsValue, is_black_turn: &JsValue, options: &Options) -> Result<Game, JsError> {
    let board = board(cells)?;
    let to_move = if flag("isBlackTurn", is_black_turn)? {
        Side::Black
    } else {
        Side::White
    };
    let rule = options.read("rule", |_, value| rule(value))?;
    Ok(Game::from_setup(
        rule.unwrap_or(Rule::Freestyle),
        board,
        to_move,
    ))
}

pub fn flag(name: &str, value: &JsValue) -> Result<bool, JsError> {
    value
        .as_bool()
        .ok_or_else(|| refuse(name, "true or false", value))
}

pub fn function(name: &str, value: &JsValue) -> Result<Function, JsError> {
    value
        .clone()
        .dyn_into()
        .map_err(|_| refuse(name, "a function", value))
}

/// A size in megabytes, as bytes.
pub fn table_bytes(name: &str, value: &JsValue) -> Result<usize, JsError> {
    let megabytes = value
        .as_f64()
        .filter(|size| (0.0..=MAX_TABLE_MB as f64).contains(size));
    let bytes = megabytes.map(|size| (size * f64::from(1 << 20)) as usize);
    bytes.ok_or_else(|| refuse(name, &format!("from 0 to {MAX_TABLE_MB}"), value))
}

/// An object of optional fields, itself optional. `undefined` and `null` mean absent.
pub struct Options(Option<JsValue>);

impl Options {
    pub fn new(name: &str, value: &JsValue) -> Result<Self, JsError> {
        if value.is_object() || value.is_null_or_undefined() {
            Ok(Self(value.is_object().then(|| value.clone())))
        } else {
            Err(refuse(name, "an object", value))
        }
    }

    /// The field `name` as `check` reads it, if it is there.
    pub fn read<T>(
        &self,
        name: &str,
        check: impl FnOnce(&str, &JsValue) -> Result<T, JsError>,
    ) -> Result<Option<T>, JsError> {
        let value = self
            .0
            .as_ref()
            .and_then(|object| Reflect::get(object, &name.into()).ok());
        value
            .filter(|value| !value.is_null_or_undefined())
            .map(|value| check(name, &value))
            .transpose()
    }
}
