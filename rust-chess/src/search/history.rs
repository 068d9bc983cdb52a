//! Which moves have caused cutoffs.

use cozy_chess::{Board, Move, Piece};

const KINDS: usize = 2 * 6 * 64;
/// Each count stays within this of zero.
const LIMIT: i32 = 8192;

/// A move as its side, its piece and the square that it goes to.
#[derive(Clone, Copy)]
pub struct Kind(usize);

impl Kind {
    pub fn new(board: &Board, mv: Move) -> Self {
        Self::of_piece(board, board.piece_on(mv.from).unwrap_or(Piece::Pawn), mv)
    }

    /// The same, for a caller that knows the piece.
    pub fn of_piece(board: &Board, piece: Piece, mv: Move) -> Self {
        Self((board.side_to_move() as usize * 6 + piece as usize) * 64 + mv.to as usize)
    }
}

/// The two moves that led to a position.
pub type Context = [Option<Kind>; 2];

/// Counts for each move by its squares, and as the sequel to each earlier move. Captures and
/// promotions are counted apart, by their victim.
pub struct History {
    by_squares: Vec<i16>,
    sequels: Vec<i16>,
    captures: Vec<i16>,
}

impl History {
    pub fn new() -> Self {
        Self {
            by_squares: vec![0; 2 * 64 * 64],
            sequels: vec![0; KINDS * KINDS],
            captures: vec![0; KINDS * Piece::NUM],
        }
    }

    #[inline]
    pub fn score(&self, board: &Board, context: Context, mv: Move, kind: Kind) -> i32 {
        let sequels = sequel_indices(context, kind).map(|index| i32::from(self.sequels[index]));
        i32::from(self.by_squares[squares_index(board, mv)]) + sequels.sum::<i32>()
    }

    /// Rewards a move, or punishes it if `bonus` is negative. Old counts fade as new ones come.
    pub fn update(&mut self, board: &Board, context: Context, mv: Move, bonus: i32) {
        add(&mut self.by_squares[squares_index(board, mv)], bonus, LIMIT);
        for index in sequel_indices(context, Kind::new(board, mv)) {
            add(&mut self.sequels[index], bonus, LIMIT);
        }
    }

    pub fn capture_score(&self, board: &Board, mv: Move) -> i32 {
        self.captures[capture_index(board, mv)].into()
    }

    pub fn update_capture(&mut self, board: &Board, mv: Move, bonus: i32) {
        add(&mut self.captures[capture_index(board, mv)], bonus, LIMIT);
    }
}

/// Adds `bonus`, less a share that keeps the count within `limit` of zero.
pub fn add(count: &mut i16, bonus: i32, limit: i32) {
    *count += (bonus - i32::from(*count) * bonus.abs() / limit) as i16;
}

fn capture_index(board: &Board, mv: Move) -> usize {
    Kind::new(board, mv).0 * Piece::NUM + board.piece_on(mv.to).unwrap_or(Piece::Pawn) as usize
}

fn squares_index(board: &Board, mv: Move) -> usize {
    (board.side_to_move() as usize * 64 + mv.from as usize) * 64 + mv.to as usize
}

fn sequel_indices(context: Context, kind: Kind) -> impl Iterator<Item = usize> {
    context
        .into_iter()
        .flatten()
        .map(move |earlier| earlier.0 * KINDS + kind.0)
}
