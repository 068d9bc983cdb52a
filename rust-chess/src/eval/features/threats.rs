//! The terms of attacks on men other than the king.

use cozy_chess::{Piece, get_between_rays, get_bishop_rays, get_rook_rays};

use super::{Side, size};
use crate::eval::attacks::{OFFICERS, ahead, beside, of_piece};
use crate::eval::terms::*;

impl Side<'_> {
    pub fn threats(&self, tally: &mut impl Tally) {
        let targets = self.board.colors(!self.us) & self.ours.all;
        for (victim, &piece) in Piece::ALL[..5].iter().enumerate() {
            for square in targets & self.board.pieces(piece) {
                for (attacker, attacked) in self.ours.by.iter().enumerate() {
                    tally.add(
                        THREAT,
                        attacker * 5 + victim,
                        i32::from(attacked.has(square)),
                    );
                }
                tally.add(HANGING, victim, i32::from(!self.theirs.all.has(square)));
            }
        }
        let their_pawn_attacks = self.theirs.by[Piece::Pawn as usize];
        let outnumbered = (targets & self.ours.twice) - self.theirs.twice - their_pawn_attacks;
        tally.add(OUTNUMBERED, 0, size(outnumbered));
        let held = their_pawn_attacks | (self.theirs.twice - self.ours.twice);
        tally.add(CONTESTED, 0, size((self.ours.all & self.theirs.all) - held));

        let occupied = self.board.occupied();
        let unsafe_steps = their_pawn_attacks | (self.theirs.all - self.ours.all);
        let steps = ahead(self.our_pawns, self.us) - occupied - unsafe_steps;
        let pieces = self.board.colors(!self.us) - self.their_pawns;
        tally.add(PAWN_PUSH, 0, size(beside(ahead(steps, self.us)) & pieces));

        if let Some(queen) = self
            .board
            .colored_pieces(!self.us, Piece::Queen)
            .next_square()
        {
            let safe = (self.ours.twice | !self.theirs.all) - held - self.board.colors(self.us);
            for (officer, &piece) in OFFICERS[..3].iter().enumerate() {
                let posts =
                    of_piece(piece, self.us, queen, occupied) & self.ours.by[piece as usize];
                tally.add(QUEEN_HUNT, officer, i32::from(!posts.is_disjoint(safe)));
            }
        }
        self.pins(tally);
    }

    fn pins(&self, tally: &mut impl Tally) {
        let (board, king) = (self.board, self.board.king(!self.us));
        let with_queens = |piece| board.pieces(piece) | board.pieces(Piece::Queen);
        let sliders = (get_bishop_rays(king) & with_queens(Piece::Bishop))
            | (get_rook_rays(king) & with_queens(Piece::Rook));
        for slider in sliders & board.colors(self.us) {
            let between = get_between_rays(slider, king) & board.occupied();
            if between.len() == 1 && between.is_subset(board.colors(!self.us)) {
                tally.add(
                    PINNED,
                    usize::from(between.is_disjoint(self.their_pawns)),
                    1,
                );
            }
        }
    }
}
