//! The search, for workers and for Node.

use std::cell::RefCell;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::{Callbacks, Clock};
use super::input::{self, Options};
use super::shared::SharedArray;
use super::{Cell, to_js};
use crate::board::{Board, Point};
use crate::eval::win_chance;
use crate::search::shard::{Pass, ShardBound, ShardResult};
use crate::search::shared::SharedMemory;
use crate::search::{Engine, Limits, Line, Report, win_in};

const DEFAULT_TABLE_BYTES: usize = 32 << 20;

thread_local! {
    /// The engine and the size of its table, kept so that one move's search helps the next.
    static ENGINE: RefCell<Option<(Engine, usize)>> = const { RefCell::new(None) };
}

// Options are read field by field, for exact error messages, so no struct declares them.
#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface EngineOptions {
    tableMb?: number | undefined;
    shouldStop?: (() => boolean) | undefined;
}

export interface SearchOptions extends EngineOptions {
    rule?: Rule | undefined;
    maxDepth?: number | undefined;
    maxNodes?: number | undefined;
    onProgress?: ((result: SearchResult) => void) | undefined;
    progressNodes?: number | undefined;
    lines?: number | undefined;
    analyse?: boolean | undefined;
    heatmap?: boolean | undefined;
    sharedTable?: Int32Array | undefined;
    shard?: { depth: number; alpha?: number | undefined; guess?: number | undefined } | undefined;
}
"#;

/// Finds the best move. docs/wasm-api.md describes the arguments and the result.
#[wasm_bindgen]
pub fn search_best_move(
    #[wasm_bindgen(unchecked_param_type = "Int8Array")] cells: &JsValue,
    #[wasm_bindgen(js_name = isBlackTurn, unchecked_param_type = "boolean")]
    is_black_turn: &JsValue,
    #[wasm_bindgen(js_name = thinkTimeMs, unchecked_param_type = "number")] think_time_ms: &JsValue,
    #[wasm_bindgen(js_name = allowedMoves, unchecked_param_type = "ArrayLike<number>")]
    allowed_moves: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions | null")] options: Option<
        js_sys::Object,
    >,
) -> Result<Ts<SearchResult>, JsValue> {
    let options = Options::new(
        "options",
        &options.map_or(JsValue::UNDEFINED, JsValue::from),
    )?;
    let callbacks = Callbacks::default();
    let mut clock = Clock::start(options.read("shouldStop", input::function)?, &callbacks)?;
    let game = input::game(cells, is_black_turn, &options)?;
    let board = game.board();
    let limits = Limits {
        time_ms: Some(input::time_ms("thinkTimeMs", think_time_ms)?),
        depth: options.read("maxDepth", depth)?,
        nodes: options.read("maxNodes", input::whole_number)?,
        moves: allowed_points(allowed_moves, board)?,
        heatmap: options.read("heatmap", input::flag)?.unwrap_or(true),
        lines: options.read("lines", input::count)?.unwrap_or(1),
        analyse: options.read("analyse", input::flag)?.unwrap_or(false),
        ..Limits::default()
    };
    let on_progress = options.read("onProgress", input::function)?;
    let progress_nodes = options.read("progressNodes", input::whole_number)?;
    let shard = options.read("shard", shard)?;
    let shared = options.read("sharedTable", SharedArray::new)?;

    super::network::require(game.rule())?;
    let result = with_engine(options.read("tableMb", input::table_bytes)?, |engine| {
        if let Some(pass) = shard {
            return engine.search_shard(&game, pass, &limits, &mut clock);
        }
        let mut due = 0;
        let mut tell = |report: &Report| {
            if let Some(function) = on_progress.as_ref().filter(|_| report.nodes >= due)
                && let Ok(record) = to_js(&SearchResult::of(report, ShardBound::Exact, board))
            {
                callbacks.call(function, &record.into());
                due = report.nodes.saturating_add(progress_nodes.unwrap_or(0));
            }
        };
        let words = shared.as_ref().map(|shared| shared as &dyn SharedMemory);
        let report = engine.search_sharing(&game, &limits, words, &mut clock, &mut tell)?;
        Ok(ShardResult {
            report,
            bound: ShardBound::Exact,
        })
    })?;
    callbacks.rethrow()?;
    let ShardResult { report, bound } = result.map_err(JsError::from)?;
    Ok(to_js(&SearchResult::of(&report, bound, board))?)
}

