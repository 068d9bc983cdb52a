//! The squares that pieces attack.

use cozy_chess::{
    BitBoard, Board, Color, File, Piece, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_rook_moves,
};

/// The pieces that have mobility terms, from the least valuable.
pub const OFFICERS: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];

/// What one piece attacks.
#[inline]
pub fn of_piece(piece: Piece, color: Color, square: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(square, color),
        Piece::Knight => get_knight_moves(square),
        Piece::Bishop => get_bishop_moves(square, occupied),
        Piece::Rook => get_rook_moves(square, occupied),
        Piece::Queen => get_bishop_moves(square, occupied) | get_rook_moves(square, occupied),
        Piece::King => get_king_moves(square),
    }
}

/// The squares one rank ahead, as `color` moves.
pub fn ahead(squares: BitBoard, color: Color) -> BitBoard {
    BitBoard(match color {
        Color::White => squares.0 << 8,
        Color::Black => squares.0 >> 8,
    })
}

/// The squares any number of ranks ahead.
pub fn all_ahead(squares: BitBoard, color: Color) -> BitBoard {
    let spread = |bits: u64, shift: u32| match color {
        Color::White => bits | bits << shift,
        Color::Black => bits | bits >> shift,
    };
    BitBoard(
        [8, 16, 32]
            .into_iter()
            .fold(ahead(squares, color).0, spread),
    )
}

/// The squares one file to either side.
pub fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1)
}

/// The king's moves from one square to another.
pub fn distance(from: Square, to: Square) -> i32 {
    let files = from.file() as i32 - to.file() as i32;
    files
        .abs()
        .max((from.rank() as i32 - to.rank() as i32).abs())
}

/// What one side attacks.
#[derive(Clone, Copy)]
pub struct Attacks {
    /// By the kind of attacker.
    pub by: [BitBoard; Piece::NUM],
    pub all: BitBoard,
    /// By two men or more, of which one at most is a pawn.
    pub twice: BitBoard,
}

impl Attacks {
    pub fn new(board: &Board, color: Color) -> Self {
        Self::visiting(board, color, |_, _, _| {})
    }

    /// Also shows `visit` what each of the [`OFFICERS`] attacks, with its index among them and its square.
    #[inline]
    pub fn visiting(
        board: &Board,
        color: Color,
        mut visit: impl FnMut(usize, Square, BitBoard),
    ) -> Self {
        let mut by = [BitBoard::EMPTY; Piece::NUM];
        by[Piece::Pawn as usize] = beside(ahead(board.colored_pieces(color, Piece::Pawn), color));
        by[Piece::King as usize] = get_king_moves(board.king(color));
        let (pawns, king) = (by[Piece::Pawn as usize], by[Piece::King as usize]);
        let (mut all, mut twice) = (pawns | king, pawns & king);
        for (index, piece) in OFFICERS.into_iter().enumerate() {
            for square in board.colored_pieces(color, piece) {
                let attacked = of_piece(piece, color, square, board.occupied());
                by[piece as usize] |= attacked;
                (all, twice) = (all | attacked, twice | all & attacked);
                visit(index, square, attacked);
            }
        }
        Self { by, all, twice }
    }
}
