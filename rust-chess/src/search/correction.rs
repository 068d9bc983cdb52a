//! Correction history: how far the search has found the evaluation to be out in similar positions.

use cozy_chess::{Board, Color, Piece};

use super::history;
use crate::eval::MAX_EVALUATION;

const INDEX_BITS: u32 = 13;
/// Each count stays within this of zero.
const LIMIT: i32 = 1024;
/// The counts that make a centipawn.
const GRAIN: i32 = 24;

/// A count for each pawn structure, and for each placing of one side's pieces.
pub struct Correction(Vec<i16>);

impl Correction {
    pub fn new() -> Self {
        Self(vec![0; 6 << INDEX_BITS])
    }

    /// The corrected evaluation. It fades as the fifty moves run out, so that progress is sought.
    pub fn apply(&self, board: &Board, evaluation: i32) -> i32 {
        let [pawns, white, black] = indices(board).map(|index| i32::from(self.0[index]));
        let faded = evaluation * (256 - i32::from(board.halfmove_clock())) / 256;
        (faded + (2 * pawns + white + black) / GRAIN).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Learns that a search to `depth` scored `error` above the corrected evaluation.
    pub fn update(&mut self, board: &Board, error: i32, depth: i32) {
        let bonus = (error * depth / 8).clamp(-LIMIT / 4, LIMIT / 4);
        for index in indices(board) {
            history::add(&mut self.0[index], bonus, LIMIT);
        }
    }
}

fn indices(board: &Board) -> [usize; 3] {
    let pawns = board.pieces(Piece::Pawn);
    let [white, black] = Color::ALL.map(|color| board.colors(color));
    let structure = (white & pawns).0 ^ (black & pawns).0.rotate_left(29);
    let keys = [structure, (white - pawns).0, (black - pawns).0];
    std::array::from_fn(|table| {
        // The multiplier is 2^64 over the golden ratio. It spreads only low bits, hence the fold.
        let hash = (keys[table] ^ keys[table] >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (2 * table + board.side_to_move() as usize) << INDEX_BITS
            | (hash >> (64 - INDEX_BITS)) as usize
    })
}
