//! Teaching: weaker opponents, names for moves, hints, reviews and puzzles. docs/coach.md says how
//! each works. These items serve the page and the command line.
//!
//! All work is limited by nodes and starts from an empty table, so every device gives the same
//! answers. Results number their points `row * size + col`, and can be serialised as they are.

mod attack;
mod even;
mod hint;
mod level;
mod outlook;
mod puzzle;
mod review;
mod style;
mod swap2;
mod tactic;
mod threats;

pub use even::NotEmpty;
pub use hint::Hint;
pub use level::Level;
pub use outlook::Outlook;
pub use puzzle::{Defence, Ruling};
pub use review::{Finding, Grade, Judgement, Review};
pub use style::Style;
pub use swap2::{Swap2Choice, Swap2Stage};
pub use tactic::{Tactic, name_moves};
pub use threats::{Threat, ThreatKind, threats};

use crate::board::{Board, Point};
use crate::game::Game;
use crate::monitor::Monitor;
use crate::search::{Engine, Limits, Report, SearchError};

/// An engine and a clock, lent for some teaching. What is done after a cancel means nothing.
pub struct Coach<'a> {
    engine: &'a mut Engine,
    monitor: &'a mut dyn Monitor,
}

impl<'a> Coach<'a> {
    pub fn new(engine: &'a mut Engine, monitor: &'a mut dyn Monitor) -> Self {
        Self { engine, monitor }
    }

    /// The best of `moves`, or of all if there are none, with its true score even if it is forced.
    fn analyse(
        &mut self,
        game: &Game,
        moves: Vec<Point>,
        nodes: u64,
    ) -> Result<Report, SearchError> {
        let limits = Limits {
            nodes: Some(nodes),
            moves,
            analyse: true,
            ..Limits::default()
        };
        self.engine.search_afresh(game, &limits, self.monitor)
    }
}

/// `game` after a move on an empty point. It must be unfinished.
fn after(game: &Game, point: Point) -> Game {
    let mut next = game.clone();
    next.play(point).expect("the point is empty");
    next
}

fn numbers(board: &Board, points: &[Point]) -> Vec<usize> {
    points.iter().map(|&point| board.index_of(point)).collect()
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
