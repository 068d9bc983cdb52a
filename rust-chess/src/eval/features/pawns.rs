//! The terms of the pawn structure and of passed pawns.

use cozy_chess::{BitBoard, Piece, Rank, Square};

use super::{Side, size};
use crate::eval::attacks::{ahead, all_ahead, beside, distance, of_piece};
use crate::eval::terms::*;

/// The files c to f.
const MIDDLE_FILES: BitBoard = BitBoard(0x3c3c_3c3c_3c3c_3c3c);

impl Side<'_> {
    pub fn pawns(&self, tally: &mut impl Tally) {
        let (pawns, us) = (self.our_pawns, self.us);
        let behind = all_ahead(pawns, !us);
        let files = pawns | behind | all_ahead(pawns, us);
        tally.add(ISOLATED, 0, size(pawns - beside(files)));
        tally.add(DOUBLED, 0, size(pawns & behind));
        for pawn in pawns & self.ours.by[Piece::Pawn as usize] {
            tally.add(SUPPORTED, self.rank(pawn), 1);
        }
        for pawn in pawns & beside(pawns) {
            tally.add(PHALANX, self.rank(pawn), 1);
        }
        let their_attacks = self.theirs.by[Piece::Pawn as usize];
        let supportable = beside(pawns | all_ahead(pawns, us));
        let held_back = ahead(their_attacks, !us) - supportable;
        tally.add(BACKWARD, 0, size(pawns & held_back));
        tally.add(SPACE, 0, size((behind & MIDDLE_FILES) - their_attacks));
        let stopped = all_ahead(self.their_pawns, !us);
        let connected = self.ours.by[Piece::Pawn as usize] | beside(pawns);
        tally.add(EXPOSED, 0, size(pawns - stopped - connected));
        for pawn in pawns - (stopped | beside(stopped) | behind) {
            self.passed_pawn(pawn, tally);
        }
    }

    fn passed_pawn(&self, pawn: Square, tally: &mut impl Tally) {
        let (board, us, rank) = (self.board, self.us, self.rank(pawn));
        let next = Square::new(pawn.file(), Rank::index(rank + 1).relative_to(us));
        tally.add(PASSED, rank, 1);
        tally.add(
            PASSED_FREE,
            rank,
            i32::from(!(board.occupied() | self.theirs.all).has(next)),
        );
        let rear =
            of_piece(Piece::Rook, us, pawn, board.occupied()) & all_ahead(pawn.bitboard(), !us);
        let path = [
            board.occupied().has(next),
            self.ours.all.has(next),
            all_ahead(pawn.bitboard(), us).is_disjoint(board.colors(!us) | self.theirs.all),
            !rear.is_disjoint(board.colored_pieces(us, Piece::Rook)),
        ];
        for (index, holds) in path.into_iter().enumerate() {
            tally.add(
                PASSED_PATH,
                index,
                i32::from(holds) * (rank as i32 - 2).max(0),
            );
        }
        let file = pawn.file() as i32;
        tally.add(PASSED_FILE, 0, file.min(7 - file));
        for (index, color) in [us, !us].into_iter().enumerate() {
            tally.add(
                PASSED_KING,
                index,
                distance(board.king(color), next) * (rank as i32 - 1),
            );
        }
        if board.colors(!us) - self.their_pawns == board.king(!us).bitboard() {
            let goal = Square::new(pawn.file(), Rank::Eighth.relative_to(us));
            let chase = distance(board.king(!us), goal) - i32::from(board.side_to_move() != us);
            tally.add(
                UNSTOPPABLE,
                0,
                i32::from(chase > distance(pawn, goal).min(5)),
            );
        }
    }
}
