//! The exports, called from Rust inside a Wasm host. Unlike the tests in Node, which load the
//! release build, these run with overflow checks and debug assertions.

use js_sys::{Array, Error, Int8Array, JSON, Reflect};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use super::game::Game;
use super::search::search_best_move;
use super::split::RootSplit;

const QUIET: [usize; 4] = [112, 98, 114, 111];

/// A 15x15 board after `moves`.
fn cells(moves: &[usize]) -> JsValue {
    let mut cells = [0; 225];
    for (ply, &point) in moves.iter().enumerate() {
        cells[point] = [1, -1][ply % 2];
    }
    Int8Array::from(cells.as_slice()).into()
}

fn json(text: &str) -> JsValue {
    JSON::parse(text).unwrap()
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

fn number(object: &JsValue, name: &str) -> i32 {
    field(object, name).as_f64().unwrap() as i32
}

fn point_of(result: &JsValue) -> usize {
    (number(result, "r") * 15 + number(result, "c")) as usize
}

fn indices(list: &JsValue) -> Vec<usize> {
    serde_wasm_bindgen::from_value(list.clone()).unwrap()
}

fn search(
    moves: &[usize],
    time_ms: f64,
    allowed: &JsValue,
    options: &str,
) -> Result<JsValue, JsValue> {
    let is_black_turn = moves.len().is_multiple_of(2).into();
    search_best_move(
        &cells(moves),
        &is_black_turn,
        &time_ms.into(),
        allowed,
        Some(json(options).into()),
    )
    .map(JsValue::from)
}

#[wasm_bindgen_test]
fn with_no_time_it_takes_a_five_and_blocks_a_four() {
    let four_each = [0, 30, 1, 31, 2, 32, 3, 33];
    let taken = search(&four_each, 0.0, &json("[]"), "{}").unwrap();
    assert_eq!((point_of(&taken), number(&taken, "winIn")), (4, 1));
    let blocked = search(&four_each[..7], 0.0, &json("[]"), "{}").unwrap();
    assert_eq!(point_of(&blocked), 4);
}

#[wasm_bindgen_test]
fn an_unproven_result_has_a_line_and_a_heatmap_but_no_win() {
    for rule in ["freestyle", "standard", "renju", "caro", "caro-free"] {
        let options = format!(r#"{{"rule": "{rule}", "maxDepth": 4}}"#);
        let result = search(&QUIET, 1e9, &json("[]"), &options).unwrap();
        assert_eq!(number(&result, "depth"), 4);
        assert_eq!(
            point_of(&field(&field(&result, "pv"), "0")),
            point_of(&result)
        );
        assert!(Array::from(&field(&result, "heatmap")).length() > 1);
        assert!(field(&result, "winIn").is_undefined());
    }
}

#[wasm_bindgen_test]
fn bad_input_is_an_error_that_names_the_cause() {
    let finished = [0, 30, 1, 31, 2, 32, 3, 33, 4];
    for (result, cause) in [
        (search(&finished, 0.0, &json("[]"), "{}"), "over"),
        (search(&QUIET, f64::NAN, &json("[]"), "{}"), "thinkTimeMs"),
        (search(&QUIET, 0.0, &json("[112]"), "{}"), "no legal move"),
        (
            search(&QUIET, 0.0, &json("[]"), r#"{"shard": {}}"#),
            "depth",
        ),
    ] {
        let message = String::from(result.unwrap_err().dyn_into::<Error>().unwrap().message());
        assert!(message.contains(cause), "{message}");
    }
    assert!(search(&QUIET, 0.0, &json("[]"), "{}").is_ok());
}

#[wasm_bindgen_test]
fn extreme_limits_do_not_overflow() {
    for options in [
        r#"{"maxDepth": 1e30, "maxNodes": 2000, "tableMb": 0}"#,
        r#"{"maxDepth": 0, "maxNodes": 1e30}"#,
        r#"{"shard": {"depth": 2, "alpha": 1e30}}"#,
        r#"{"shard": {"depth": 0, "alpha": -1e30}}"#,
    ] {
        let result = search(&QUIET, f64::MAX, &json("[]"), options).unwrap();
        assert!(!QUIET.contains(&point_of(&result)), "{options}");
    }
}

#[wasm_bindgen_test]
fn a_game_is_refereed_and_taken_back() {
    let mut game = Game::new(&"freestyle".into(), &15.into()).unwrap();
    for point in [0, 30, 1, 31, 2, 32, 3, 33, 4] {
        game.play(&point.into()).unwrap();
    }
    let won = game.snapshot().unwrap().js_value();
    assert_eq!(field(&won, "result"), "black");
    assert_eq!(indices(&field(&won, "winningLine")), [0, 1, 2, 3, 4]);
    assert!(game.play(&34.into()).is_err());
    assert!(game.undo());
    assert!(field(&game.snapshot().unwrap().js_value(), "result").is_null());
}

#[wasm_bindgen_test]
fn a_root_split_hands_out_shards_that_the_search_accepts() {
    // The leader is on a corner, so the helper's move is better.
    let good = point_of(&search(&QUIET, 1e9, &json("[]"), r#"{"maxDepth": 1}"#).unwrap());
    let first = json(&format!(
        r#"{{"score": 0, "depth": 1, "rootMoves": [0, 14, 224, {good}], "settled": false}}"#
    ));
    let mut split = RootSplit::new(&cells(&QUIET), Ts::new_unchecked(first), 2).unwrap();
    let moves = field(&split.shards().unwrap(), "2");
    let result = search(&QUIET, 1e9, &moves, r#"{"maxDepth": 3}"#).unwrap();
    let report = || Ts::new_unchecked(result.clone());
    assert!(split.report(3, report()).is_err());
    split.report(2, report()).unwrap();
    let choice = split.choice().unwrap().js_value();
    assert_eq!(indices(&field(&choice, "rootMoves"))[0], good);
    assert_eq!((number(&choice, "shard"), number(&choice, "depth")), (2, 3));
}
