//! A finished game, as the journal stores it.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    /// The place in the schedule, from 0.
    pub game: usize,
    /// How many of the moves were given.
    pub opening: usize,
    pub moves: String,
    pub result: GameResult,
    /// What the loser did wrong, if the game ended by that.
    pub fault: Option<Fault>,
    /// Black's, then White's.
    pub usage: [Usage; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum GameResult {
    Black,
    White,
    Draw,
}

impl GameResult {
    /// Black's, then White's: 2 for a win, 1 for a draw.
    pub fn half_points(self) -> [usize; 2] {
        match self {
            Self::Black => [2, 0],
            Self::White => [0, 2],
            Self::Draw => [1, 1],
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    /// Completes a sentence that starts with the engine's name.
    pub detail: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum FaultKind {
    Time,
    Crash,
    Illegal,
    /// A forbidden point in Renju.
    Foul,
}

impl FaultKind {
    pub fn because(self, detail: impl Into<String>) -> Fault {
        Fault {
            kind: self,
            detail: detail.into(),
        }
    }
}

/// Some moves: their thinking time, and how many made a threat or only blocked one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub moves: u64,
    pub micros: u64,
    #[serde(default)]
    pub attacks: u64,
    #[serde(default)]
    pub blocks: u64,
}

impl Usage {
    pub fn add(&mut self, other: Self) {
        self.moves += other.moves;
        self.micros += other.micros;
        self.attacks += other.attacks;
        self.blocks += other.blocks;
    }

    /// The shares of attacks and of blocks among the moves.
    pub fn shares(self) -> [f64; 2] {
        [self.attacks, self.blocks].map(|count| count as f64 / self.moves.max(1) as f64)
    }

    pub fn mean_ms(self) -> f64 {
        self.micros as f64 / 1000.0 / self.moves.max(1) as f64
    }
}
