//! Finding the attacker's move in one position of a proof, by the cheapest means that works.

use super::build::Task;
use super::key::upright;
use super::tree::Answer;
use crate::board::Point;
use crate::game::Game;
use crate::monitor::Monitor;
use crate::search::{Engine, Limits, Report};
use crate::solve::leaf::{LeafSolver, LeafWin};

const TABLE_BYTES: usize = 32 << 20;

/// The nodes for the solver's own first look for a move.
const GLANCE_NODES: u64 = 1_500;
/// A hint gets this many times the nodes that it took before, within these bounds.
const HINT_FACTOR: u64 = 3;
const HINT_NODES: (u64, u64) = (10_000, 100_000);
/// The nodes of a short search, and of the attempt to make its move a leaf.
const SHORT_SEARCH_NODES: u64 = 10_000;
const SHORT_LEAF_NODES: u64 = 100_000;
/// The nodes for the solver's second look for a move.
const SOLVER_NODES: u64 = 200_000;
/// The nodes of the search for a move that may start a branch. The first moves get more, since
/// a poor one costs most there.
const SEARCH_NODES: u64 = 200_000;
/// Below this score a branch is likely to be large, so the search goes on for longer.
const CLEAR_SCORE: i32 = 1_500;
/// Below this score a position is given up. Each round halves it.
const LOWEST_SCORE: i32 = 600;

/// A move that beat another defence at the same node, and the nodes that it took.
#[derive(Debug, Clone, Copy)]
pub(super) struct Hint {
    pub point: Point,
    nodes: u64,
}

/// What a worker needs to know of its position.
pub(super) struct Question {
    pub game: Game,
    pub leaf_nodes: u64,
    pub hints: Vec<Hint>,
    /// The moves that were given up here, and whether they are too many to try another.
    pub failed: Vec<Point>,
    pub is_exhausted: bool,
    /// The plies since the start, and how often the start has been given up.
    pub ply: usize,
    pub round: u32,
}

/// The result of a task.
pub enum Finding {
    Answer(Found),
    /// No move is likely to win.
    NoWin,
}

/// An answer, and what it suggests against other defences.
pub struct Found {
    pub(super) answer: Answer,
    pub(super) hint: Option<Hint>,
}

/// Works on one task at a time.
pub struct Worker {
    solver: LeafSolver,
    engine: Engine,
}

impl Default for Worker {
    fn default() -> Self {
        Self {
            solver: LeafSolver::default(),
            engine: Engine::new(TABLE_BYTES),
        }
    }
}

impl Worker {
    /// The memory that a worker takes, roughly.
    pub const BYTES: usize = 2 * TABLE_BYTES;

    /// Gives `None` if `monitor` cancels the work.
    pub fn work(&mut self, task: &Task, monitor: &mut dyn Monitor) -> Option<Finding> {
        let found = self.find(&task.question, monitor);
        (!monitor.is_cancelled()).then(|| found.map_or(Finding::NoWin, Finding::Answer))
    }

    fn find(&mut self, question: &Question, monitor: &mut dyn Monitor) -> Option<Found> {
        if question.game.outcome().is_some() || question.is_exhausted {
            return None;
        }
        let board = question.game.board();
        // No search is needed to know where a game starts.
        if board.stone_count() == 0 && question.failed.is_empty() {
            return Some(Found {
                answer: Answer::Branch(board.point(board.size() / 2, board.size() / 2)?),
                hint: None,
            });
        }
        if let Some(found) = self.find_cheap_leaf(question, monitor) {
            return Some(found);
        }
        let early = match question.ply {
            0..=2 => 5,
            3..=4 => 2,
            _ => 1,
        };
        let nodes = (early * SEARCH_NODES) << (2 * question.round);
        let mut report = self.search(question, nodes, monitor)?;
        if let Some(found) = self.leaf(question, report.best, u64::MAX, monitor) {
            return Some(found);
        }
        if report.score < CLEAR_SCORE {
            let tried = report.best;
            report = self.search(question, 5 * nodes, monitor)?;
            if report.best != tried
                && let Some(found) = self.leaf(question, report.best, u64::MAX, monitor)
            {
                return Some(found);
            }
        }
        (report.score >= LOWEST_SCORE >> question.round).then_some(Found {
            answer: Answer::Branch(report.best),
            hint: None,
        })
    }

    fn find_cheap_leaf(&mut self, question: &Question, monitor: &mut dyn Monitor) -> Option<Found> {
        let own = self
            .solver
            .winning_move(&question.game, GLANCE_NODES, monitor);
        let own = own.map(|point| (point, HINT_NODES.0));
        let hints = question.hints.iter().map(|hint| {
            let nodes = (HINT_FACTOR * hint.nodes).clamp(HINT_NODES.0, HINT_NODES.1);
            (hint.point, nodes)
        });
        let mut moves = own.into_iter().chain(hints);
        let found = moves.find_map(|(point, nodes)| self.leaf(question, point, nodes, monitor));
        let found = found.or_else(|| {
            let point = self.search(question, SHORT_SEARCH_NODES, monitor)?.best;
            self.leaf(question, point, SHORT_LEAF_NODES, monitor)
        });
        // The search likes a fast win, but the solver's own choice is the one that it can prove.
        found.or_else(|| {
            let point = self
                .solver
                .winning_move(&question.game, SOLVER_NODES, monitor)?;
            self.leaf(question, point, u64::MAX, monitor)
        })
    }

    fn search(
        &mut self,
        question: &Question,
        nodes: u64,
        monitor: &mut dyn Monitor,
    ) -> Option<Report> {
        let mut limits = Limits {
            nodes: Some(nodes),
            analyse: true,
            ..Limits::default()
        };
        if !question.failed.is_empty() {
            let points = question.game.board().points();
            limits.moves = points
                .filter(|point| !question.failed.contains(point))
                .collect();
        }
        let report = self
            .engine
            .search(&question.game, &limits, monitor, &mut |_| {});
        report.ok()
    }

    /// `point` as a leaf, if the solver proves it within `nodes` and the proof's budget.
    fn leaf(
        &mut self,
        question: &Question,
        point: Point,
        nodes: u64,
        monitor: &mut dyn Monitor,
    ) -> Option<Found> {
        let mut game = question.game.clone();
        game.play(point).ok()?;
        let win = match game.outcome() {
            Some(outcome) if outcome.winner() == Some(question.game.to_move()) => {
                LeafWin { plies: 0, nodes: 1 }
            }
            Some(_) => return None,
            None => {
                let nodes = nodes.min(question.leaf_nodes);
                self.solver.prove(&upright(&game).0, nodes, monitor)?
            }
        };
        Some(Found {
            answer: Answer::Leaf {
                point,
                plies: win.plies.try_into().ok()?,
                work: win.nodes.next_power_of_two().ilog2() as u8,
            },
            hint: (win.nodes > GLANCE_NODES).then_some(Hint {
                point,
                nodes: win.nodes,
            }),
        })
    }
}
