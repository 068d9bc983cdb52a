//! What a search found, as plain data, and how the workers' findings are joined.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::board::Move;
use crate::tactic::Tactic;

/// Moves are named as in GTP: `D4` or `pass`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The move to play.
    pub best: String,
    /// For the side to move, from 0 to 1.
    pub win_chance: f64,
    /// Black's expected lead in points, after the komi.
    pub lead: f64,
    /// The moves that were tried: the best, then the rest by their playouts.
    pub candidates: Vec<Candidate>,
    /// The expected sequence, from `best` on.
    pub line: Vec<String>,
    /// The number of playouts.
    pub nodes: u64,
    /// The time taken.
    pub time_ms: f64,
    /// For each point, row by row from the top left: from 1 if it is Black's to -1 if it is White's.
    pub ownership: Vec<f32>,
}

/// One move at the root.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Candidate {
    /// Its name.
    #[serde(rename = "move")]
    pub name: String,
    /// What it does. A pass has no tactic.
    pub tactic: Option<Tactic>,
    /// The playouts that began with it.
    pub nodes: u64,
    /// For the side to move, from 0 to 1.
    pub win_chance: f64,
}

/// Joins searches of one position. The move with most playouts is best, unless most of the searches
/// would pass. There is no answer for no reports.
pub fn merge(reports: &[Report]) -> Option<Report> {
    let working: Vec<_> = reports.iter().filter(|report| report.nodes > 0).collect();
    let Some(&first) = working.first() else {
        return reports.first().cloned();
    };
    let mut merged = Report {
        candidates: Vec::new(),
        nodes: 0,
        ..first.clone()
    };
    for report in &working {
        merged.nodes += report.nodes;
        let weight = report.nodes as f64 / merged.nodes as f64;
        merged.lead += (report.lead - merged.lead) * weight;
        merged.time_ms = merged.time_ms.max(report.time_ms);
        for (mean, value) in merged.ownership.iter_mut().zip(&report.ownership) {
            *mean += (value - *mean) * weight as f32;
        }
        for candidate in &report.candidates {
            add(&mut merged.candidates, candidate);
        }
    }
    let pass = Move::Pass.to_string();
    let passes = 2 * working.iter().filter(|report| report.best == pass).count() > working.len();
    merged
        .candidates
        .sort_by_key(|each| ((each.name == pass) != passes, Reverse(each.nodes)));
    let best = merged.candidates.first()?;
    let agreeing = working.iter().find(|report| report.best == best.name);
    merged.line = agreeing.map_or_else(|| vec![best.name.clone()], |report| report.line.clone());
    (merged.best, merged.win_chance) = (best.name.clone(), best.win_chance);
    Some(merged)
}

fn add(candidates: &mut Vec<Candidate>, new: &Candidate) {
    let Some(known) = candidates.iter_mut().find(|known| known.name == new.name) else {
        return candidates.push(new.clone());
    };
    known.nodes += new.nodes;
    known.win_chance +=
        (new.win_chance - known.win_chance) * new.nodes as f64 / known.nodes.max(1) as f64;
}
