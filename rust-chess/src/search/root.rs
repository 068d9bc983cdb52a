//! The root: iterative deepening with aspiration windows, over one worker's share of the moves.

use std::cmp::Reverse;

use cozy_chess::{Board, Move};

use super::history::Kind;
use super::order::{is_quiet, ordered_moves};
use super::report::{Candidate, Report};
use super::score::{INFINITY, MATE, is_mate, mate_in, shifted};
use super::selective::Node;
use super::tree::Tree;
use super::{Limits, MAX_DEPTH};
use crate::eval::win_chance;
use crate::rules::{after, in_check, position_key};
use crate::{Error, notation};

/// For a heatmap, every move gets an exact score up to this depth.
const HEATMAP_DEPTH: i32 = 5;
const ASPIRATION_DEPTH: i32 = 4;
const ASPIRATION_WINDOW: i32 = 20;

struct RootMove {
    mv: Move,
    /// Exact for the best move. For another, its last exact score or a later bound, if that is lower.
    score: i32,
    /// The noise that is added to the score when moves are compared.
    bias: i32,
    /// The play expected after the move.
    line: Vec<Move>,
}

impl RootMove {
    fn preference(&self) -> i32 {
        shifted(self.score, self.bias)
    }
}

pub struct Root<'a> {
    tree: Tree<'a>,
    board: &'a Board,
    limits: &'a Limits,
    /// The best move so far comes first.
    moves: Vec<RootMove>,
    /// The depth at which it was found best.
    depth: i32,
    is_forced: bool,
}

impl<'a> Root<'a> {
    pub fn new(mut tree: Tree<'a>, board: &'a Board, limits: &'a Limits) -> Result<Self, Error> {
        let mut moves = ordered_moves(board);
        let is_forced = moves.len() == 1;
        moves.retain(|mv| limits.moves.is_empty() || limits.moves.contains(mv));
        if moves.is_empty() {
            return Err(Error::GameOver {});
        }
        // Dealing the ordered moves in turn gives each worker some of the likely ones.
        let count = limits.shard.count.clamp(1, moves.len());
        let share = moves
            .into_iter()
            .skip(limits.shard.index % count)
            .step_by(count);
        let root_move = |mv| {
            let child = after(board, mv);
            let mut dice = fastrand::Rng::with_seed(limits.seed ^ position_key(&child));
            RootMove {
                mv,
                score: -tree.evaluate(&child),
                bias: dice.i32(0..=limits.noise.into()),
                line: Vec::new(),
            }
        };
        let moves = share.map(root_move).collect();
        tree.frames[0].evaluation = (!in_check(board)).then(|| tree.evaluate(board));
        Ok(Self {
            tree,
            board,
            limits,
            moves,
            depth: 0,
            is_forced,
        })
    }

