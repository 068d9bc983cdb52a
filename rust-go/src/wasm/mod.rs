//! The JavaScript API. Every export takes and returns plain data, which tsify declares in TypeScript.

mod description;
mod game;

use description::Description;
use game::{Game, names};
use js_sys::{Function, Object};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::problem::Problem;
use crate::record::{self, Format, Refusal};
use crate::search::{Engine, Monitor, Options, Report};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn now_ms() -> f64;
}

#[wasm_bindgen(typescript_custom_section)]
const THROWN: &str = r#"
/** What every export throws. `line` is there if the fault is in one line of a text. */
export type GoError = Error & Problem & { line?: number };
"#;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The board, the legal moves, the named moves, and the phase or the outcome.
#[wasm_bindgen]
pub fn describe(game: Ts<Game>) -> Result<Ts<Description>, JsValue> {
    to_js(&Description::from(&replay(game)?))
}

/// Finds a move. `onProgress` is called about ten times a second, and stops the search by returning true.
#[wasm_bindgen]
pub fn search(
    game: Ts<Game>,
    options: Ts<Options>,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "(report: Report) => boolean | void")]
    on_progress: Option<Function>,
) -> Result<Ts<Report>, JsValue> {
    let mut caller = Caller {
        start_ms: now_ms(),
        on_progress,
        thrown: None,
    };
    let report = Engine::default().search(&replay(game)?, &from_js(options)?, &mut caller)?;
    caller.thrown.map_or_else(|| to_js(&report), Err)
}

/// Joins the workers' reports on one position, finished or not.
#[wasm_bindgen]
pub fn merge(
    #[wasm_bindgen(unchecked_param_type = "Report[]")] reports: JsValue,
) -> Result<Ts<Report>, JsValue> {
    let merged = crate::search::merge(&from_js::<Vec<Report>>(reports)?);
    to_js(&merged.ok_or_else(|| Problem::bad_argument("there is no report to merge"))?)
}

/// The stones that look dead.
#[wasm_bindgen]
pub fn propose_dead(game: Ts<Game>) -> Result<Vec<String>, JsValue> {
    Ok(names(crate::ownership::propose_dead(replay(game)?.board())))
}

/// Reads SGF, or a sequence of `play(player, x, y, tactic)`.
#[wasm_bindgen]
pub fn read(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<Ts<Game>, JsValue> {
    to_js(&Game::from(&record::read(&from_js::<String>(text)?)?))
}

/// Writes a game as text.
#[wasm_bindgen]
pub fn write(game: Ts<Game>, format: Ts<Format>) -> Result<String, JsValue> {
    Ok(record::write(&replay(game)?, from_js(format)?))
}

/// The host's clock and the caller's function. An exception must not unwind through Rust frames, so
/// it stops the search and is thrown again at the end.
struct Caller {
    start_ms: f64,
    on_progress: Option<Function>,
    thrown: Option<JsValue>,
}

impl Monitor for Caller {
    fn elapsed_ms(&mut self) -> f64 {
        now_ms() - self.start_ms
    }

    fn progress(&mut self, report: &Report) -> bool {
        let Some(function) = &self.on_progress else {
            return false;
        };
        match to_js(report).and_then(|report| function.call1(&JsValue::UNDEFINED, &report.into())) {
            Ok(answer) => answer.is_truthy(),
            Err(error) => {
                self.thrown = Some(error);
                true
            }
        }
    }
}

fn replay(game: Ts<Game>) -> Result<crate::game::Game, Problem> {
    from_js::<Game>(game)?.replay()
}

fn from_js<T: DeserializeOwned>(value: impl Into<JsValue>) -> Result<T, Problem> {
    serde_wasm_bindgen::from_value(value.into()).map_err(Problem::bad_argument)
}

fn to_js<T: Serialize + Tsify>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(Ts::new_unchecked(
        value.serialize(&Serializer::json_compatible())?,
    ))
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let error = js_sys::Error::new(&refusal.to_string());
        let fields = refusal.serialize(&Serializer::json_compatible());
        fields.map_or_else(Self::from, |fields| {
            Object::assign(&error, &fields.unchecked_into()).into()
        })
    }
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        Refusal::from(problem).into()
    }
}
