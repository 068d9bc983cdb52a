//! Forced-win solvers. docs/solver.md says what each verdict promises.

mod attacks;
mod defences;
mod guess;
pub(crate) mod incremental;
pub(crate) mod leaf;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod naive;
mod prover;
mod table;
pub(crate) mod vcf;
mod vcf_zone;
mod vct;
mod zone;

use crate::board::Point;
use crate::game::Game;
use crate::monitor::{Meter, Monitor};
use crate::pattern::Position;
use prover::Prover;
use table::Table;
use vcf::{ANY_LENGTH, Found, SHORTENING_NODES, Vcf};

/// Which moves the attacker may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Victory by continuous fours.
    Vcf,
    /// Victory by continuous threats: fours, and any move that threatens a VCF. It also finds many
    /// wins that need quieter moves, but [`Verdict::None`] does not rule those out.
    Vct,
}

/// When to give up. The default never does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Budget {
    /// The time allowed, on the monitor's clock.
    pub time_ms: Option<u64>,
    /// The nodes allowed. With no other limit, the solution is the same on every platform.
    pub nodes: Option<u64>,
}

/// Whether the side to move has a forced win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// It wins against every defence. The line has both sides' moves, up to the end of the game.
    Win(Vec<Point>),
    /// It has no win by this method, though it may have one by quieter moves.
    None,
    /// The budget ran out, or the monitor cancelled the work.
    Unknown,
}

/// A verdict and what it cost.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What was proven.
    pub verdict: Verdict,
    /// The positions visited.
    pub nodes: u64,
    /// The monitor's clock at the end.
    pub time_ms: u64,
}

/// Why a position cannot be solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game has an outcome.
    #[error("the game is over")]
    GameOver,
}

/// Finds forced wins. Each call starts afresh: only the memory is reused.
///
/// ```
/// use gomoku_ai::solve::{Budget, Method, Solver, Verdict};
/// use gomoku_ai::{board::Rule, monitor::Untimed, record::parse_game};
///
/// let game = parse_game("h8a1i8a3j8a5", Rule::Renju, 15)?;
/// let budget = Budget { nodes: Some(100_000), ..Budget::default() };
/// let solution = Solver::new(1 << 20).solve(&game, Method::Vct, &budget, &mut Untimed)?;
/// assert!(matches!(solution.verdict, Verdict::Win(line) if line.len() == 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    vcf: Vcf,
    table: Table,
}

impl Solver {
    /// A solver whose tables take at most about `table_bytes`.
    pub fn new(table_bytes: usize) -> Self {
        Self {
            vcf: Vcf::new((table_bytes / 8).min(1 << 22)),
            table: Table::new(table_bytes - table_bytes / 8),
        }
    }

    /// Looks for a forced win for the side to move.
    ///
    /// # Errors
    /// Fails if the game is over.
    pub fn solve(
        &mut self,
        game: &Game,
        method: Method,
        budget: &Budget,
        monitor: &mut dyn Monitor,
    ) -> Result<Solution, SolveError> {
        if game.outcome().is_some() {
            return Err(SolveError::GameOver);
        }
        self.vcf.clear();
        self.table.clear();
        let meter = &mut Meter::new(monitor, budget.time_ms, budget.nodes);
        let verdict = self.resume(&mut Position::new(game), method, meter);
        Ok(Solution {
            verdict,
            nodes: meter.nodes(),
            time_ms: meter.elapsed_ms(),
        })
    }

    /// Solves `position` with what the tables hold, which must be of the same attacker.
    fn resume(&mut self, position: &mut Position, method: Method, meter: &mut Meter) -> Verdict {
        let Self { vcf, table } = self;
        match method {
            Method::Vcf => match vcf.search(position, meter, ANY_LENGTH, u64::MAX) {
                Found::Win(_) => Verdict::Win(vcf.shortest_line(position, meter, SHORTENING_NODES)),
                Found::Nothing => Verdict::None,
                Found::Unknown => Verdict::Unknown,
            },
            Method::Vct => Prover::new(position, meter, vcf, table).solve(),
        }
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
