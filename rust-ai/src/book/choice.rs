//! A move of the book, and what is known about it.

use serde::Serialize;

use crate::board::Point;
use crate::eval::MAX_VALUE;
use crate::search::score::{is_proven, result_in};

/// A score this far from zero is the end of the scale, and no measure of the position.
pub const DECISIVE: i32 = MAX_VALUE;

/// A move, and its scores for the side that plays it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    pub point: Point,
    /// With what the entry after the move adds.
    pub score: i32,
    /// From the position's own search alone.
    pub own_score: i32,
    /// Whether the search showed only that the move is no better than this.
    pub is_upper_bound: bool,
    /// The percentage of short searches that prefer the move, whether or not it is good.
    pub appeal: u8,
    /// Measured for every move of a position in which all of them lose.
    pub resistance: Option<Resistance>,
}

/// How hard the opponent finds it to win after a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Resistance {
    /// The nodes that the opponent's search took to prove the win, or spent without proving it.
    pub proof_nodes: u64,
    /// The plies, this move among them, within which that proof wins.
    pub proof_plies: Option<u16>,
    /// Games against imperfect players.
    pub games: u32,
    /// The mover's points in them, in hundredths.
    pub points: u32,
}

/// What a score means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Certainty {
    /// The result holds against every defence.
    Proven,
    /// The game is all but won or lost. There is no proof, and the score's size means nothing.
    Decisive,
    Estimate,
    /// The move was estimated to be no better than its score.
    AtMost,
}

impl Resistance {
    /// The move's score, if the opponent's search finished its proof.
    pub fn proven_score(&self) -> Option<i32> {
        self.proof_plies
            .map(|plies| result_in(-i32::from(plies), 0))
    }
}

impl Choice {
    /// A move of which only a score is known.
    pub fn new(point: Point, score: i32) -> Self {
        Self {
            point,
            score,
            own_score: score,
            is_upper_bound: false,
            appeal: 0,
            resistance: None,
        }
    }

    pub fn certainty(&self) -> Certainty {
        if is_proven(self.score) {
            Certainty::Proven
        } else if self.score.abs() >= DECISIVE {
            Certainty::Decisive
        } else if self.is_upper_bound {
            Certainty::AtMost
        } else {
            Certainty::Estimate
        }
    }

    /// From 0 to 100, for a move of a lost position. It ignores later entries, which only some of
    /// the moves have. The games are few and their players weak, so they count for a fifth.
    pub fn stubbornness(&self) -> Option<u32> {
        let (doublings, unfinished, games) = self.merits()?;
        Some(doublings + 2 * unfinished + games / 5)
    }

    /// Which moves deserve more games. Those played so far count for half, so that a move that
    /// does better than its score suggests is tried further.
    pub fn promise(&self) -> Option<u32> {
        let (doublings, unfinished, games) = self.merits()?;
        Some(doublings + unfinished + games / 2)
    }

    /// The proof's size up to 20, what is left of it up to 30, and the games' result up to 100.
    fn merits(&self) -> Option<(u32, u32, u32)> {
        /// Counted as lost, so that a few lucky games do not outweigh many.
        const EXTRA_GAMES: u64 = 8;
        let resistance = self.resistance?;
        let doublings = (resistance.proof_nodes / 64).max(1).ilog2().min(20);
        // Of two proofs that were not finished, the one after the better score has further to go.
        let unfinished = match resistance.proof_plies {
            Some(_) => 0,
            None => 1 + (30_000 / (500 - self.own_score.min(-500))).pow(2) as u32 / 31,
        };
        let games = u64::from(resistance.points) / (u64::from(resistance.games) + EXTRA_GAMES);
        Some((doublings, unfinished, games as u32))
    }
}
