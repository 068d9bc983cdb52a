//! Counts the terms of one side.

mod king;
mod pawns;
mod threats;

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square, get_king_moves};

use super::attacks::{Attacks, ahead, all_ahead, beside, distance};
use super::terms::*;

/// Counts every term for White and for Black.
#[inline]
pub fn count(board: &Board, tallies: &mut [impl Tally; 2]) {
    let [white, black] = tallies;
    let activities = [
        activity(board, Color::White, white),
        activity(board, Color::Black, black),
    ];
    for (us, tally) in Color::ALL.into_iter().zip(tallies) {
        let side = Side {
            board,
            us,
            ours: &activities[us as usize].0,
            theirs: &activities[!us as usize].0,
            our_pawns: board.colored_pieces(us, Piece::Pawn),
            their_pawns: board.colored_pieces(!us, Piece::Pawn),
        };
        tally.add(TEMPO, 0, i32::from(us == board.side_to_move()));
        side.placement(tally);
        side.pieces(tally);
        side.pawns(tally);
        side.threats(tally);
        side.attack_on_king(activities[us as usize].1, tally);
        side.shelter(tally);
    }
}

fn size(squares: BitBoard) -> i32 {
    squares.len() as i32
}

/// Counts mobility and the attack on the other king, and returns the attacks found on the way,
/// with the number of those near that king.
fn activity(board: &Board, us: Color, tally: &mut impl Tally) -> (Attacks, i32) {
    let guarded = beside(ahead(board.colored_pieces(!us, Piece::Pawn), !us));
    let reachable = !(board.colors(us) | guarded);
    let king = board.king(!us);
    let ring = get_king_moves(king);
    let king_zone = ring | ahead(ring, !us);
    let (home, pawns) = (board.king(us), size(board.colored_pieces(us, Piece::Pawn)));
    let (mut attackers, mut hits) = (0, 0);
    let attacks = Attacks::visiting(board, us, |officer, square, attacked| {
        let mobility = size(attacked & reachable);
        tally.add(MOBILITY, officer, mobility);
        tally.add(CONFINED, officer, (6 - mobility).max(0));
        tally.add(TROPISM, officer, distance(square, king) - 5);
        tally.add(GUARD, officer, distance(square, home) - 3);
        tally.add(WITH_PAWNS, officer, pawns - 5);
        if mobility < 4 {
            tally.add(CRAMPED, officer * 4 + mobility as usize, 1);
        }
        if !attacked.is_disjoint(king_zone) {
            let squares = size(attacked & king_zone);
            (attackers, hits) = (attackers + 1, hits + squares);
            tally.add(KING_ATTACK, officer, squares);
        }
    });
    tally.add(
        KING_PRESSURE,
        usize::from(has_queen(board, us)),
        hits * (attackers - 1),
    );
    (attacks, hits)
}

fn has_queen(board: &Board, color: Color) -> bool {
    !board.colored_pieces(color, Piece::Queen).is_empty()
}

struct Side<'a> {
    board: &'a Board,
    us: Color,
    ours: &'a Attacks,
    theirs: &'a Attacks,
    our_pawns: BitBoard,
    their_pawns: BitBoard,
}

impl Side<'_> {
    fn rank(&self, square: Square) -> usize {
        square.rank().relative_to(self.us) as usize
    }

    fn placement(&self, tally: &mut impl Tally) {
        let mirror = 7 * usize::from(self.board.king(self.us).file() < File::E);
        let turn = mirror ^ Square::A1.relative_to(self.us) as usize;
        for piece in Piece::ALL {
            for square in self.board.colored_pieces(self.us, piece) {
                tally.place(piece, Square::index(square as usize ^ turn));
            }
        }
    }

    fn pieces(&self, tally: &mut impl Tally) {
        let own = |piece| self.board.colored_pieces(self.us, piece);
        tally.add(BISHOP_PAIR, 0, i32::from(own(Piece::Bishop).len() > 1));
        let blocked = self.our_pawns & ahead(self.board.occupied(), !self.us);
        for shade in [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES] {
            if !own(Piece::Bishop).is_disjoint(shade) {
                tally.add(BISHOP_PAWNS, 0, size(self.our_pawns & shade));
                tally.add(BISHOP_BLOCKED, 0, size(blocked & shade));
            }
        }
        let behind_pawns = ahead(self.our_pawns | self.their_pawns, !self.us);
        let minors = own(Piece::Knight) | own(Piece::Bishop);
        tally.add(SHIELDED, 0, size(minors & behind_pawns));
        let contested = beside(all_ahead(self.their_pawns, !self.us));
        let forward = all_ahead(Rank::Third.relative_to(self.us).bitboard(), self.us);
        let outposts = (self.ours.by[Piece::Pawn as usize] & forward) - contested;
        tally.add(OUTPOST, 0, size(own(Piece::Knight) & outposts));
        tally.add(OUTPOST, 1, size(own(Piece::Bishop) & outposts));
        for rook in own(Piece::Rook) {
            let file = rook.file().bitboard();
            if self.our_pawns.is_disjoint(file) {
                tally.add(
                    ROOK_FILE,
                    usize::from(self.their_pawns.is_disjoint(file)),
                    1,
                );
            }
        }
    }
}
