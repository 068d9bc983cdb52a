//! The search, for workers and for Node.

use std::cell::RefCell;

use js_sys::Function;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::{from_js, to_js};
use crate::Error;
use crate::level::Level;
use crate::search::{self as engine, Engine, Limits, Monitor, Report, Shard};

const TABLE_MEGABYTES: usize = 16;
const PROGRESS_INTERVAL_MS: u64 = 100;

thread_local! {
    /// Kept so that one move's search helps the next.
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(TABLE_MEGABYTES));
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// With no limit, full strength goes on until it is stopped or settled.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchOptions {
    /// From 1 to 8, which is full strength and the default.
    #[tsify(optional)]
    level: Option<usize>,
    /// Whole milliseconds.
    #[tsify(optional)]
    time_ms: Option<u64>,
    /// For this worker. Without `timeMs`, the same arguments then give the same move.
    #[tsify(optional)]
    nodes: Option<u64>,
    /// Fixes a level's mistakes and the choice of opening. All workers get the same one.
    #[tsify(optional)]
    seed: Option<u64>,
    /// The share of the moves to search; all by default.
    #[tsify(optional)]
    worker: Option<Shard>,
}

/// Finds the best move of one worker's share. `on_progress` hears the first depth's report, then
/// about ten a second, and stops the search by returning true.
#[wasm_bindgen]
pub fn search(
    game: Ts<Game>,
    options: Ts<SearchOptions>,
    #[wasm_bindgen(unchecked_optional_param_type = "(report: Report) => boolean | void")]
    on_progress: Option<Function>,
) -> Result<Ts<Report>, JsValue> {
    let mut monitor = Progress {
        start_ms: now(),
        on_progress,
        ..Progress::default()
    };
    let game = Game::read(game)?;
    let options: SearchOptions = from_js("options", options)?;
    let level = options.level.map_or(Ok(Level::FULL_STRENGTH), Level::new)?;
    if options
        .worker
        .is_some_and(|worker| worker.index >= worker.count)
    {
        return Err(Error::bad_argument("worker.index", "less than worker.count").into());
    }
    if game.outcome().is_some() {
        return Err(Error::GameOver {}.into());
    }
    let limits = Limits {
        time_ms: options.time_ms,
        nodes: options.nodes,
        seed: options.seed.unwrap_or_default(),
        shard: options.worker.unwrap_or_default(),
        heatmap: true,
        ..Limits::default()
    };
    let report = ENGINE.with(|engine| {
        let busy = |_| Error::bad_argument("on_progress", "a function that starts no search");
        let engine = &mut engine.try_borrow_mut().map_err(busy)?;
        if limits.nodes.is_some() {
            engine.clear();
        }
        level.search(engine, &game, &limits, &mut monitor)
    })?;
    monitor.thrown.map_or_else(|| to_js(&report), Err)
}

/// Joins the latest report of each worker into one for the whole position.
#[wasm_bindgen]
pub fn merge(
    #[wasm_bindgen(unchecked_param_type = "Report[]")] reports: JsValue,
) -> Result<Ts<Report>, JsValue> {
    let merged = engine::merge(&from_js::<Vec<Report>>("reports", reports)?);
    to_js(&merged.ok_or_else(|| Error::bad_argument("reports", "a list of one or more"))?)
}

/// Repeats the last depth's report with the present nodes and time, since a depth can take long.
#[derive(Default)]
struct Progress {
    start_ms: f64,
    on_progress: Option<Function>,
    latest: Option<Report>,
    due_ms: u64,
    /// An exception must not unwind through Rust, so it stops the search and is thrown again later.
    thrown: Option<JsValue>,
}

impl Monitor for Progress {
    fn elapsed_ms(&mut self) -> u64 {
        (now() - self.start_ms) as u64
    }

    fn should_stop(&mut self, nodes: u64) -> bool {
        let time_ms = self.elapsed_ms();
        let due = self.latest.as_mut().filter(|_| time_ms >= self.due_ms);
        let (Some(function), Some(report)) = (&self.on_progress, due) else {
            return false;
        };
        self.due_ms = time_ms + PROGRESS_INTERVAL_MS;
        (report.nodes, report.time_ms) = (nodes, time_ms);
        match to_js(report).and_then(|report| function.call1(&JsValue::UNDEFINED, &report.into())) {
            Ok(answer) => answer.is_truthy(),
            Err(thrown) => {
                self.thrown = Some(thrown);
                true
            }
        }
    }

    fn progress(&mut self, report: &Report) {
        self.latest = Some(report.clone());
    }
}
