//! What a search answers, and how the answers of several workers are joined.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::score::mate_in;
use crate::eval::win_chance;

/// A move and its worth for the side to move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Candidate {
    /// In UCI's notation.
    pub r#move: String,
    /// The same in SAN.
    pub san: String,
    /// In centipawns. A move that is not the best may have its score from a shallower depth.
    pub score: i32,
    /// The expected result, from 0 to 1.
    pub win_chance: f64,
    /// The moves until mate; negative if the side to move is mated.
    pub mate_in: Option<i32>,
}

impl Candidate {
    pub(super) fn new(r#move: String, san: String, score: i32) -> Self {
        Self {
            r#move,
            san,
            score,
            win_chance: win_chance(score),
            mate_in: mate_in(score),
        }
    }
}

/// The state of a search. Every score is from the view of the side to move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The move to play, in UCI's notation. At a low level it need not be the first candidate.
    pub best: String,
    /// Its score in centipawns.
    pub score: i32,
    /// Its expected result, from 0 to 1.
    pub win_chance: f64,
    /// The moves until mate; negative if the side to move is mated.
    pub mate_in: Option<i32>,
    /// The plies to which it was searched.
    pub depth: u32,
    /// The moves of this worker's share, highest score first; without a heatmap, only the best.
    pub candidates: Vec<Candidate>,
    /// `best` and the play expected after it, in UCI's notation.
    pub line: Vec<String>,
    /// The same in SAN.
    pub line_san: Vec<String>,
    /// Positions visited.
    pub nodes: u64,
    /// The time since the search was asked for.
    pub time_ms: u64,
    /// Whether the move is forced or mates, so that the other workers can be stopped.
    pub settled: bool,
    /// The score with the level's noise, by which reports are merged.
    pub preference: i32,
}

/// Joins the latest report of each worker into one for the whole position; `None` without any.
pub fn merge(reports: &[Report]) -> Option<Report> {
    let mut reports: Vec<_> = reports.iter().collect();
    reports.sort_by_key(|report| {
        (
            Reverse(report.preference),
            Reverse(report.depth),
            &report.best,
        )
    });
    let chosen = *reports.first()?;
    // With more workers than moves, some share a move.
    let mut seen = BTreeSet::new();
    let all = reports.iter().flat_map(|report| &report.candidates);
    let mut candidates: Vec<_> = all
        .filter(|candidate| seen.insert(&candidate.r#move))
        .cloned()
        .collect();
    candidates.sort_by_key(|candidate| Reverse(candidate.score));
    Some(Report {
        candidates,
        nodes: reports.iter().map(|report| report.nodes).sum(),
        time_ms: reports.iter().map(|report| report.time_ms).max()?,
        ..chosen.clone()
    })
}
