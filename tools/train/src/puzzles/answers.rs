//! Finding the first moves that solve a position.

use gomoku_ai::board::Point;
use gomoku_ai::coach::Coach;
use gomoku_ai::game::Game;
use gomoku_ai::monitor::Untimed;
use gomoku_ai::search::{Engine, Limits, Report};
use gomoku_ai::solve::{Budget, Method, Solver, Verdict};

use super::puzzle::{after, five_points, legal_moves};

/// With more answers than this, a position is no puzzle.
pub const MOST_ANSWERS: usize = 4;
/// A first look, which spares most positions the full work.
pub const GLANCE_NODES: u64 = 2_000;
pub const RIVAL_NODES: u64 = 30_000;

/// An engine and a solver for one thread. No result depends on what they did before.
pub struct Analyst {
    pub engine: Engine,
    solver: Solver,
}

impl Analyst {
    pub fn new() -> Self {
        Self {
            engine: Engine::new(1 << 19),
            solver: Solver::new(1 << 18),
        }
    }

    /// Lends the engine to the coach, which judges moves as it does on the page.
    pub fn coach<T>(&mut self, work: impl FnOnce(&mut Coach) -> T) -> T {
        work(&mut Coach::new(&mut self.engine, &mut Untimed))
    }

    /// The line by which the side to move wins, if the solver finds one in `nodes`.
    pub fn prove(&mut self, game: &Game, method: Method, nodes: u64) -> Option<Vec<Point>> {
        let budget = Budget {
            nodes: Some(nodes),
            time_ms: None,
        };
        match self
            .solver
            .solve(game, method, &budget, &mut Untimed)
            .ok()?
            .verdict
        {
            Verdict::Win(line) => Some(line),
            _ => None,
        }
    }

    /// The best of `moves`, or of all if there are none. A finished game has no report.
    pub fn search(&mut self, game: &Game, moves: &[Point], nodes: u64) -> Option<Report> {
        let mut limits = Limits::default();
        (limits.nodes, limits.analyse, limits.moves) = (Some(nodes), true, moves.to_vec());
        self.engine.clear();
        self.engine
            .search(game, &limits, &mut Untimed, &mut |_| {})
            .ok()
    }

    /// `known` and the other moves that the search proves to win, with the best score of the rest.
    /// It stops once there are more than `most`.
    pub fn winning_moves(
        &mut self,
        game: &Game,
        known: &[Point],
        nodes: u64,
        most: usize,
    ) -> (Vec<Point>, i32) {
        let (mut wins, mut rest) = (known.to_vec(), legal_moves(game));
        loop {
            rest.retain(|point| !wins.contains(point));
            let is_open = !rest.is_empty() && wins.len() <= most;
            match is_open.then(|| self.search(game, &rest, nodes)).flatten() {
                Some(report) if report.win_in() > Some(0) => wins.push(report.best),
                Some(report) => return (wins, report.score),
                None => return (wins, i32::MAX),
            }
        }
    }

    /// The moves that hold, if there are few, and the page's own test settles every move. None may
    /// be a four, which would only put the question off.
    pub fn holding_moves(&mut self, game: &Game) -> Option<Vec<Point>> {
        let mut open = Vec::new();
        let mut loses_slowly = Vec::new();
        for point in legal_moves(game) {
            let next = after(game, point);
            if self.prove(&next, Method::Vcf, GLANCE_NODES).is_some() {
                continue;
            }
            if self.prove(&next, Method::Vct, GLANCE_NODES).is_some() {
                loses_slowly.push(point);
                continue;
            }
            open.push(point);
            if open.len() > MOST_ANSWERS || !five_points(&next, game.to_move()).is_empty() {
                return None;
            }
        }
        let mut holding = Vec::new();
        for point in open.into_iter().chain(loses_slowly) {
            match self.coach(|coach| coach.refute(&after(game, point))) {
                Verdict::Win(_) => {}
                Verdict::None => holding.push(point),
                Verdict::Unknown => return None,
            }
        }
        (1..=MOST_ANSWERS)
            .contains(&holding.len())
            .then_some(holding)
    }
}
