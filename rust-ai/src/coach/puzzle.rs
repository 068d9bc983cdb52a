//! Judging the moves of a puzzle: whether an attack wins, and whether a defence holds.

use serde::Serialize;

use super::{Coach, after, numbers};
use crate::board::Point;
use crate::eval::win_chance;
use crate::game::Game;
use crate::search::{SearchError, win_in};
use crate::solve::{Budget, Method, Solver, Verdict};

const FIRST_NODES: u64 = 300_000;
/// A move that looks this good gets every chance to be proven.
const PROMISING: i32 = 250;
const SOLVER_NODES: u64 = 500_000;
const LAST_NODES: u64 = 3_000_000;
/// The shipped defence puzzles were mined with this budget, which settles each of their moves.
const REFUTING_NODES: u64 = 30_000;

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

/// The moves that do not lose to fours and threats. Any other is proven to.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Defences {
    pub holding: Vec<usize>,
    /// The solver ran out of nodes on these.
    pub unsettled: Vec<usize>,
}

impl Coach<'_> {
    /// Tries every legal move of `game`, which is not over.
    pub fn defences(&mut self, game: &Game) -> Defences {
        let mut found = Defences::default();
        let points = game.board().empty_points().into_iter();
        for point in points.filter(|&point| game.foul_for_mover(point).is_none()) {
            let number = game.board().index_of(point);
            match self.refute(&after(game, point)) {
                Verdict::None => found.holding.push(number),
                Verdict::Unknown => found.unsettled.push(number),
                Verdict::Win(_) => {}
            }
        }
        found
    }

    /// Answers the last move of `game`.
    ///
    /// # Errors
    /// Fails if the game is over.
    pub fn defend(&mut self, game: &Game) -> Result<Defence, SearchError> {
        let is_lost = |score| win_in(score).is_some_and(|plies| plies < 0);
        let mut report = self.analyse(game, Vec::new(), FIRST_NODES)?;
        let mut wins = is_lost(report.score) || self.every_defence_loses(game, report.best);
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

    /// The search can misjudge an attack that the solver proves at once. Trying `best` first
    /// settles most wrong moves with one solution.
    fn every_defence_loses(&mut self, game: &Game, best: Point) -> bool {
        let others = game
            .board()
            .empty_points()
            .into_iter()
            .filter(|&point| point != best);
        let mut defences = [best]
            .into_iter()
            .chain(others)
            .filter(|&point| game.foul_for_mover(point).is_none());
        defences.all(|point| matches!(self.refute(&after(game, point)), Verdict::Win(_)))
    }

    /// Whether the last move of `game` lost by force, and to which line. [`Verdict::None`] proves
    /// that it leaves no win by fours and threats, and is also the verdict on a finished game.
    pub fn refute(&mut self, game: &Game) -> Verdict {
        self.prove(game, REFUTING_NODES)
    }

    /// A proven win for the side to move, with both sides' moves. It is empty if none is found.
    pub fn solution(&mut self, game: &Game) -> Vec<usize> {
        let line = match self.prove(game, SOLVER_NODES) {
            Verdict::Win(line) => line,
            _ => match self.analyse(game, Vec::new(), LAST_NODES) {
                Ok(mut report) if report.win_in() > Some(0) => report.lines.swap_remove(0).moves,
                _ => Vec::new(),
            },
        };
        numbers(game.board(), &line)
    }

    /// Most wrong moves lose to fours alone, which need no large table.
    fn prove(&mut self, game: &Game, nodes: u64) -> Verdict {
        let budget = Budget {
            nodes: Some(nodes),
            time_ms: None,
        };
        let mut solve = |method, table_bytes| {
            let solution = Solver::new(table_bytes).solve(game, method, &budget, self.monitor);
            solution.map_or(Verdict::None, |solution| solution.verdict)
        };
        match solve(Method::Vcf, 1 << 15) {
            win @ Verdict::Win(_) => win,
            _ => solve(Method::Vct, 1 << 21),
        }
    }
}
