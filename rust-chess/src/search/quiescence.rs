//! Quiescence search: captures and promotions until the position is quiet enough to evaluate.

use cozy_chess::{BitBoard, Board, Piece, Rank};

use super::exchange::{gain, wins_at_least};
use super::order::{tactical_rank, take_best};
use super::score::{DRAW, MAX_PLY, is_mate, mated_at};
use super::table::{Bound, Entry};
use super::tree::Tree;
use crate::rules::{after, can_move, en_passant_square, in_check};

/// A capture is skipped if its victim and this much more would not reach alpha.
const DELTA_MARGIN: i32 = 250;

impl Tree<'_> {
    /// A fail-soft score. In check every evasion counts, and otherwise the side may stand pat.
    pub fn quiescence(&mut self, board: &Board, mut alpha: i32, beta: i32, ply: usize) -> i32 {
        let is_stopped = self.meter.tick();
        let Some(key) = self.enter(board, ply).filter(|_| !is_stopped) else {
            return DRAW;
        };
        let known = self.engine.table.probe(key, ply);
        if let Some(entry) = known.filter(|entry| beta - alpha == 1 && entry.decides(alpha, beta)) {
            return entry.score;
        }
        let static_score = self.static_score(board, known);
        let evaluation = self.engine.correction.apply(board, static_score);
        if ply == MAX_PLY {
            return evaluation;
        }
        let in_check = in_check(board);
        // Stalemate is likely enough to look for only when few men are left.
        if !in_check && board.colors(board.side_to_move()).len() <= 3 && !can_move(board) {
            return DRAW;
        }
        let mut best_score = if in_check {
            mated_at(ply)
        } else {
            known.map_or(evaluation, |entry| entry.refine(evaluation))
        };
        let mut best = None;
        if best_score < beta {
            alpha = alpha.max(best_score);
            self.list_forcing_moves(board, ply);
            while let Some(mv) = take_best(&mut self.frames[ply].moves) {
                if !is_mate(best_score) {
                    let hope = evaluation + gain(board, mv) + DELTA_MARGIN;
                    if !in_check && hope <= alpha {
                        best_score = best_score.max(hope);
                        continue;
                    }
                    if gain(board, mv) == 0 || !wins_at_least(board, mv, 0) {
                        continue;
                    }
                }
                let score = -self.quiescence(&after(board, mv), -beta, -alpha, ply + 1);
                if self.meter.stopped {
                    return DRAW;
                }
                best_score = best_score.max(score);
                if score > alpha {
                    (alpha, best) = (score, Some(mv));
                    if score >= beta {
                        break;
                    }
                }
            }
        }
        let bound = if best_score >= beta {
            Bound::Lower
        } else {
            Bound::Upper
        };
        let entry = Entry {
            best,
            score: best_score,
            bound,
            evaluation: static_score,
            depth: 0,
        };
        self.engine.table.store(key, ply, entry);
        best_score
    }

    fn list_forcing_moves(&mut self, board: &Board, ply: usize) {
        let us = board.side_to_move();
        let targets = if in_check(board) {
            BitBoard::FULL
        } else {
            board.colors(!us)
        };
        let passed = en_passant_square(board).map_or(BitBoard::EMPTY, |square| square.bitboard());
        let pawn_targets = targets | passed | Rank::Eighth.relative_to(us).bitboard();
        let moves = &mut self.frames[ply].moves;
        moves.clear();
        board.generate_moves(|mut group| {
            group.to &= if group.piece == Piece::Pawn {
                pawn_targets
            } else {
                targets
            };
            let forcing = group
                .into_iter()
                .filter(|mv| mv.promotion.is_none_or(|piece| piece == Piece::Queen));
            moves.extend(forcing.map(|mv| (mv, tactical_rank(board, mv))));
            false
        });
    }
}
