//! Iterative deepening: what to search next, and when to stop.

use std::cmp::Reverse;

use super::MAX_DEPTH;
use super::proofs::Proofs;
use super::report::{Limits, Line, Report};
use super::root::{Pass, RootMove};
use super::score::{ALL_BUT_LOST, is_loss, is_proven, result_in, win_in};
use super::tree::Tree;
use crate::board::Point;

/// The first depth may run this far past every limit, so that even no time gives a safe move.
const GUARANTEED_NODES: u64 = 8_000;
/// Nodes spent on a score and a line for a forced move, or on a faster proof.
const AFTERTHOUGHT_NODES: u64 = 3_000;
/// The same where every move loses: the first proofs are too loose to tell which lasts longest.
const LAST_STAND_NODES: u64 = 100_000;
/// The heatmap is deepened when the search has cost this many times its last pass.
const NODES_PER_HEATMAP_NODE: u64 = 40;
const MAX_HEATMAP_DEPTH: u32 = 5;

pub(super) struct Deepening<'a, 'b> {
    tree: &'b mut Tree<'a>,
    limits: &'b Limits,
    /// The lines to report come first, best first.
    moves: Vec<RootMove>,
    line_count: usize,
    heatmap: Vec<(Point, i32)>,
    heatmap_depth: u32,
    /// The node count at which the heatmap is next deepened.
    heatmap_due: u64,
    proofs: Proofs,
    /// Grows when the best move changes, and fades; in percent.
    instability: u64,
}

impl<'a, 'b> Deepening<'a, 'b> {
    /// `moves` is not empty.
    pub fn new(tree: &'b mut Tree<'a>, limits: &'b Limits, mut moves: Vec<RootMove>) -> Self {
        // The first move of a game is the centre.
        if tree.position.board().stone_count() == 0 && limits.lines <= 1 && tree.is_selective() {
            moves.truncate(1);
        }
        let line_count = limits.lines.clamp(1, moves.len());
        let proofs = Proofs::new(tree);
        Self {
            tree,
            limits,
            moves,
            line_count,
            heatmap: Vec::new(),
            heatmap_depth: 0,
            heatmap_due: 0,
            proofs,
            instability: 0,
        }
    }

