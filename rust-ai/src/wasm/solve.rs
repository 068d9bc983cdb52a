//! The forced-win solvers, for workers and for Node.

use std::cell::RefCell;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::{Callbacks, Clock};
use super::input::{self, Options};
use super::{Cell, to_js};
use crate::solve::{Budget, Method, Solution, Solver, Verdict};

const DEFAULT_TABLE_BYTES: usize = 32 << 20;

thread_local! {
    /// The solver and the size of its tables. Were they freed, other allocations would break up
    /// their room, and the next call would grow the memory, which never shrinks.
    static SOLVER: RefCell<Option<(Solver, usize)>> = const { RefCell::new(None) };
}

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface SolveOptions extends EngineOptions {
    rule?: Rule | undefined;
    maxNodes?: number | undefined;
    vcf?: boolean | undefined;
}
"#;

/// Looks for a forced win. docs/wasm-api.md describes the arguments and the result.
#[wasm_bindgen]
pub fn find_forced_win(
    #[wasm_bindgen(unchecked_param_type = "Int8Array")] cells: &JsValue,
    #[wasm_bindgen(js_name = isBlackTurn, unchecked_param_type = "boolean")]
    is_black_turn: &JsValue,
    #[wasm_bindgen(js_name = timeMs, unchecked_param_type = "number")] time_ms: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions | null")] options: Option<
        js_sys::Object,
    >,
) -> Result<Ts<SolveResult>, JsValue> {
    let options = Options::new("options", &options.into())?;
    let callbacks = Callbacks::default();
    let mut clock = Clock::start(options.read("shouldStop", input::function)?, &callbacks)?;
    let game = input::game(cells, is_black_turn, &options)?;
    let budget = Budget {
        time_ms: Some(input::time_ms("timeMs", time_ms)?),
        nodes: options.read("maxNodes", input::whole_number)?,
    };
    let method = match options.read("vcf", input::flag)? {
        Some(true) => Method::Vcf,
        Some(false) | None => Method::Vct,
    };
    let table_bytes = options.read("tableMb", input::table_bytes)?;

    let size = table_bytes.unwrap_or(DEFAULT_TABLE_BYTES);
    let kept = SOLVER.take().filter(|&(_, kept_size)| kept_size == size);
    let mut solver = kept.map_or_else(|| Solver::new(size), |(solver, _)| solver);
    let solution = solver.solve(&game, method, &budget, &mut clock);
    SOLVER.set(Some((solver, size)));
    callbacks.rethrow()?;
    Ok(to_js(&SolveResult::from(solution.map_err(JsError::from)?))?)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolveResult {
    #[tsify(type = r#""win" | "none" | "unknown""#)]
    result: &'static str,
    line: Vec<Cell>,
    nodes: u64,
    time_ms: u64,
}

impl From<Solution> for SolveResult {
    fn from(solution: Solution) -> Self {
        let (result, line) = match solution.verdict {
            Verdict::Win(line) => ("win", line),
            Verdict::None => ("none", Vec::new()),
            Verdict::Unknown => ("unknown", Vec::new()),
        };
        Self {
            result,
            line: line.into_iter().map(Cell::from).collect(),
            nodes: solution.nodes,
            time_ms: solution.time_ms,
        }
    }
}
