//! What tuning cannot learn from a sum of terms: drawn material, and mating a bare king.

use cozy_chess::{BitBoard, Board, Color, Piece, Square};

use super::attacks::distance;
use super::piece_value;

/// The scale of a position that is not drawish.
pub const FULL_SCALE: i32 = 16;
/// The files a to d.
const QUEENS_WING: BitBoard = BitBoard(0x0f0f_0f0f_0f0f_0f0f);

fn material(board: &Board, color: Color) -> i32 {
    let value = |&piece| piece_value(piece) * board.colored_pieces(color, piece).len() as i32;
    Piece::ALL[..5].iter().map(value).sum()
}

/// The share of the score that counts, out of [`FULL_SCALE`].
pub fn scale(board: &Board) -> i32 {
    let pawns = board.pieces(Piece::Pawn);
    let pieces = board.occupied() - pawns - board.pieces(Piece::King);
    if pieces.len() > 4 {
        return FULL_SCALE;
    }
    let lead = material(board, Color::White) - material(board, Color::Black);
    let leader = if lead > 0 { Color::White } else { Color::Black };
    let men = board.colors(leader) - board.pieces(Piece::King);
    if pawns.is_disjoint(men) && (lead != 0 || pawns.is_empty()) {
        let only_knights = men.len() == 2 && men.is_subset(board.pieces(Piece::Knight));
        let has_queen = !men.is_disjoint(board.pieces(Piece::Queen));
        if only_knights || lead.abs() <= piece_value(Piece::Bishop) && !has_queen {
            return FULL_SCALE / 8;
        }
    }
    let opposite_bishops = pieces == board.pieces(Piece::Bishop)
        && pieces.len() == 2
        && (pieces & men).len() == 1
        && (pieces & BitBoard::DARK_SQUARES).len() == 1;
    if opposite_bishops {
        FULL_SCALE / 2
    } else if pieces.is_empty() || lead.abs() >= piece_value(Piece::Bishop) {
        FULL_SCALE
    } else {
        // A small lead is hard to win with few pawns, and harder if all are on one wing.
        let one_wing = pawns.is_subset(QUEENS_WING) || pawns.is_disjoint(QUEENS_WING);
        let most_pawns = (pawns & men).len().max((pawns - men).len());
        let scale = 10 + 2 * most_pawns as i32 - 3 * i32::from(one_wing);
        scale.min(FULL_SCALE)
    }
}

/// White's score if one king is bare and the other side has the pieces to mate it. The score leads
/// the bare king to a corner, and the other king after it.
pub fn against_bare_king(board: &Board) -> Option<i32> {
    let loser = Color::ALL
        .into_iter()
        .find(|&color| board.colors(color).len() == 1)?;
    let has = |piece| !board.pieces(piece).is_empty();
    let bishops = board.pieces(Piece::Bishop);
    let [dark, light] =
        [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES].map(|shade| !bishops.is_disjoint(shade));
    let king = board.king(loser);
    let (file, rank) = (king.file() as i32, king.rank() as i32);
    let cornered = if has(Piece::Queen) || has(Piece::Rook) || dark && light {
        ((2 * file - 7).abs() + (2 * rank - 7).abs()) * 10
    } else if has(Piece::Bishop) && has(Piece::Knight) {
        // Only a corner of the bishop's colour will do.
        let king: Square = if dark { king } else { king.flip_file() };
        (king.file() as i32 + king.rank() as i32 - 7).abs() * 50
    } else {
        return None;
    };
    let pawns = board.pieces(Piece::Pawn).into_iter();
    let advance: i32 = pawns
        .map(|pawn| pawn.rank().relative_to(!loser) as i32 * 20)
        .sum();
    let chase = 15 * distance(king, board.king(!loser));
    // The bonus outweighs the tuned terms, so that taking the last man never looks like a loss.
    let score = 1500 + 2 * material(board, !loser) + cornered + advance - chase;
    Some(if loser == Color::Black { score } else { -score })
}
