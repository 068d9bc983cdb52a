//! What is said of a proof: how large it is, and what it proves or leaves open.

use std::fmt;

use gomoku_ai::board::Side;
use gomoku_ai::proof::Proof;
use gomoku_ai::record::format_moves;
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub proven: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<u32>,
    rule: &'static str,
    positions: usize,
    leaf_nodes: u64,
    /// The first move and a defence, counted from the proof's start.
    open: Vec<String>,
    #[serde(skip)]
    attacker: Side,
}

impl Status {
    pub fn of(proof: &Proof) -> Self {
        let lines = proof.open_lines().into_iter();
        Self {
            proven: proof.win().is_some(),
            win_in: proof.win().map(|win| win.plies),
            rule: proof.rule().name(),
            positions: proof.node_count(),
            leaf_nodes: proof.leaf_nodes(),
            open: lines
                .map(|line| format_moves(proof.start().board(), &line))
                .collect(),
            attacker: proof.attacker(),
        }
    }

    /// One line, for a run that goes on.
    pub fn progress(&self) -> String {
        format!(
            "{} positions, {} open lines",
            self.positions,
            self.open.len()
        )
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = match self.attacker {
            Side::Black => "Black",
            Side::White => "White",
        };
        match self.win_in {
            Some(plies) => writeln!(f, "{side} wins within {plies} plies under {}.", self.rule),
            None if self.open == [""] => writeln!(f, "Not proven: {side} has no first move yet."),
            None => writeln!(f, "Not proven. Still open: {}", self.open.join(" ")),
        }?;
        write!(
            f,
            "{} positions, with leaves of at most {} nodes",
            self.positions, self.leaf_nodes
        )
    }
}
