//! Static exchange evaluation: what a move wins if both sides then capture on its square.

use cozy_chess::{BitBoard, Board, Color, Move, Piece, Square};

use crate::eval::attacks::of_piece;
use crate::eval::piece_value;
use crate::rules::victim;

/// The material that a move wins at once.
pub fn gain(board: &Board, mv: Move) -> i32 {
    let promotion = mv
        .promotion
        .map_or(0, |piece| piece_value(piece) - piece_value(Piece::Pawn));
    victim(board, mv).map_or(0, piece_value) + promotion
}

/// Whether the exchange that `mv` starts wins `threshold` or more. Pins are not considered.
pub fn wins_at_least(board: &Board, mv: Move, threshold: i32) -> bool {
    let us = board.side_to_move();
    let mut balance = gain(board, mv) - threshold;
    let mut exposed = mv
        .promotion
        .or(board.piece_on(mv.from))
        .map_or(0, piece_value);
    let mut occupied = board.occupied() - mv.from.bitboard();
    let mut side = !us;
    loop {
        // A side that is content stops. One that capturing would not content has lost.
        let is_content = |balance: i32| (balance >= 0) == (side == us);
        let captured = balance + if side == us { exposed } else { -exposed };
        if is_content(balance) || !is_content(captured) {
            return balance >= 0;
        }
        let Some((piece, from)) = cheapest_attacker(board, side, mv.to, occupied) else {
            return balance >= 0;
        };
        occupied ^= from.bitboard();
        if piece == Piece::King && cheapest_attacker(board, !side, mv.to, occupied).is_some() {
            return balance >= 0;
        }
        (balance, exposed, side) = (captured, piece_value(piece), !side);
    }
}

fn cheapest_attacker(
    board: &Board,
    side: Color,
    target: Square,
    occupied: BitBoard,
) -> Option<(Piece, Square)> {
    let men = board.colors(side) & occupied;
    Piece::ALL.into_iter().find_map(|piece| {
        let attackers = of_piece(piece, !side, target, occupied) & board.pieces(piece) & men;
        Some((piece, attackers.next_square()?))
    })
}
