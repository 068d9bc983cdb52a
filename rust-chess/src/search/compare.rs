//! The steps from minimax to ordered alpha-beta, each searching the same tree to one depth.

use cozy_chess::{Board, Color};

use super::order::ordered_moves;
use super::score::{DRAW, INFINITY, mated_at};
use crate::eval::{Evaluator, Weights};
use crate::rules::{after, can_move, in_check, legal_moves};

/// What one algorithm found, and what it cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Comparison {
    /// Its name.
    pub algorithm: &'static str,
    /// The position's value for the side to move.
    pub value: i32,
    /// Positions visited, the root included.
    pub nodes: u64,
}

/// Searches with minimax, NegaMax, alpha-beta and ordered alpha-beta, one for each item taken.
/// Their values agree.
pub fn compare(board: &Board, depth: usize) -> impl Iterator<Item = Comparison> {
    type Algorithm = fn(&mut Counter, &Board) -> i32;
    let algorithms: [(&str, Algorithm); 4] = [
        ("minimax", |counter, board| {
            sign(board) * counter.minimax(board, 0)
        }),
        ("negamax", |counter, board| counter.negamax(board, 0)),
        ("alpha-beta", |counter, board| {
            counter.alpha_beta(board, 0, -INFINITY, INFINITY, false)
        }),
        ("ordered", |counter, board| {
            counter.alpha_beta(board, 0, -INFINITY, INFINITY, true)
        }),
    ];
    algorithms.into_iter().map(move |(algorithm, search)| {
        let mut counter = Counter {
            evaluator: Evaluator::new(&Weights::default()),
            depth,
            nodes: 0,
        };
        let value = search(&mut counter, board);
        Comparison {
            algorithm,
            value,
            nodes: counter.nodes,
        }
    })
}

fn sign(board: &Board) -> i32 {
    if board.side_to_move() == Color::White {
        1
    } else {
        -1
    }
}

struct Counter {
    evaluator: Evaluator,
    depth: usize,
    nodes: u64,
}

impl Counter {
    /// Counts a node, and returns its value for the side to move if it is a leaf.
    fn visit(&mut self, board: &Board, ply: usize) -> Option<i32> {
        self.nodes += 1;
        if !can_move(board) {
            return Some(if in_check(board) { mated_at(ply) } else { DRAW });
        }
        (ply == self.depth).then(|| self.evaluator.evaluate(board))
    }

    /// The value for White, who maximises while Black minimises.
    fn minimax(&mut self, board: &Board, ply: usize) -> i32 {
        if let Some(value) = self.visit(board, ply) {
            return sign(board) * value;
        }
        let values = legal_moves(board)
            .into_iter()
            .map(|mv| self.minimax(&after(board, mv), ply + 1));
        match board.side_to_move() {
            Color::White => values.fold(-INFINITY, i32::max),
            Color::Black => values.fold(INFINITY, i32::min),
        }
    }

    /// The value for the side to move, so that both sides maximise.
    fn negamax(&mut self, board: &Board, ply: usize) -> i32 {
        if let Some(value) = self.visit(board, ply) {
            return value;
        }
        let values = legal_moves(board)
            .into_iter()
            .map(|mv| -self.negamax(&after(board, mv), ply + 1));
        values.fold(-INFINITY, i32::max)
    }

    /// NegaMax that leaves a node once the other side has a better choice earlier in the line.
    fn alpha_beta(
        &mut self,
        board: &Board,
        ply: usize,
        alpha: i32,
        beta: i32,
        ordered: bool,
    ) -> i32 {
        if let Some(value) = self.visit(board, ply) {
            return value;
        }
        let mut best = -INFINITY;
        for mv in if ordered {
            ordered_moves(board)
        } else {
            legal_moves(board)
        } {
            let child = after(board, mv);
            best = best.max(-self.alpha_beta(&child, ply + 1, -beta, -alpha.max(best), ordered));
            if best >= beta {
                break;
            }
        }
        best
    }
}
