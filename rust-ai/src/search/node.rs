//! The loop over one node's moves: which to search, and how deeply.

use super::PLY;
use super::moves::{Candidates, Picker};
use super::query::Query;
use super::score::{is_loss, result_in};
use super::selective::{Standing, StaticEval};
use super::tree::Tree;
use super::workspace::Workspace;
use crate::board::Point;
use crate::pattern::Threat;

/// What the move loop knows of its node.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub candidates: &'a Candidates,
    pub static_eval: StaticEval,
    /// The table's move, to be tried first, and its extension, which may be negative.
    pub first: Option<(Point, i32)>,
    /// A move to leave out.
    pub excluded: Option<Point>,
}

/// A move in its turn.
#[derive(Clone, Copy)]
struct Turn {
    point: Point,
    standing: Standing,
    extension: i32,
}

/// How far a node has come through its moves.
struct Turns {
    picker: Option<Picker>,
    /// The moves given out, the deferred ones too.
    count: usize,
    /// Whether only deferred moves are left.
    is_through: bool,
    /// Moves that another worker was searching when their turn came.
    deferred: [Option<Turn>; 4],
}

impl Tree<'_> {
    /// How many failed moves of a node are marked down in the history.
    const REMEMBERED_FAILURES: usize = 16;

    /// The best score among the node's moves, and the move if it beats alpha.
    pub fn search_moves(&mut self, node: &Node, mut query: Query) -> (i32, Option<Point>) {
        let ply = self.ply();
        // With no move at all, Black must foul.
        let mut best_score = result_in(-node.candidates.others_lose_in.unwrap_or(1), ply);
        let mut best = None;
        let mut failures = [Point::from_slot(0); Self::REMEMBERED_FAILURES];
        let mut failed = 0;
        let mut turns = Turns {
            picker: None,
            count: 0,
            is_through: false,
            deferred: [None; _],
        };
        let is_defending = node.candidates.others_lose_in.is_some();
        let StaticEval {
            value,
            is_improving,
            ..
        } = node.static_eval;
        let too_late = self
            .tuning
            .too_late(query, value, is_improving, is_defending);
        // Nothing is pruned until some move is known not to lose.
        let mut limit = Standing::LAST;
        while let Some(turn) = self.next_turn(node, &mut turns, query, limit) {
            let Turn {
                point,
                standing,
                extension,
            } = turn;
            let depth = query.depth - PLY + extension.max(self.extension(point)) + extension.min(0);
            let reduction =
                (standing.rank > 0).then(|| self.reduction(point, standing, value, query));
            let score = self.search_move(point, Query { depth, ..query }, reduction);
            if self.meter.is_stopped() {
                break;
            }
            best_score = best_score.max(score);
            if self.is_selective() && !is_loss(score) {
                limit = too_late;
            }
            if score > query.alpha {
                best = Some(point);
                self.extend_line(point, query.expect);
                if score >= query.beta {
                    let history = &mut self.workspace.history;
                    history.reward(
                        &self.position,
                        point,
                        &failures[..failed],
                        query.depth / PLY,
                    );
                    self.workspace.refutations[ply] += 1;
                    self.cutoffs += 1;
                    break;
                }
                query.alpha = score;
            }
            if let Some(failure) = failures.get_mut(failed) {
                *failure = point;
                failed += 1;
            }
        }
        if let Some(picker) = turns.picker {
            self.workspace.stack.close(picker);
        }
        (best_score, best)
    }

    /// The table's move, then the others by promise up to `limit`, then those that were deferred.
    #[inline]
    fn next_turn(
        &mut self,
        node: &Node,
        turns: &mut Turns,
        query: Query,
        limit: Standing,
    ) -> Option<Turn> {
        while !turns.is_through {
            let Some((point, gap, extension)) = self.next_move(node, turns) else {
                break;
            };
            let standing = Standing {
                rank: turns.count,
                gap,
            };
            if standing.reaches(limit) {
                break;
            }
            turns.count += 1;
            let turn = Some(Turn {
                point,
                standing,
                extension,
            });
            if standing.rank > 0
                && self.should_defer(point, query)
                && let Some(free) = turns.deferred.iter_mut().find(|turn| turn.is_none())
            {
                *free = turn;
            } else {
                return turn;
            }
        }
        turns.is_through = true;
        turns.deferred.iter_mut().find_map(Option::take)
    }

    /// The next legal move, its gap to the best by policy, and its extension.
    #[inline]
    fn next_move(&mut self, node: &Node, turns: &mut Turns) -> Option<(Point, i32, i32)> {
        let position = &self.position;
        let is_legal = |point| position.is_legal(position.to_move(), point);
        if let Some((point, extension)) = node
            .first
            .filter(|first| turns.count == 0 && is_legal(first.0))
        {
            return Some((point, 0, extension));
        }
        let Workspace { stack, history, .. } = &mut *self.workspace;
        let picker = turns.picker.get_or_insert_with(|| {
            stack.open(
                &node.candidates.points,
                position,
                &mut self.evaluator,
                history,
                &self.tuning,
            )
        });
        let done = node.first.map(|first| first.0).or(node.excluded);
        std::iter::from_fn(|| stack.next(picker))
            .find(|&(point, _)| Some(point) != done && is_legal(point))
            .map(|(point, gap)| (point, gap, 0))
    }

    /// The depth given back to a four, or to a move made under an open three.
    #[inline]
    pub fn extension(&self, point: Point) -> i32 {
        let threat = self.position.threat(self.position.to_move(), point);
        match (self.faces_open_three(), threat >= Threat::Four) {
            _ if !self.is_selective() => 0,
            (true, true) => self.tuning.delay_extension,
            (true, false) => self.tuning.defence_extension,
            (false, true) => self.tuning.four_extension,
            (false, false) => 0,
        }
    }

    #[inline(always)]
    pub fn reduction(&self, point: Point, standing: Standing, value: i32, query: Query) -> i32 {
        if !self.is_selective() {
            return 0;
        }
        let merit = self.workspace.history.merits(&self.position)[point.slot()].into();
        let refutations = if self.ply() > 0 {
            self.workspace.refutations[self.ply() + 1]
        } else {
            0
        };
        self.tuning
            .reduction(query, standing, value, merit, refutations)
    }
}
