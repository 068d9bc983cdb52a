//! `RootSplit`, which makes the worker pool's decisions. Moves are `row * size + col`.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::eval::win_chance;
use crate::search::split::{Choice, Finding, Split};
use crate::search::win_in;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Opening {
    worker: usize,
    point: usize,
    score: i16,
    depth: u32,
    root_moves: Vec<usize>,
}

#[derive(Serialize)]
struct TaskRecord {
    worker: usize,
    moves: Vec<usize>,
    depth: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    alpha: Option<i32>,
    guess: i32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ChoiceRecord {
    point: usize,
    score: i32,
    win_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<i32>,
    depth: u32,
    root_moves: Vec<usize>,
    settled: bool,
}

/// One search, shared among workers. It serves the pool alone, and may change with it.
#[wasm_bindgen]
pub struct RootSplit(Split);

#[wasm_bindgen]
impl RootSplit {
    /// Goes on from one worker's short search: `{worker, point, score, depth, rootMoves}`.
    #[wasm_bindgen(constructor)]
    pub fn new(opening: JsValue, workers: usize, max_depth: Option<u32>) -> Result<Self, JsError> {
        let Opening {
            worker,
            point,
            score,
            depth,
            root_moves,
        } = serde_wasm_bindgen::from_value(opening)?;
        let choice = Choice {
            point,
            score: score.into(),
            depth,
        };
        Ok(Self(Split::new(
            choice,
            &root_moves,
            worker,
            workers,
            max_depth,
        )))
    }

    /// Shards for some of the idle workers: `[{worker, moves, depth, alpha?, guess}]`.
    pub fn assign(&mut self, idle: &[usize]) -> Result<JsValue, JsError> {
        let tasks = self.0.assign(idle).into_iter().map(|task| TaskRecord {
            worker: task.worker,
            moves: task.moves,
            depth: task.depth,
            alpha: task.alpha,
            guess: task.guess,
        });
        super::to_js(&tasks.collect::<Vec<_>>())
    }

    /// The best move of the worker's shard beat alpha. Moves not among `survivors` lose.
    pub fn exact(&mut self, worker: usize, point: usize, score: i16, survivors: &[usize]) {
        self.0.report(
            worker,
            Finding {
                score: score.into(),
                best: Some(point),
                survivors,
            },
        );
    }

    /// No move of the worker's shard beat alpha. Moves not among `survivors` lose.
    #[wasm_bindgen(js_name = atMost)]
    pub fn at_most(&mut self, worker: usize, score: i16, survivors: &[usize]) {
        self.0.report(
            worker,
            Finding {
                score: score.into(),
                best: None,
                survivors,
            },
        );
    }

    /// The worker will never answer.
    pub fn lost(&mut self, worker: usize) {
        self.0.give_up(worker);
    }

    /// Whether there is nothing left to search.
    #[wasm_bindgen(js_name = isFinished)]
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// The move to play now: `{point, score, winChance, winIn?, depth, rootMoves, settled}`.
    pub fn choice(&self) -> Result<JsValue, JsError> {
        let Choice {
            point,
            score,
            depth,
        } = self.0.choice();
        super::to_js(&ChoiceRecord {
            point,
            score,
            win_chance: win_chance(score),
            win_in: win_in(score),
            depth,
            root_moves: self.0.survivors(),
            settled: self.0.is_finished() && self.0.is_settled(),
        })
    }
}
