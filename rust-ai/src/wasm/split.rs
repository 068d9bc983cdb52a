//! The worker pool's decisions. These exports belong to the pool, and may change with it.
//! Moves are `row * size + col`.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{from_js, input, to_js, to_untyped_js};
use crate::eval::win_chance;
use crate::search::merge::{Summary, best_informed};
use crate::search::split::{Choice, Finding, Split};
use crate::search::win_in;

/// The part of a search's result that decides the move.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WorkerReport {
    score: i16,
    depth: u8,
    root_moves: Vec<usize>,
    settled: bool,
}

impl WorkerReport {
    fn best(&self) -> Result<usize, JsError> {
        let first = self.root_moves.first().copied();
        first.ok_or_else(|| JsError::new("rootMoves is empty"))
    }

    fn summary(&self) -> Result<Summary<'_, usize>, JsError> {
        Ok(Summary {
            best: self.best()?,
            score: self.score.into(),
            depth: self.depth.into(),
            root_moves: &self.root_moves,
            settled: self.settled,
        })
    }

    fn finding(&self) -> Result<Finding<'_>, JsError> {
        Ok(Finding {
            choice: Choice {
                point: self.best()?,
                score: self.score.into(),
                depth: self.depth.into(),
            },
            survivors: &self.root_moves,
            settled: self.settled,
        })
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShardChoice {
    shard: usize,
    score: i32,
    win_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<i32>,
    depth: u32,
    root_moves: Vec<usize>,
    settled: bool,
}

/// The index of the report to follow, among those of workers that share a table. The leader's is first.
#[wasm_bindgen]
pub fn choose_report(reports: Vec<Ts<WorkerReport>>) -> Result<usize, JsError> {
    if reports.is_empty() {
        return Err(JsError::new("there is no report to choose"));
    }
    let reports: Vec<_> = reports.into_iter().map(from_js).collect::<Result<_, _>>()?;
    let summaries: Vec<_> =
        (reports.iter().map(WorkerReport::summary)).collect::<Result<_, _>>()?;
    Ok(best_informed(&summaries, None))
}

/// One search, divided among workers that share no memory.
#[wasm_bindgen]
pub struct RootSplit(Split);

#[wasm_bindgen]
impl RootSplit {
    /// Divides the moves of the leader's first result among at most `helpers`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Int8Array")] cells: &JsValue,
        result: Ts<WorkerReport>,
        helpers: usize,
    ) -> Result<Self, JsError> {
        let (board, report) = (input::board(cells)?, from_js(result)?);
        Ok(Self(Split::new(&board, report.finding()?, helpers)))
    }

    /// The moves of each shard. Shard 0 is the leader's.
    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn shards(&self) -> Result<JsValue, JsError> {
        to_untyped_js(&self.0.shards().collect::<Vec<_>>())
    }

    /// Takes a shard's progress or its result.
    pub fn report(&mut self, shard: usize, result: Ts<WorkerReport>) -> Result<(), JsError> {
        if shard >= self.0.shards().count() {
            return Err(JsError::new(&format!("there is no shard {shard}")));
        }
        let report = from_js(result)?;
        self.0.report(shard, report.finding()?);
        Ok(())
    }

    /// The verdict so far. The first of its `rootMoves` is the move to play now.
    pub fn choice(&self) -> Result<Ts<ShardChoice>, JsError> {
        let (shard, Choice { score, depth, .. }) = self.0.choice();
        to_js(&ShardChoice {
            shard,
            score,
            win_chance: win_chance(score),
            win_in: win_in(score),
            depth,
            root_moves: self.0.survivors(),
            settled: self.0.is_settled(),
        })
    }
}
