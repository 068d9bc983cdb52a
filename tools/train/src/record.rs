//! A self-play game as it is stored. Points are numbered `row * size + col`.

use serde::{Deserialize, Serialize};

/// The name in the header of a file of these.
pub const FORMAT: &str = "gomoku-selfplay";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The game's number in its run. With the run's settings it decides the whole game.
    pub id: u64,
    pub rule: String,
    pub size: usize,
    /// Every move, the opening too, until the threats alone show the winner.
    pub moves: Vec<usize>,
    /// For each move that was searched, the best move and its score for the side to move.
    pub searches: Vec<Option<(usize, i32)>>,
    /// Black's share of the point.
    pub result: f32,
}
