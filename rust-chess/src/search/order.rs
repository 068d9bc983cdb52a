//! Move order: the table's move, captures and promotions that lose nothing, the killer, the other
//! quiet moves, and then losing captures.

use std::cmp::Reverse;

use cozy_chess::{BitBoard, Board, Move, Piece};

use super::exchange::{gain, wins_at_least};
use crate::eval::attacks::Attacks;
use crate::eval::piece_value;
use crate::rules::legal_moves;

const TACTICAL: i32 = 1 << 20;
pub const KILLER: i32 = TACTICAL / 2;

/// Whether a move takes nothing and promotes nothing.
pub fn is_quiet(board: &Board, mv: Move) -> bool {
    let us = board.side_to_move();
    // A pawn that leaves its file takes something, if only en passant.
    let is_pawn_capture = board.pieces(Piece::Pawn).has(mv.from) && mv.from.file() != mv.to.file();
    !(board.colors(!us).has(mv.to) || is_pawn_capture || mv.promotion.is_some())
}

/// The most valuable victim or promotion first, and then the least valuable attacker.
pub fn tactical_rank(board: &Board, mv: Move) -> i32 {
    8 * gain(board, mv) - board.piece_on(mv.from).map_or(0, |piece| piece as i32)
}

/// Ranks the moves of one position by what can be seen without a search.
pub struct Ranking<'a> {
    board: &'a Board,
    /// For each piece, the squares on which a cheaper one attacks it.
    unsafe_for: [BitBoard; Piece::NUM],
}

impl<'a> Ranking<'a> {
    pub fn new(board: &'a Board) -> Self {
        let [pawns, knights, bishops, rooks, ..] = Attacks::new(board, !board.side_to_move()).by;
        let (none, minors) = (BitBoard::EMPTY, pawns | knights | bishops);
        let unsafe_for = [none, pawns, pawns, minors, minors | rooks, none];
        Self { board, unsafe_for }
    }

    /// Higher is earlier. `learnt` adds what the search knows about the move.
    #[inline]
    pub fn rank(&self, piece: Piece, mv: Move, learnt: impl FnOnce() -> i32) -> i32 {
        let board = self.board;
        if !is_quiet(board, mv) {
            let is_sound = mv.promotion.is_none_or(|piece| piece == Piece::Queen)
                && wins_at_least(board, mv, 0);
            let rank = tactical_rank(board, mv) + learnt() / 8;
            return rank + if is_sound { TACTICAL } else { -TACTICAL };
        }
        let attacked = self.unsafe_for[piece as usize];
        let escape = i32::from(attacked.has(mv.from)) - i32::from(attacked.has(mv.to));
        16 * escape * piece_value(piece) + learnt()
    }
}

/// The legal moves in an order that depends on the position alone.
pub fn ordered_moves(board: &Board) -> Vec<Move> {
    let (ranking, mut moves) = (Ranking::new(board), legal_moves(board));
    moves.sort_by_cached_key(|&mv| {
        let piece = board.piece_on(mv.from).unwrap_or(Piece::Pawn);
        Reverse(ranking.rank(piece, mv, || 0))
    });
    moves
}

/// Removes the move of the highest rank. Most nodes need few moves, so this beats sorting.
pub fn take_best(moves: &mut Vec<(Move, i32)>) -> Option<Move> {
    let (index, _) = moves
        .iter()
        .enumerate()
        .min_by_key(|(_, (_, rank))| Reverse(*rank))?;
    Some(moves.swap_remove(index).0)
}
