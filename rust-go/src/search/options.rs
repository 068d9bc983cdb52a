//! What a search is asked to do.

use serde::Deserialize;

use crate::problem::Problem;
use crate::tactic::Strategy;

/// The level that only the time and `nodes` limit.
pub const FULL_STRENGTH: u32 = 8;
/// The playouts of levels 1 to 7.
const LEVEL_PLAYOUTS: [u64; 7] = [6, 25, 80, 250, 800, 2500, 8000];
/// Beyond this, the tree's sums would lose precision.
const MAX_PLAYOUTS: u64 = 4_000_000;

/// A search stops at the first limit that it meets.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// From 1, a beginner, to 8, which is the default.
    pub level: Option<u32>,
    /// The most time to take.
    pub time_ms: Option<f64>,
    /// The most playouts, of all workers together.
    pub nodes: Option<u64>,
    /// The same seed and number of playouts give the same report.
    pub seed: u64,
    /// With none, the engine has no preference.
    pub strategy: Option<Strategy>,
    /// Which of several searches of this position this one is.
    pub worker: Option<Worker>,
    /// Whether to stop once no other move can overtake the best.
    pub stop_early: bool,
}

/// Each worker grows a tree of its own, and `merge` adds them up. Below full strength only the first
/// one searches, so that a level is the same opponent on every machine.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Worker {
    /// From 0.
    pub index: u32,
    /// How many there are.
    pub count: u32,
}

impl Options {
    /// This worker's share of the playouts.
    pub(super) fn playouts(&self) -> Result<u64, Problem> {
        let Worker { index, count } = self.worker.unwrap_or(Worker { index: 0, count: 1 });
        if index >= count {
            return Err(Problem::bad_argument(
                "worker.index must be below worker.count",
            ));
        }
        if self.time_ms.is_some_and(|time| time.is_nan() || time < 0.0) {
            return Err(Problem::bad_argument("timeMs must be 0 or more"));
        }
        let nodes = self.nodes.unwrap_or(u64::MAX).max(1);
        match self.level.unwrap_or(FULL_STRENGTH) {
            FULL_STRENGTH => Ok(nodes
                .saturating_sub(index.into())
                .div_ceil(count.into())
                .min(MAX_PLAYOUTS)),
            1..FULL_STRENGTH if index > 0 => Ok(0),
            level @ 1..FULL_STRENGTH => Ok(nodes.min(LEVEL_PLAYOUTS[level as usize - 1])),
            _ => Err(Problem::bad_argument("level must be from 1 to 8")),
        }
    }
}
