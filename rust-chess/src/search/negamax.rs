//! Fail-soft NegaMax with alpha-beta, as a principal variation search.

use cozy_chess::{Board, Move};

use super::exchange::wins_at_least;
use super::history::Kind;
use super::order::{KILLER, Ranking, is_quiet, take_best};
use super::score::{DRAW, INFINITY, MAX_PLY, is_mate, mated_at};
use super::selective::{Node, Others};
use super::table::{Bound, Entry};
use super::tree::Tree;
use crate::rules::{after, in_check};

impl Tree<'_> {
    /// The score of a position below the root. One outside the window is a bound on the true
    /// score, and any score is meaningless once the meter has stopped.
    pub fn negamax(&mut self, board: &Board, alpha: i32, beta: i32, depth: i32, ply: usize) -> i32 {
        let in_check = in_check(board);
        let mut depth = if in_check { depth.max(0) + 1 } else { depth };
        if depth <= 0 || ply == MAX_PLY {
            return self.quiescence(board, alpha, beta, ply);
        }
        let is_stopped = self.meter.tick();
        let Some(key) = self.enter(board, ply).filter(|_| !is_stopped) else {
            return DRAW;
        };
        // No mate from here can beat one that is already known.
        let is_pv = beta - alpha > 1;
        let (alpha, beta) = (alpha.max(mated_at(ply)), beta.min(-mated_at(ply + 1)));
        if alpha >= beta {
            return alpha;
        }

        let known = self.engine.table.probe(key, ply);
        // The key does not hold the halfmove clock, which matters when it is about to run out.
        let may_cut = !is_pv && board.halfmove_clock() < 90;
        if let Some(entry) =
            known.filter(|entry| may_cut && entry.depth >= depth && entry.decides(alpha, beta))
        {
            return entry.score;
        }
        let first = known
            .and_then(|entry| entry.best)
            .filter(|&mv| board.is_legal(mv));
        // Without a move to try first the node is costly, so a shallower search finds one.
        depth -= i32::from(first.is_none() && depth >= 4);

        let static_score = self.static_score(board, known);
        let evaluation = (!in_check).then(|| self.engine.correction.apply(board, static_score));
        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = None;
        let improving = ply >= 2 && evaluation > self.frames[ply - 2].evaluation;
        let node = Node {
            board,
            depth,
            ply,
            is_pv,
            expects_cutoff: !is_pv && self.frames[ply].expects_cutoff,
            evaluation,
            improving,
            excluded: None,
        };
        if let Some(score) = self.early_cutoff(&node, known, beta) {
            return score;
        }
        let extension = match known
            .zip(first)
            .and_then(|(entry, mv)| self.without(&node, entry, mv))
        {
            Some(Others::AreWorse(gap)) => {
                1 + i32::from(!is_pv && gap > 20 && (ply as i32) < self.root_depth)
            }
            // Two moves would cut off, so one of them surely does.
            Some(Others::Reach(score)) if score >= beta && !is_pv => return score,
            Some(Others::Reach(_)) => -i32::from(node.expects_cutoff),
            None => 0,
        };

        let (score, best) = self.search_moves(&node, first.map(|mv| (mv, extension)), alpha, beta);
        if !self.meter.stopped {
            let bound = match score {
                _ if score >= beta => Bound::Lower,
                _ if score > alpha => Bound::Exact,
                _ => Bound::Upper,
            };
            let entry = Entry {
                best,
                score,
                bound,
                evaluation: static_score,
                depth,
            };
            self.engine.table.store(key, ply, entry);
            if let Some(evaluation) =
                evaluation.filter(|_| best.is_none_or(|mv| is_quiet(board, mv)))
            {
                let error = entry.refine(evaluation) - evaluation;
                self.engine.correction.update(board, error, depth);
            }
        }
        score
    }

    /// The best score, and its move if that beats alpha. `first` comes with its extension in plies.
    pub fn search_moves(
        &mut self,
        node: &Node,
        first: Option<(Move, i32)>,
        mut alpha: i32,
        beta: i32,
    ) -> (i32, Option<Move>) {
        let (board, ply) = (node.board, node.ply);
        let (first, extension) = first.unzip();
        let depth = node.depth - 1;
        let (mut best_score, mut best) = (-INFINITY, None);
        let (mut searched, mut is_listed) = (0, false);
        self.frames[ply].failed.clear();
        loop {
            // The table's move often cuts off, so the others are listed only after it.
            let next = first.filter(|_| searched == 0).or_else(|| {
                if !std::mem::replace(&mut is_listed, true) {
                    self.list_moves(node, first.or(node.excluded));
                }
                take_best(&mut self.frames[ply].moves)
            });
            let Some(mv) = next else { break };
            let (quiet, kind) = (is_quiet(board, mv), Kind::new(board, mv));
            let history = if quiet {
                self.engine
                    .history
                    .score(board, self.context(ply), mv, kind)
            } else {
                0
            };
            // Nothing is pruned until some move is known to escape mate.
            if !is_mate(best_score) {
                if quiet && node.is_done_with_quiets(searched, alpha) {
                    self.frames[ply]
                        .moves
                        .retain(|&(mv, _)| !is_quiet(board, mv));
                    continue;
                }
                if node.has_failed_too_often(history) || node.loses_too_much(mv, quiet) {
                    continue;
                }
            }

            let child = after(board, mv);
            let reduction = if searched > 0 && (quiet || !wins_at_least(board, mv, 0)) {
                node.reduction(searched, history, in_check(&child))
            } else {
                0
            };
            self.frames[ply].played = Some(kind);
            self.frames[ply + 1].expects_cutoff = reduction > 0 || !node.expects_cutoff;
            let score = match searched {
                0 => -self.negamax(
                    &child,
                    -beta,
                    -alpha,
                    depth + extension.unwrap_or(0),
                    ply + 1,
                ),
                _ => self.scout(&child, alpha, beta, depth, reduction, ply + 1),
            };
            if self.meter.stopped {
                return (DRAW, None);
            }
            searched += 1;
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(mv));
                if node.is_pv {
                    self.extend_line(ply, mv);
                }
                if score >= beta {
                    self.learn_cutoff(node, mv);
                    break;
                }
            }
            self.frames[ply].failed.push(mv);
        }
        match searched {
            0 if node.excluded.is_some() => (alpha, None),
            0 if in_check(board) => (mated_at(ply), None),
            0 => (DRAW, None),
            _ => (best_score, best),
        }
    }

    /// The parent's score for a move that is expected to fail low. It is tried with a null window
    /// at a reduced depth, and searched again only as far as it beats alpha.
    pub fn scout(
        &mut self,
        child: &Board,
        alpha: i32,
        beta: i32,
        depth: i32,
        reduction: i32,
        ply: usize,
    ) -> i32 {
        let mut score = -self.negamax(child, -alpha - 1, -alpha, depth - reduction, ply);
        if score > alpha && reduction > 0 {
            score = -self.negamax(child, -alpha - 1, -alpha, depth, ply);
        }
        if score > alpha && score < beta {
            score = -self.negamax(child, -beta, -alpha, depth, ply);
        }
        score
    }

    fn list_moves(&mut self, node: &Node, except: Option<Move>) {
        let (board, context) = (node.board, self.context(node.ply));
        let (frame, history) = (&mut self.frames[node.ply], &self.engine.history);
        let killer = frame.killer;
        let learnt = |piece, mv| {
            if !is_quiet(board, mv) {
                history.capture_score(board, mv)
            } else if Some(mv) == killer {
                KILLER
            } else {
                history.score(board, context, mv, Kind::of_piece(board, piece, mv))
            }
        };
        let ranking = Ranking::new(board);
        frame.moves.clear();
        board.generate_moves(|group| {
            let piece = group.piece;
            for mv in group.into_iter().filter(|&mv| Some(mv) != except) {
                frame
                    .moves
                    .push((mv, ranking.rank(piece, mv, || learnt(piece, mv))));
            }
            false
        });
    }

    fn learn_cutoff(&mut self, node: &Node, mv: Move) {
        let (board, context) = (node.board, self.context(node.ply));
        let (frame, history) = (&mut self.frames[node.ply], &mut self.engine.history);
        let bonus = (150 * node.depth - 50).min(1500);
        let quiet = is_quiet(board, mv);
        if quiet {
            frame.killer = Some(mv);
        }
        let failed = frame.failed.iter().map(|&failed| (failed, -bonus));
        for (tried, bonus) in failed.chain([(mv, bonus)]) {
            if !is_quiet(board, tried) {
                history.update_capture(board, tried, bonus);
            } else if quiet {
                history.update(board, context, tried, bonus);
            }
        }
    }
}
