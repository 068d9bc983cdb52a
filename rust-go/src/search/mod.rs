//! Choosing a move, by Monte Carlo tree search.

mod options;
mod prior;
mod report;
mod run;
mod tree;

pub use options::{FULL_STRENGTH, Options, Worker};
pub use report::{Candidate, Report, merge};
use run::Run;
use tree::Tree;

use crate::board::Move;
use crate::game::Game;
use crate::problem::Problem;
use crate::shape::is_eye;

const PROGRESS_INTERVAL_MS: f64 = 100.0;
const PLAYOUTS_PER_CHECK: u64 = 16;
/// In a settled game, this many playouts show whether a pass is safe.
const SETTLED_PLAYOUTS: u64 = 4000;

/// The caller's clock and stop switch.
pub trait Monitor {
    /// Milliseconds since the search was asked for.
    fn elapsed_ms(&mut self) -> f64;

    /// Takes the findings so far, about ten times a second, and tells whether to stop.
    fn progress(&mut self, _report: &Report) -> bool {
        false
    }
}

/// A monitor whose clock stands still, for a search that is limited by playouts.
#[derive(Debug, Clone, Copy, Default)]
pub struct Untimed;

impl Monitor for Untimed {
    fn elapsed_ms(&mut self) -> f64 {
        0.0
    }
}

/// At full strength it keeps its tree, so that one move's search helps the next in the same game.
#[derive(Debug, Default)]
pub struct Engine {
    kept: Option<(Game, Tree)>,
}

impl Engine {
    /// Finds a move for the side to move.
    ///
    /// # Errors
    /// Fails if the game has ended, or an option is out of range.
    pub fn search(
        &mut self,
        game: &Game,
        options: &Options,
        monitor: &mut dyn Monitor,
    ) -> Result<Report, Problem> {
        game.ensure_open()?;
        let mut limit = options.playouts()?;
        let time_ms = options.time_ms.unwrap_or(f64::INFINITY);
        let mut run = Run::new(game, options, self.take_tree(game).unwrap_or_default());
        if run.is_settled() {
            limit = limit.min(SETTLED_PLAYOUTS);
        }
        let mut report_due = PROGRESS_INTERVAL_MS;
        for done in 1..=limit {
            run.simulate();
            if done % PLAYOUTS_PER_CHECK != 0 {
                continue;
            }
            let now = monitor.elapsed_ms();
            let left = ((limit - done) as f64).min(done as f64 * (time_ms - now) / now);
            if now >= time_ms || options.stop_early && run.is_decided(left) {
                break;
            }
            if now >= report_due {
                report_due = now + PROGRESS_INTERVAL_MS;
                if monitor.progress(&run.report(now)) {
                    break;
                }
            }
        }
        let report = run.report(monitor.elapsed_ms());
        if options.level.is_none_or(|level| level == FULL_STRENGTH) {
            self.kept = Some((game.clone(), run.into_tree()));
        }
        Ok(report)
    }

    /// The part of the last search that lies below this game's position.
    fn take_tree(&mut self, game: &Game) -> Option<Tree> {
        let (earlier, tree) = self
            .kept
            .take()
            .filter(|kept| kept.0.setup() == game.setup())?;
        let since = game
            .moves()
            .strip_prefix(earlier.moves())
            .filter(|since| !since.is_empty())?;
        let root = since
            .iter()
            .try_fold(Tree::ROOT, |node, &played| tree.child(node, played))?;
        Some(tree.subtree(root))
    }
}

/// The baseline for matches: any legal move that fills none of the side's own eyes, or else a pass.
pub fn random_move(game: &Game, seed: u64) -> Move {
    let board = game.board();
    let points: Vec<_> = game
        .legal_points()
        .filter(|&point| !is_eye(board, point, board.to_move()))
        .collect();
    fastrand::Rng::with_seed(seed)
        .choice(points)
        .map_or(Move::Pass, Move::Play)
}
