//! How a position stands, with no advice on what to play.

use serde::{Deserialize, Serialize};

use super::Coach;
use crate::game::Game;
use crate::search::SearchError;

pub(super) const OUTLOOK_NODES: u64 = 150_000;

/// The prospects of the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    pub win_chance: f64,
    /// Only when proven: the plies within which it wins, or loses if negative.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_in: Option<i32>,
}

impl Coach<'_> {
    /// # Errors
    /// Fails if the game is over.
    pub fn outlook(&mut self, game: &Game) -> Result<Outlook, SearchError> {
        let report = self.analyse(game, Vec::new(), OUTLOOK_NODES)?;
        Ok(Outlook {
            win_chance: report.win_chance(),
            win_in: report.win_in(),
        })
    }
}
