//! Counts the terms of one side.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square, get_king_moves};

use super::attacks::{Attacks, OFFICERS, ahead, all_ahead, beside, distance, of_piece};
use super::terms::*;

/// Counts every term for White and for Black.
#[inline]
pub fn count(board: &Board, tallies: &mut [impl Tally; 2]) {
    let [white, black] = tallies;
    let attacks = [
        activity(board, Color::White, white),
        activity(board, Color::Black, black),
    ];
    for (us, tally) in Color::ALL.into_iter().zip(tallies) {
        let side = Side {
            board,
            us,
            ours: &attacks[us as usize],
            theirs: &attacks[!us as usize],
            our_pawns: board.colored_pieces(us, Piece::Pawn),
            their_pawns: board.colored_pieces(!us, Piece::Pawn),
        };
        tally.add(TEMPO, 0, i32::from(us == board.side_to_move()));
        side.placement(tally);
        side.pieces(tally);
        side.pawns(tally);
        side.threats(tally);
        side.king(tally);
    }
}

fn size(squares: BitBoard) -> i32 {
    squares.len() as i32
}

/// Counts mobility and the attack on the other king, and returns the attacks found on the way.
fn activity(board: &Board, us: Color, tally: &mut impl Tally) -> Attacks {
    let guarded = beside(ahead(board.colored_pieces(!us, Piece::Pawn), !us));
    let reachable = !(board.colors(us) | guarded);
    let king = board.king(!us);
    let ring = get_king_moves(king);
    let king_zone = ring | ahead(ring, !us);
    let (mut attackers, mut hits) = (0, 0);
    let attacks = Attacks::visiting(board, us, |officer, square, attacked| {
        let mobility = size(attacked & reachable);
        tally.add(MOBILITY, officer, mobility);
        tally.add(CONFINED, officer, (6 - mobility).max(0));
        tally.add(TROPISM, officer, distance(square, king) - 5);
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
    attacks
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
        for shade in [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES] {
            if !own(Piece::Bishop).is_disjoint(shade) {
                tally.add(BISHOP_PAWNS, 0, size(self.our_pawns & shade));
            }
        }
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

    fn pawns(&self, tally: &mut impl Tally) {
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

    fn threats(&self, tally: &mut impl Tally) {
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
        let safe = !(self.theirs.all | self.board.colors(self.us));
        let (king, occupied) = (self.board.king(!self.us), self.board.occupied());
        let unsafe_steps = self.theirs.by[Piece::Pawn as usize] | (self.theirs.all - self.ours.all);
        let steps = ahead(self.our_pawns, self.us) - occupied - unsafe_steps;
        let pieces = self.board.colors(!self.us) - self.their_pawns;
        tally.add(PAWN_PUSH, 0, size(beside(ahead(steps, self.us)) & pieces));
        let [pawns, knights, bishops, rooks, queens, ring] = self.theirs.by;
        let holes = (ring & self.ours.all) - (pawns | knights | bishops | rooks | queens);
        tally.add(
            KING_HOLES,
            usize::from(has_queen(self.board, self.us)),
            size(holes),
        );
        for (officer, piece) in OFFICERS.into_iter().enumerate() {
            let checks = of_piece(piece, self.us, king, occupied) & self.ours.by[piece as usize];
            tally.add(SAFE_CHECK, officer, i32::from(!checks.is_disjoint(safe)));
        }
    }

    fn king(&self, tally: &mut impl Tally) {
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
                tally.add(term, gap.map_or(4, |gap| gap.clamp(1, 4) - 1), 1);
            }
        }
        if has_queen(self.board, !self.us) {
            let blockers = self.board.colors(self.us) | self.their_pawns;
            let lines = of_piece(Piece::Queen, self.us, king, blockers) - blockers;
            tally.add(KING_EXPOSURE, 0, size(lines));
        }
    }
}