    pub fn deepen(mut self) -> Report {
        let mut stable_depths = 0;
        for depth in 1..=self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) as i32 {
            self.tree.root_depth = depth;
            let previous = self.moves[0].mv;
            if depth == 1 || self.limits.heatmap && depth <= HEATMAP_DEPTH {
                self.score_every_move(depth);
            } else {
                self.aspire(depth);
            }
            if self.tree.meter.stopped {
                break;
            }
            let report = self.report();
            self.tree.meter.monitor.progress(&report);
            self.tree.meter.check();

            // A move that keeps changing deserves more time than one that has long been best.
            stable_depths = if self.moves[0].mv == previous {
                stable_depths + 1
            } else {
                0
            };
            let percent = 130 - 12 * stable_depths.min(6);
            let is_due = |target: u64| report.time_ms >= target.saturating_mul(percent) / 100;
            let is_enough = self.is_mate_proven() || report.settled;
            if self.tree.meter.stopped || is_enough || self.limits.target_ms.is_some_and(is_due) {
                break;
            }
        }
        self.report()
    }

    /// Whether the search is deep enough past a mate that it is unlikely to find a shorter one.
    fn is_mate_proven(&self) -> bool {
        let score = self.moves[0].score;
        is_mate(score) && self.depth >= 2 * (MATE - score.abs())
    }

    /// Searches every move with a full window. A pass that is cut short keeps the earlier order.
    fn score_every_move(&mut self, depth: i32) {
        let mut results = Vec::new();
        for root_move in &self.moves {
            self.tree.frames[0].played = Some(Kind::new(self.board, root_move.mv));
            let child = after(self.board, root_move.mv);
            let score = -self.tree.negamax(&child, -INFINITY, INFINITY, depth - 1, 1);
            if self.tree.meter.stopped {
                return;
            }
            let line = self.tree.frames[1].line.clone();
            results.push(RootMove {
                score,
                line,
                ..*root_move
            });
        }
        results.sort_by_key(|root_move| Reverse(root_move.preference()));
        (self.moves, self.depth) = (results, depth);
    }

    /// Searches with a window around the last score, which widens until it holds the new one.
    fn aspire(&mut self, depth: i32) {
        let mut guess = self.moves[0].preference();
        let mut margins = [if depth < ASPIRATION_DEPTH {
            INFINITY
        } else {
            ASPIRATION_WINDOW
        }; 2];
        loop {
            let is_open = |margin| margin > 1000 || is_mate(guess);
            let alpha = if is_open(margins[0]) {
                -INFINITY
            } else {
                guess - margins[0]
            };
            let beta = if is_open(margins[1]) {
                INFINITY
            } else {
                guess + margins[1]
            };
            guess = self.search_window(depth, alpha, beta);
            if self.tree.meter.stopped || alpha < guess && guess < beta {
                return;
            }
            margins = margins.map(|margin| margin.min(INFINITY) * 3 / 2);
            margins[usize::from(guess >= beta)] *= 2;
        }
    }

    /// Returns the best preference. A move that beats alpha goes to the front at once, so that a
    /// depth that is cut short still counts.
    fn search_window(&mut self, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let (board, evaluation) = (self.board, self.tree.frames[0].evaluation);
        let node = Node {
            board,
            depth,
            ply: 0,
            is_pv: true,
            expects_cutoff: false,
            evaluation,
            improving: true,
            excluded: None,
        };
        let mut best = -INFINITY;
        for index in 0..self.moves.len() {
            let RootMove { mv, bias, .. } = self.moves[index];
            let child = after(board, mv);
            let [low, high] = [alpha, beta].map(|bound| shifted(bound, -bias));
            self.tree.frames[0].played = Some(Kind::new(board, mv));
            self.tree.frames[1].expects_cutoff = index > 0;
            let score = if index == 0 {
                -self.tree.negamax(&child, -high, -low, depth - 1, 1)
            } else {
                let reduction = node.reduction(index as i32, 0, in_check(&child));
                let reduction = if is_quiet(board, mv) { reduction } else { 0 };
                self.tree.scout(&child, low, high, depth - 1, reduction, 1)
            };
            if self.tree.meter.stopped {
                break;
            }
            best = best.max(shifted(score, bias));
            let root_move = &mut self.moves[index];
            if score <= low {
                root_move.score = root_move.score.min(score);
                continue;
            }
            root_move.score = score;
            root_move.line.clone_from(&self.tree.frames[1].line);
            self.moves[..=index].rotate_right(1);
            (alpha, self.depth) = (best, depth);
            if alpha >= beta {
                break;
            }
        }
        best
    }

    fn report(&mut self) -> Report {
        let best = &self.moves[0];
        let (mut line, mut line_san, mut board) = (Vec::new(), Vec::new(), self.board.clone());
        for &mv in [&best.mv].into_iter().chain(&best.line) {
            line.push(notation::uci(&board, mv));
            line_san.push(notation::san(&board, mv));
            board.play_unchecked(mv);
        }
        let candidate = |root_move: &RootMove| {
            // A score from an earlier depth must not put a move above the one that beat it.
            let score = root_move
                .score
                .min(shifted(best.preference(), -root_move.bias));
            Candidate::new(
                notation::uci(self.board, root_move.mv),
                notation::san(self.board, root_move.mv),
                score,
            )
        };
        let shown = if self.limits.heatmap {
            self.moves.len()
        } else {
            1
        };
        let mut candidates: Vec<_> = self.moves[..shown].iter().map(candidate).collect();
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        let is_won = best.score > 0 && self.is_mate_proven();
        Report {
            best: line[0].clone(),
            score: best.score,
            win_chance: win_chance(best.score),
            mate_in: mate_in(best.score),
            depth: self.depth as u32,
            candidates,
            line,
            line_san,
            nodes: self.tree.meter.nodes,
            time_ms: self.tree.meter.monitor.elapsed_ms(),
            settled: is_won || self.is_forced && self.depth > HEATMAP_DEPTH,
            preference: best.preference(),
        }
    }
}
