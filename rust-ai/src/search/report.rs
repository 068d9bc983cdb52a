//! What a search is asked, and what it answers.

use super::score::win_in;
use crate::board::Point;
use crate::eval::win_chance;

/// When to stop, and what to search. The default has no limit, and stops only when cancelled,
/// settled or at the greatest depth.
///
/// The first depth is finished past any limit, within 8,000 nodes, so that the move is safe.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Stop as soon as this much time has passed.
    pub time_ms: Option<u64>,
    /// Aim at this much time on average: less if the best move holds, more if it changes.
    pub target_ms: Option<u64>,
    /// The last depth to search, in plies.
    pub depth: Option<u32>,
    /// Stop after this many nodes.
    pub nodes: Option<u64>,
    /// How many best lines to find; 0 means 1.
    pub lines: usize,
    /// The moves to choose among; empty for all.
    pub moves: Vec<Point>,
    /// Whether to fill [`Report::heatmap`], which takes up to a tenth of the time.
    pub heatmap: bool,
    /// Whether the score matters too, so that the search goes on when the move is forced.
    pub analyse: bool,
}

/// A move, its score and the play expected after it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// From the view of the side to move: see [`win_chance`] and [`win_in`].
    pub score: i32,
    /// The move first. With a proven score they run to the end of the game, within [`win_in`] plies.
    pub moves: Vec<Point>,
}

/// The state of a search after a depth, or at its end.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The move to play. It is a foul only if every empty point is.
    pub best: Point,
    /// Its score, from the view of the side to move.
    pub score: i32,
    /// The depth at which it got that score.
    pub depth: u32,
    /// Positions visited, those of VCF searches included, but not those of playing out a proof.
    pub nodes: u64,
    /// The monitor's time.
    pub time_ms: u64,
    /// The best lines, best first. The first starts with `best`. Those that the last depth did not
    /// reach keep their earlier scores, but none above a line that it did.
    pub lines: Vec<Line>,
    /// Exact scores of the candidate moves at one shallow depth, best first.
    pub heatmap: Vec<(Point, i32)>,
    /// `best`, then every other move that is not known to lose.
    pub root_moves: Vec<Point>,
    /// Whether the move is forced or the result proven, so that more time would change nothing.
    pub settled: bool,
}

impl Report {
    /// The plies within which the side to move is proven to win, or to lose if negative.
    pub fn win_in(&self) -> Option<i32> {
        win_in(self.score)
    }

    /// The expected result of the side to move, from 0 to 1.
    pub fn win_chance(&self) -> f64 {
        win_chance(self.score)
    }
}

/// Why there is no move to search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The game has an outcome.
    #[error("the game is already over")]
    GameOver,
    /// Each of [`Limits::moves`] is taken, forbidden or off the board.
    #[error("the list of allowed moves holds no legal move")]
    NoLegalMove,
}
