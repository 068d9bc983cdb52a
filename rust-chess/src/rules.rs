//! What the rules need beyond cozy-chess's move generator: the same position, and a dead one.

use cozy_chess::{BitBoard, Board, Move, Piece, Rank, Square, get_pawn_attacks};

/// The plies without a capture or a pawn move that draw the game.
pub const FIFTY_MOVES: u8 = 100;

/// Every legal move. Castling is the king's move to its rook's square.
pub fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::with_capacity(64);
    board.generate_moves(|group| {
        moves.extend(group);
        false
    });
    moves
}

/// Whether the side to move is neither mated nor stalemated.
pub fn can_move(board: &Board) -> bool {
    board.generate_moves(|_| true)
}

/// Whether the side to move is in check.
pub fn in_check(board: &Board) -> bool {
    !board.checkers().is_empty()
}

/// The position after a legal move.
pub fn after(board: &Board, mv: Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(mv);
    next
}

/// The square that a pawn has just passed over.
pub(crate) fn en_passant_square(board: &Board) -> Option<Square> {
    let rank = Rank::Sixth.relative_to(board.side_to_move());
    board.en_passant().map(|file| Square::new(file, rank))
}

/// The piece that a move takes, if any.
pub fn victim(board: &Board, mv: Move) -> Option<Piece> {
    if board.colors(!board.side_to_move()).has(mv.to) {
        return board.piece_on(mv.to);
    }
    (en_passant_square(board) == Some(mv.to) && board.pieces(Piece::Pawn).has(mv.from))
        .then_some(Piece::Pawn)
}

/// A hash that is equal for positions that count as the same. The right to take en passant makes
/// a difference only if the capture is legal.
pub fn position_key(board: &Board) -> u64 {
    let Some(to) = en_passant_square(board) else {
        return board.hash();
    };
    let us = board.side_to_move();
    let takers = get_pawn_attacks(to, !us) & board.colored_pieces(us, Piece::Pawn);
    let promotion = None;
    let can_take = |from| {
        board.is_legal(Move {
            from,
            to,
            promotion,
        })
    };
    if takers.into_iter().any(can_take) {
        board.hash()
    } else {
        board.hash_without_ep()
    }
}

/// Whether no series of moves can mate: there is one knight at most, or only bishops of one colour.
pub fn has_insufficient_material(board: &Board) -> bool {
    let men = board.occupied() ^ board.pieces(Piece::King);
    let bishops = board.pieces(Piece::Bishop);
    men.is_subset(bishops & BitBoard::DARK_SQUARES)
        || men.is_subset(bishops & BitBoard::LIGHT_SQUARES)
        || men == board.pieces(Piece::Knight) && men.len() == 1
}

/// Counts the series of `depth` legal moves, for comparison with the published counts.
pub fn perft(board: &Board, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut count = 0;
    board.generate_moves(|group| {
        count += match depth {
            1 => group.len() as u64,
            _ => (group
                .into_iter()
                .map(|mv| perft(&after(board, mv), depth - 1)))
            .sum(),
        };
        false
    });
    count
}
