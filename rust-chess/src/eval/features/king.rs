//! The terms of the attack on the other king, and of the own king's shelter.

use cozy_chess::{BitBoard, Color, File, Piece, Rank};

use super::{Side, has_queen, size};
use crate::eval::attacks::{OFFICERS, all_ahead, beside, of_piece};
use crate::eval::terms::*;

/// Greater danger is so rare that its weight could not be learned.
const MAX_DANGER: i32 = 30;

impl Side<'_> {
    /// `hits` is the number of attacks on squares near that king.
    pub fn attack_on_king(&self, hits: i32, tally: &mut impl Tally) {
        let (board, us) = (self.board, self.us);
        let (king, queen) = (board.king(!us), usize::from(has_queen(board, us)));
        let [pawns, knights, bishops, rooks, queens, ring] = self.theirs.by;
        let holes = (ring & self.ours.all) - (pawns | knights | bishops | rooks | queens);
        tally.add(KING_HOLES, queen, size(holes));

        let weak = (ring | queens) - self.theirs.twice;
        let safe = !self.theirs.all | (weak & self.ours.twice);
        let (mut danger, mut all_checks) = (hits + 2 * size(holes), BitBoard::EMPTY);
        for (officer, piece) in OFFICERS.into_iter().enumerate() {
            let posts = of_piece(piece, us, king, board.occupied()) - board.colors(us);
            let checks = posts & self.ours.by[piece as usize];
            let is_safe = i32::from(!checks.is_disjoint(safe));
            tally.add(SAFE_CHECK, officer, is_safe);
            (danger, all_checks) = (danger + 4 * is_safe, all_checks | checks);
        }
        tally.add(UNSAFE_CHECK, 0, size(all_checks - safe));
        tally.add(KING_DANGER, queen, danger.min(MAX_DANGER).pow(2) / 16);

        let file = File::index((king.file() as usize).clamp(1, 6)).bitboard();
        let wing = (file | beside(file)) & all_ahead(Rank::Third.relative_to(us).bitboard(), us);
        tally.add(
            KING_WING,
            0,
            size(wing & self.ours.all) + size(wing & self.ours.twice),
        );
        tally.add(KING_WING, 1, size(wing & self.theirs.twice));
    }

    pub fn shelter(&self, tally: &mut impl Tally) {
        let king = self.board.king(self.us);
        let rank = king.rank().bitboard();
        let front = rank | all_ahead(rank, self.us);
        let middle = (king.file() as usize).clamp(1, 6);
        for (term, pawns) in [(SHELTER, self.our_pawns), (STORM, self.their_pawns)] {
            let pawns = match self.us {
                Color::White => pawns & front,
                Color::Black => (pawns & front).flip_ranks(),
            };
            for file in &File::ALL[middle - 1..=middle + 1] {
                let nearest = (pawns & file.bitboard()).next_square();
                let gap = nearest.map(|pawn| pawn.rank() as usize - self.rank(king));
                let index = gap.map_or(4, |gap| gap.clamp(1, 4) - 1);
                tally.add(term, index, 1);
                if term.start == SHELTER.start && *file == king.file() {
                    tally.add(SHELTER_FRONT, index, 1);
                }
            }
        }
        if has_queen(self.board, !self.us) {
            let blockers = self.board.colors(self.us) | self.their_pawns;
            let lines = of_piece(Piece::Queen, self.us, king, blockers) - blockers;
            tally.add(KING_EXPOSURE, 0, size(lines));
        }
    }
}
