//! Pruning, reductions and extensions: where the search looks less or more deeply than it was asked to.

use cozy_chess::{Board, Move, Piece};

use super::exchange::wins_at_least;
use super::score::is_mate;
use super::table::{Bound, Entry};
use super::tree::Tree;
use crate::rules::can_move;

/// A node whose moves are being searched.
pub struct Node<'a> {
    pub board: &'a Board,
    pub depth: i32,
    pub ply: usize,
    /// Whether the window is open, so that the node may lie on the principal variation.
    pub is_pv: bool,
    /// Whether some move is expected to reach beta.
    pub expects_cutoff: bool,
    /// `None` in check.
    pub evaluation: Option<i32>,
    /// Whether the evaluation is better than it was a move ago.
    pub improving: bool,
    /// The move to leave out, while the search asks whether it is the only good one.
    pub excluded: Option<Move>,
}

/// How a node's other moves compare with the table's.
pub enum Others {
    /// None comes close, and the best falls short of that by this much.
    AreWorse(i32),
    /// One of them scores this much, which is close to the table's score.
    Reach(i32),
}

impl Node<'_> {
    /// Late move pruning and futility pruning: whether no further quiet move is worth a search.
    pub fn is_done_with_quiets(&self, searched: i32, alpha: i32) -> bool {
        let enough = (4 + self.depth * self.depth) / (2 - i32::from(self.improving));
        self.evaluation.is_some_and(|evaluation| {
            let depth = (self.depth - late_reduction(self.depth, searched)).max(0);
            let is_futile = depth <= 6 && evaluation + 110 + 80 * depth <= alpha;
            !is_mate(alpha) && (is_futile || !self.is_pv && searched > enough)
        })
    }

    /// History pruning: whether a quiet move has failed too often to be tried near the leaves.
    pub fn has_failed_too_often(&self, history: i32) -> bool {
        !self.is_pv && self.depth <= 4 && history < -3000 * self.depth
    }

    /// Whether a move gives away more material than the remaining depth is likely to justify.
    pub fn loses_too_much(&self, mv: Move, is_quiet: bool) -> bool {
        let allowance = self.depth * if is_quiet { 60 } else { 110 };
        self.depth <= 7 && !wins_at_least(self.board, mv, -allowance)
    }

    /// Late move reduction: the plies to take from a quiet move's first search, or a losing capture's.
    pub fn reduction(&self, searched: i32, history: i32, gives_check: bool) -> i32 {
        if self.depth < 3 || searched < 2 {
            return 0;
        }
        let base = late_reduction(self.depth, searched) + i32::from(self.expects_cutoff);
        let spared = i32::from(self.is_pv) + i32::from(gives_check) + history / 6000;
        (base + i32::from(!self.improving) - spared).clamp(0, self.depth - 2)
    }
}

fn late_reduction(depth: i32, searched: i32) -> i32 {
    1 + log2_in_eighths(depth) * log2_in_eighths(searched.max(1)) / 320
}

/// A logarithm in integers, so that every platform reduces alike.
fn log2_in_eighths(number: i32) -> i32 {
    let whole = number.ilog2();
    8 * whole as i32 + ((number << 3) >> whole) - 8
}

impl Tree<'_> {
    /// The score of a position that is so far from a null window that its moves need no search.
    pub fn early_cutoff(&mut self, node: &Node, known: Option<Entry>, beta: i32) -> Option<i32> {
        let (board, depth, ply) = (node.board, node.depth, node.ply);
        let evaluation = node.evaluation.filter(|_| !node.is_pv && !is_mate(beta))?;
        let evaluation = known.map_or(evaluation, |entry| entry.refine(evaluation));
        // With pawns alone, having to move is often a loss, and with no man it may be stalemate.
        let pieces = board.colors(board.side_to_move()) - board.pieces(Piece::Pawn);
        let has_pieces = pieces.len() > 1;

        // Reverse futility pruning.
        let margin = 80 * (depth - i32::from(node.improving)) + 10;
        if depth <= 7 && evaluation - margin >= beta && (has_pieces || can_move(board)) {
            return Some(evaluation.midpoint(beta));
        }

        // Razoring: far below the window, only a capture can help.
        if depth <= 3 && evaluation + 250 * depth < beta {
            let score = self.quiescence(board, beta - 1, beta, ply);
            if score < beta {
                return Some(score);
            }
        }

        // Null move pruning.
        let follows_null = self.frames[ply - 1].played.is_none();
        if depth < 3 || evaluation < beta || follows_null || !has_pieces {
            return None;
        }
        let mut passed = board.null_move()?;
        // No repetition reaches back across a null move.
        passed.set_halfmove_clock(0);
        self.frames[ply].played = None;
        self.frames[ply + 1].expects_cutoff = !node.expects_cutoff;
        let reduction = 4 + depth / 4 + ((evaluation - beta) / 200).min(2);
        let score = -self.negamax(&passed, -beta, 1 - beta, depth - reduction, ply + 1);
        (score >= beta).then_some(if is_mate(score) { beta } else { score })
    }

    /// The test for a singular extension: a shallow search of every move but the table's `mv`.
    /// `None` where it is not worth its cost.
    pub fn without(&mut self, node: &Node, entry: Entry, mv: Move) -> Option<Others> {
        let is_trusted = entry.bound != Bound::Upper && entry.depth + 3 >= node.depth;
        // The limit on the ply keeps a line of extensions from going on for ever.
        if node.depth < 6
            || !is_trusted
            || is_mate(entry.score)
            || node.ply as i32 >= 2 * self.root_depth
        {
            return None;
        }
        let bar = entry.score - 2 * node.depth;
        let others = Node {
            depth: (node.depth - 1) / 2,
            is_pv: false,
            excluded: Some(mv),
            ..*node
        };
        let (score, _) = self.search_moves(&others, None, bar - 1, bar);
        Some(if score < bar {
            Others::AreWorse(bar - score)
        } else {
            Others::Reach(bar)
        })
    }
}