    pub fn run(mut self, on_progress: &mut dyn FnMut(&Report)) -> Report {
        let max_depth = self
            .limits
            .depth
            .map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH));
        let mut last_node = u64::MAX;
        self.tree.meter.guarantee(GUARANTEED_NODES);
        for depth in 1..=max_depth {
            let previous_best = self.moves[0].point;
            self.search_lines(depth);
            self.proofs.look(self.tree, &mut self.moves);
            self.deepen_heatmap();
            self.tree.meter.guarantee(0);
            if self.tree.meter.is_stopped() {
                break;
            }
            self.instability = self.instability / 2
                + if self.moves[0].point == previous_best {
                    0
                } else {
                    100
                };
            on_progress(&self.report());

            let nodes = self.tree.meter.nodes();
            if self.is_settled() && self.tree.is_selective() {
                let allowance = match self.moves[0].is_lost() && self.moves.len() > 1 {
                    true => LAST_STAND_NODES,
                    false => AFTERTHOUGHT_NODES,
                };
                last_node = last_node.min(nodes + allowance);
                self.tree.meter.limit_nodes(last_node);
            }
            if self.is_exhausted(depth) || self.is_past_target() {
                break;
            }
        }
        self.avoid_known_loss();
        self.report()
    }

    /// Searches each line to `depth`, and leaves the lines at the front of the moves, best first.
    fn search_lines(&mut self, depth: u32) {
        let mut finished = 0;
        for line in 0..self.line_count {
            let moves = &mut self.moves[line..];
            let pass = Pass {
                depth,
                alpha: None,
                guess: moves[0].score,
            };
            self.tree.search_root(moves, pass);
            finished += usize::from(!self.tree.meter.is_stopped());
        }
        // The first line counts even if it is unfinished: its move has beaten all that were tried.
        let lines = &mut self.moves[..self.line_count];
        let (searched, left) = lines.split_at_mut(finished.max(1));
        // The moves that are left have failed to beat those lines, whatever an earlier depth said.
        let ceiling = searched.iter().filter_map(|line| line.score).min();
        if let Some(ceiling) = ceiling.filter(|&ceiling| !is_loss(ceiling)) {
            let scores = left.iter_mut().filter_map(|line| line.score.as_mut());
            for estimate in scores.filter(|score| !is_proven(**score)) {
                *estimate = ceiling.min(*estimate);
            }
        }
        lines.sort_by_key(|line| Reverse(line.score));
    }

    fn deepen_heatmap(&mut self) {
        let start = self.tree.meter.nodes();
        if !self.limits.heatmap
            || start < self.heatmap_due
            || self.heatmap_depth >= MAX_HEATMAP_DEPTH
        {
            return;
        }
        if let Some(scores) = self
            .tree
            .score_candidates(&self.moves, self.heatmap_depth + 1)
        {
            self.heatmap = scores;
            self.heatmap_depth += 1;
            self.heatmap_due = (self.tree.meter.nodes() - start) * NODES_PER_HEATMAP_NODE;
        }
    }

    /// Whether more time could not change the move.
    fn is_settled(&self) -> bool {
        let is_known = |root_move: &RootMove| root_move.score.is_some_and(is_proven);
        let is_only_move =
            self.moves[1..].iter().all(RootMove::is_lost) && !self.moves[0].is_lost();
        let is_decided = self.moves[..self.line_count].iter().all(is_known)
            && (!self.moves[0].is_lost() || self.moves.iter().all(RootMove::is_lost));
        is_decided || self.tree.is_dead_draw || (!self.limits.analyse && is_only_move)
    }

    /// Whether a deeper search would see nothing new.
    fn is_exhausted(&self, depth: u32) -> bool {
        let board = self.tree.position.board();
        let empty_points = (board.size().pow(2) - board.stone_count()) as u32;
        let takes_five = self.moves[0].score == Some(result_in(1, 0));
        // Reductions make a depth worth less than a ply of every move.
        let is_seen_through = |root_move: &RootMove| {
            let plies = root_move.score.and_then(win_in);
            plies.is_some_and(|plies| depth >= 4 * plies.unsigned_abs())
        };
        let is_proof_final = self.tree.is_selective()
            && self.is_settled()
            && self.moves[..self.line_count].iter().all(is_seen_through);
        takes_five || is_proof_final || depth >= 4 * empty_points
    }

    /// Whether to stop short of the hard limit: soon if the best move holds, late if it changes.
    fn is_past_target(&mut self) -> bool {
        let percent = 60 + self.instability / 2;
        self.limits.target_ms.is_some_and(|target| {
            self.tree.meter.elapsed_ms().saturating_mul(100) >= target.saturating_mul(percent)
        })
    }

    /// The search may have stopped just after refuting its best move. Another candidate may hold,
    /// but a far move that nothing is known of would only lose sooner.
    fn avoid_known_loss(&mut self) {
        let best = &self.moves[0];
        if !best.is_lost() || self.moves.iter().all(RootMove::is_lost) {
            return;
        }
        let may_hold =
            |other: &RootMove| !other.is_lost() && (other.is_candidate || !best.is_candidate);
        if let Some(index) = self.moves.iter().position(may_hold) {
            self.moves[..=index].rotate_right(1);
            self.moves[0].line.clear();
        }
        self.moves[0].score = Some(ALL_BUT_LOST);
    }

    fn report(&mut self) -> Report {
        let scored = self.moves[..self.line_count]
            .iter_mut()
            .enumerate()
            .filter(|(index, root_move)| *index == 0 || root_move.score.is_some());
        let lines: Vec<Line> = scored
            .map(|(_, root_move)| self.tree.line_of(root_move))
            .collect();
        let best = &self.moves[0];
        let survivors = self
            .moves
            .iter()
            .filter(|root_move| root_move.point == best.point || !root_move.is_lost());
        Report {
            best: best.point,
            score: lines[0].score,
            depth: best.depth,
            nodes: self.tree.meter.nodes(),
            time_ms: self.tree.meter.elapsed_ms(),
            lines,
            heatmap: self.heatmap.clone(),
            root_moves: survivors.map(|root_move| root_move.point).collect(),
            settled: self.is_settled(),
        }
    }
}
