//! Playing on beyond a proof's tree, with the solver.

use super::key::upright;
use crate::board::{Point, Side};
use crate::game::Game;
use crate::monitor::Monitor;
use crate::solve::leaf::LeafSolver;

/// Where a game left the tree. It is all that is needed to go on without the proof.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Trail {
    pub attacker: Side,
    /// The number of moves up to the leaf, or up to the first attacking move outside the tree.
    pub ply: usize,
    pub leaf_nodes: u64,
}

/// The next move in a game that the attacker is proven to win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Continuation {
    /// The attacker's winning move, or the defender's most stubborn one.
    pub point: Point,
    /// The attacker wins within this many plies, that move included.
    pub plies: u32,
}

/// How far the moves of a game agree with the proof of one leaf.
enum Agreement {
    Throughout(Option<Continuation>),
    /// The attacker went another way with the move that makes this many.
    Until(usize),
    NotProven,
}

impl Trail {
    /// The next move of `game`, or `None` if it is over or no win is known for the attacker.
    ///
    /// While the attacker plays the moves given here, they come from the proof of one leaf, so
    /// each is at least two plies nearer the end. Any other move counts as a new leaf, and is a
    /// known win if the solver proves it within the same budget.
    pub fn follow(
        self,
        game: &Game,
        solver: &mut LeafSolver,
        monitor: &mut dyn Monitor,
    ) -> Option<Continuation> {
        if game.outcome().is_some() {
            return None;
        }
        let is_attack = game.to_move() == self.attacker;
        if let Some(last) = game.moves().len().checked_sub(is_attack.into()) {
            let is_a_turn = self.ply <= last && (last - self.ply).is_multiple_of(2);
            let mut ply = if is_a_turn { self.ply } else { last };
            loop {
                match self.follow_leaf(game, ply, solver, monitor) {
                    Agreement::Throughout(Some(next)) => return Some(next),
                    Agreement::Until(other) => ply = other,
                    _ if ply < last => ply = last,
                    _ => break,
                }
            }
        }
        is_attack.then(|| self.find_leaf(game, solver, monitor))?
    }

    /// Proves the position after `start` moves, and plays the rest of `game` through that proof.
    fn follow_leaf(
        self,
        game: &Game,
        start: usize,
        solver: &mut LeafSolver,
        monitor: &mut dyn Monitor,
    ) -> Agreement {
        let mut leaf = game.clone();
        while leaf.moves().len() > start {
            leaf.undo();
        }
        let ((leaf, symmetry), size) = (upright(&leaf), game.board().size());
        let Some(mut playout) = solver.play_out(&leaf, self.leaf_nodes, monitor) else {
            return Agreement::NotProven;
        };
        let restore = |point| symmetry.inverse().apply(point, size);
        let next = |point: Option<Point>, plies| point.map(|point| Continuation { point, plies });
        for (turn, moves) in game.moves()[start..].chunks(2).enumerate() {
            let answer = playout.answer(symmetry.apply(moves[0], size)).map(restore);
            match moves.get(1) {
                None => return Agreement::Throughout(next(answer, playout.plies() + 1)),
                Some(&played) if Some(played) != answer => {
                    return Agreement::Until(start + 2 * turn + 2);
                }
                Some(_) => {}
            }
        }
        let defence = playout.longest_defence().map(restore);
        Agreement::Throughout(next(defence, playout.plies()))
    }

    /// A move of the attacker that makes a new leaf.
    fn find_leaf(
        self,
        game: &Game,
        solver: &mut LeafSolver,
        monitor: &mut dyn Monitor,
    ) -> Option<Continuation> {
        let point = solver.winning_move(game, self.leaf_nodes, monitor)?;
        let mut after = game.clone();
        after.play(point).ok()?;
        let plies = match after.outcome() {
            Some(_) => 0,
            None => {
                solver
                    .prove(&upright(&after).0, self.leaf_nodes, monitor)?
                    .plies
            }
        };
        Some(Continuation {
            point,
            plies: plies + 1,
        })
    }
}
