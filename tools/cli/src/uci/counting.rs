//! `compare` and `perft`, which count a whole tree.

use anyhow::{Result, ensure};
use chess_ai::Board;
use chess_ai::rules::{after, legal_moves, perft};
use chess_ai::{notation, search};

use crate::output::print;

pub const DEFAULT_DEPTH: u32 = 4;

#[derive(Clone, Copy)]
pub enum Count {
    Compare,
    Perft,
}

impl Count {
    /// Prints each row as soon as it is known.
    pub fn print(self, board: &Board, depth: u32) -> Result<()> {
        // One ply more would take hours, even from the starting position.
        let limit = match self {
            Self::Compare => 6,
            Self::Perft => 8,
        };
        ensure!(
            (1..=limit).contains(&depth),
            "the depth must be from 1 to {limit}"
        );
        match self {
            Self::Compare => print_comparison(board, depth),
            Self::Perft => print_perft(board, depth),
        }
    }
}

fn print_comparison(board: &Board, depth: u32) -> Result<()> {
    print(format!(
        "{:<10} {:>7} {:>12}",
        "algorithm", "value", "nodes"
    ))?;
    let mut values = Vec::new();
    for row in search::compare(board, depth as usize) {
        let (algorithm, value, nodes) = (row.algorithm, row.value, row.nodes);
        print(format!("{algorithm:<10} {value:>7} {nodes:>12}"))?;
        values.push(value);
    }
    values.dedup();
    ensure!(values.len() == 1, "the values differ");
    Ok(())
}

/// The layout is the one that other engines print, so that tools can compare the counts.
fn print_perft(board: &Board, depth: u32) -> Result<()> {
    let mut total = 0;
    for mv in legal_moves(board) {
        let count = perft(&after(board, mv), depth - 1);
        print(format!("{}: {count}", notation::uci(board, mv)))?;
        total += count;
    }
    Ok(print(format!("\nNodes searched: {total}"))?)
}
