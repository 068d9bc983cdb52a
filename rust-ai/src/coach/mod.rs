//! Teaching: weaker opponents, names for moves, hints, reviews and puzzles. docs/coach.md says how
//! each works. These items serve the page and the command line.
//!
//! All work is limited by nodes and starts from an empty table, so every device gives the same
//! answers. Results number their points `row * size + col`, and can be serialised as they are.

mod attack;
mod balance;
mod cause;
mod diagnosis;
mod even;
mod hint;
mod judgement;
mod level;
mod narrowing;
mod opener;
mod outlook;
mod proving;
mod puzzle;
mod retry;
mod review;
mod skill;
mod style;
mod tactic;
mod threats;
mod transcript;
mod twos;
mod win;

pub use balance::Balance;
pub use cause::{Cause, Explanation};
pub use even::NotEmpty;
pub use hint::{Hint, Reason, Warning};
pub use judgement::{Grade, Judgement};
pub use level::Level;
pub use outlook::Outlook;
pub use proving::Proving;
pub use puzzle::{Defence, Defences, Ruling};
pub use retry::{Mistake, Retry};
pub use review::{Finding, Review};
pub use skill::Skill;
pub use style::Style;
pub use tactic::{Tactic, name_moves};
pub use threats::{DrawnThreat, Threat, ThreatKind, blocks, closed_five, threats};
pub use transcript::Transcript;

use crate::board::{Board, Point, Symmetry};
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
        self.analyse_by_depth(game, moves, nodes, &mut |_| {})
    }

    /// The same, telling `on_progress` after each depth.
    fn analyse_by_depth(
        &mut self,
        game: &Game,
        moves: Vec<Point>,
        nodes: u64,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, SearchError> {
        let limits = Limits {
            nodes: Some(nodes),
            moves,
            analyse: true,
            ..Limits::default()
        };
        self.engine
            .search_afresh(game, &limits, self.monitor, on_progress)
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

fn points(board: &Board, numbers: &[usize]) -> impl Iterator<Item = Point> {
    numbers.iter().map_while(|&number| board.point_at(number))
}

/// Whether two moves are the same, or mirror images in this position.
fn are_alike(board: &Board, one: Point, other: Point) -> bool {
    let mut symmetries = Symmetry::all().into_iter();
    symmetries.any(|each| each.apply(one, board.size()) == other && each.preserves(board))
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
