//! FEN and PGN, in and out.

use std::collections::BTreeMap;

use js_sys::{Object, Reflect};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::{from_js, to_js};
use crate::{Error, record};

/// One game of a text.
#[derive(Serialize, Tsify)]
struct GameRecord {
    /// Its main line.
    game: Game,
    /// Such as `White`, `Black` and `Result`.
    #[tsify(type = "Record<string, string>")]
    tags: BTreeMap<String, String>,
    /// How many comments were passed over.
    comments: usize,
    /// How many variations were passed over.
    variations: usize,
}

/// Why one game of a text was refused.
#[derive(Serialize, Tsify)]
struct Problem {
    line: usize,
    #[tsify(type = "Refusal")]
    refusal: Error,
}

/// What a text holds: at least one good game, and a problem for each bad one.
#[derive(Serialize, Tsify)]
pub struct Reading {
    records: Vec<GameRecord>,
    problems: Vec<Problem>,
}

/// `fen` is the position after the last move.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Pgn,
    Fen,
}

/// Reads PGN, bare moves, or a FEN on each line. Throws the first problem if no game is good.
#[wasm_bindgen]
pub fn read(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<Ts<Reading>, JsValue> {
    let record::Reading { records, problems } = record::read(&from_js::<String>("text", text)?)?;
    if let Some(problem) = problems.first().filter(|_| records.is_empty()) {
        let thrown = JsValue::from(problem.error.clone());
        Reflect::set(&thrown, &"line".into(), &problem.line.into())?;
        return Err(thrown);
    }
    let records = records.into_iter().map(|record| GameRecord {
        game: Game::from(&record.game),
        tags: record.tags.into_iter().collect(),
        comments: record.comments,
        variations: record.variations,
    });
    let problems = problems.into_iter().map(|problem| Problem {
        line: problem.line,
        refusal: problem.error,
    });
    to_js(&Reading {
        records: records.collect(),
        problems: problems.collect(),
    })
}

/// The game as text. PGN also gets `tags`, such as `White`, or the `Result` of a resignation.
#[wasm_bindgen]
pub fn write(
    game: Ts<Game>,
    format: Ts<Format>,
    #[wasm_bindgen(unchecked_optional_param_type = "Record<string, string>")] tags: Option<Object>,
) -> Result<String, JsValue> {
    let game = Game::read(game)?;
    let tags: Option<BTreeMap<String, String>> = from_js("tags", tags)?;
    Ok(match from_js("format", format)? {
        Format::Fen => game.board().to_string(),
        Format::Pgn => record::write_pgn(&game, &Vec::from_iter(tags.unwrap_or_default()))?,
    })
}
