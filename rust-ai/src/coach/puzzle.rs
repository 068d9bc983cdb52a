//! The defender's side of a puzzle: whether the solver's move wins, and the most stubborn answer.

use serde::Serialize;

use super::Coach;
use crate::eval::win_chance;
use crate::game::Game;
use crate::search::{SearchError, win_in};

const FIRST_NODES: u64 = 300_000;
/// A move that looks this good gets every chance to be proven.
const PROMISING: i32 = 250;
const SOLVER_NODES: u64 = 500_000;
const LAST_NODES: u64 = 3_000_000;

/// What became of the attack.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Ruling {
    /// It is proven to win against every defence.
    Wins,
    /// It still looks strong, but no proof was found.
    Unproven,
    Fails,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Defence {
    pub ruling: Ruling,
    /// The best defence, which in a lost position is the one that lasts longest.
    pub point: usize,
    /// The attacker's.
    pub win_chance: f64,
}

impl Coach<'_> {
    /// Answers the last move of `game`.
    ///
    /// # Errors
    /// Fails if the game is over.
    pub fn defend(&mut self, game: &Game) -> Result<Defence, SearchError> {
        let is_lost = |score| win_in(score).is_some_and(|plies| plies < 0);
        let mut report = self.analyse(game, Vec::new(), FIRST_NODES)?;
        let mut wins = is_lost(report.score);
        if !wins && report.score <= -PROMISING {
            wins = self.winning_threat(game, SOLVER_NODES).is_some();
            if !wins {
                report = self.analyse(game, Vec::new(), LAST_NODES)?;
                wins = is_lost(report.score);
            }
        }
        Ok(Defence {
            ruling: match report.score {
                _ if wins => Ruling::Wins,
                score if score <= -PROMISING => Ruling::Unproven,
                _ => Ruling::Fails,
            },
            point: game.board().index_of(report.best),
            win_chance: if wins { 1.0 } else { win_chance(-report.score) },
        })
    }
}