/// Searches the fixed positions of `gomoku bench`, which counts the same nodes.
#[wasm_bindgen]
pub fn bench() -> Result<Ts<Effort>, JsValue> {
    for game in crate::bench::positions() {
        super::network::require(game.rule())?;
    }
    let totals = crate::bench::run(&mut Clock::start(None, &Callbacks::default())?);
    Ok(to_js(&Effort::new(totals.nodes, totals.time_ms))?)
}

/// Runs `work` on the kept engine. Its table is made anew only if `table_bytes` names another size.
pub(super) fn with_engine<T>(
    table_bytes: Option<usize>,
    work: impl FnOnce(&mut Engine) -> T,
) -> Result<T, JsError> {
    ENGINE.with(|kept| {
        let mut kept = kept.try_borrow_mut().map_err(|_| {
            JsError::new("a search is already running: a callback cannot start another")
        })?;
        // Dropped first, so that the new table can take its memory.
        kept.take_if(|(_, size)| table_bytes.is_some_and(|wanted| wanted != *size));
        let size = table_bytes.unwrap_or(DEFAULT_TABLE_BYTES);
        Ok(work(
            &mut kept.get_or_insert_with(|| (Engine::new(size), size)).0,
        ))
    })
}

fn allowed_points(list: &JsValue, board: &Board) -> Result<Vec<Point>, JsError> {
    if list.is_null_or_undefined() {
        return Ok(Vec::new());
    }
    let point = |index: JsValue| input::point("each legal move in allowedMoves", &index, board);
    input::list("allowedMoves", list)?
        .iter()
        .map(point)
        .collect()
}

fn depth(name: &str, value: &JsValue) -> Result<u32, JsError> {
    Ok(input::whole_number(name, value)?
        .try_into()
        .unwrap_or(u32::MAX))
}

fn score(name: &str, value: &JsValue) -> Result<i32, JsError> {
    let score = value.as_f64().filter(|score| score.fract() == 0.0);
    score
        .map(|score| score as i32)
        .ok_or_else(|| input::refuse(name, "a score", value))
}

fn shard(name: &str, value: &JsValue) -> Result<Pass, JsError> {
    let fields = Options::new(name, value)?;
    Ok(Pass {
        alpha: fields.read("alpha", score)?,
        guess: fields.read("guess", score)?,
        depth: fields
            .read("depth", depth)?
            .ok_or_else(|| JsError::new("a shard needs a depth"))?,
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Effort {
    nodes: u64,
    time_ms: u64,
    nps: u64,
}

impl Effort {
    fn new(nodes: u64, time_ms: u64) -> Self {
        Self {
            nodes,
            time_ms,
            nps: 1000 * nodes / time_ms.max(1),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Candidate {
    r: usize,
    c: usize,
    score: i32,
    win_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<i32>,
}

impl Candidate {
    fn new(&(point, score): &(Point, i32)) -> Self {
        Self {
            r: point.row(),
            c: point.col(),
            score,
            win_chance: win_chance(score),
            win_in: win_in(score),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Variation {
    score: i32,
    win_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<i32>,
    pv: Vec<Cell>,
}

impl Variation {
    fn new(line: &Line) -> Self {
        Self {
            score: line.score,
            win_chance: win_chance(line.score),
            win_in: win_in(line.score),
            pv: line.moves.iter().map(|&point| point.into()).collect(),
        }
    }
}

// Written out in full, because serde's `flatten` would make a `Map` of it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchResult {
    r: usize,
    c: usize,
    score: i32,
    win_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<i32>,
    depth: u32,
    nodes: u64,
    time_ms: u64,
    nps: u64,
    pv: Vec<Cell>,
    lines: Vec<Variation>,
    heatmap: Vec<Candidate>,
    root_moves: Vec<usize>,
    settled: bool,
    bound: ShardBound,
}

impl SearchResult {
    pub fn of(report: &Report, bound: ShardBound, board: &Board) -> Self {
        Self {
            r: report.best.row(),
            c: report.best.col(),
            score: report.score,
            win_chance: report.win_chance(),
            // An upper bound can prove a loss, but not a win.
            win_in: report
                .win_in()
                .filter(|&plies| bound == ShardBound::Exact || plies < 0),
            depth: report.depth,
            nodes: report.nodes,
            time_ms: report.time_ms,
            nps: Effort::new(report.nodes, report.time_ms).nps,
            pv: Variation::new(&report.lines[0]).pv,
            lines: report
                .lines
                .iter()
                .filter(|_| bound == ShardBound::Exact)
                .map(Variation::new)
                .collect(),
            heatmap: report.heatmap.iter().map(Candidate::new).collect(),
            root_moves: report
                .root_moves
                .iter()
                .map(|&point| board.index_of(point))
                .collect(),
            settled: report.settled,
            bound,
        }
    }
}
