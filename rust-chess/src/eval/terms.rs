//! The evaluation's terms. Each is a run of weights, and a position is a count for each weight.

use cozy_chess::{Piece, Square};

/// A named run of weights.
#[derive(Debug, Clone, Copy)]
pub struct Term {
    /// Its name in a file of weights.
    pub name: &'static str,
    /// The index of its first weight.
    pub start: usize,
    /// How many weights it has.
    pub len: usize,
}

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $len:expr,)*) => {
        terms!(@from 0; $($(#[$doc])* $name: $len,)*);
        /// Every term, in the order of the weights.
        pub const TERMS: &[Term] = &[$($name),*];
        /// How many weights there are.
        pub const WEIGHT_COUNT: usize = 0 $(+ $len)*;
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident: $len:expr, $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: Term = Term { name: stringify!($name), start: $start, len: $len };
        terms!(@from $name.start + $name.len; $($rest)*);
    };
    (@from $start:expr;) => {};
}

// Pieces are in the order pawn, knight, bishop, rook, queen, king. Ranks count from the own side.
terms! {
    /// By piece.
    MATERIAL: 5,
    /// For the side to move.
    TEMPO: 1,
    /// By piece, for each step from the centre. The piece-square table is the sum of this term and
    /// the next three, so that a square that is seldom visited learns from those around it.
    OFF_CENTRE: 6,
    /// By piece and rank.
    PIECE_RANK: 6 * 8,
    /// By piece and file, counted from the wing that the own king is not on.
    PIECE_FILE: 6 * 8,
    /// By piece and square, alike on both wings.
    PIECE_SQUARE: 6 * 32,
    /// For each square that a knight, bishop, rook or queen can go to out of the pawns' reach.
    MOBILITY: 4,
    /// By those pieces, and their count of such squares if it is under four.
    CRAMPED: 4 * 4,
    /// By those pieces, for each square by which that count is under six.
    CONFINED: 4,
    /// By those pieces, for each step from the other king.
    TROPISM: 4,
    /// By those pieces, for each step from the own king.
    GUARD: 4,
    /// By those pieces, for each own pawn more than five.
    WITH_PAWNS: 4,
    /// For two bishops.
    BISHOP_PAIR: 1,
    /// For each own pawn on a bishop's colour.
    BISHOP_PAWNS: 1,
    /// For each such pawn that cannot advance.
    BISHOP_BLOCKED: 1,
    /// For a knight or a bishop just behind a pawn.
    SHIELDED: 1,
    /// For each safe square behind the pawns on the four middle files.
    SPACE: 1,
    /// For a knight or a bishop that a pawn guards and none can drive away.
    OUTPOST: 2,
    /// For a rook on a half-open file, or an open one.
    ROOK_FILE: 2,
    /// For a pawn with none of its own on the next files.
    ISOLATED: 1,
    /// For a pawn behind another of its own.
    DOUBLED: 1,
    /// For a pawn that none can come to guard, and whose next square a pawn attacks.
    BACKWARD: 1,
    /// For a pawn on a half-open file that no pawn guards or stands beside.
    EXPOSED: 1,
    /// By rank, for a pawn that a pawn guards.
    SUPPORTED: 8,
    /// By rank, for a pawn beside another.
    PHALANX: 8,
    /// By rank, for a passed pawn.
    PASSED: 8,
    /// By rank, if its next square is empty and not attacked.
    PASSED_FREE: 8,
    /// For the distance of the own king, and of the other, from that square, times the pawn's advance.
    PASSED_KING: 2,
    /// For each rank past its third: if its next square is taken, if that is defended, if its whole
    /// path is free, and if an own rook is behind it.
    PASSED_PATH: 4,
    /// For each file between it and the edge.
    PASSED_FILE: 1,
    /// For a passed pawn that a lone king cannot catch.
    UNSTOPPABLE: 1,
    /// By attacker and victim.
    THREAT: 6 * 5,
    /// For each piece that a pawn could attack by a safe step.
    PAWN_PUSH: 1,
    /// By piece, for one that is attacked and not defended.
    HANGING: 5,
    /// For each man that is attacked more often than defended, as far as two, and guarded by no pawn.
    OUTNUMBERED: 1,
    /// For a pawn, or a piece, that is pinned to its king.
    PINNED: 2,
    /// For each square that the other side attacks but does not hold.
    CONTESTED: 1,
    /// For a safe square from which a knight, bishop or rook could attack the queen.
    QUEEN_HUNT: 3,
    /// For each attack of a knight, bishop, rook or queen near the other king.
    KING_ATTACK: 4,
    /// For each such attack times the other attackers, without the queen on the board and with it.
    KING_PRESSURE: 2,
    /// For each attacked square next to the other king that it alone defends, likewise.
    KING_HOLES: 2,
    /// By those pieces, for a check from a square that is not defended.
    SAFE_CHECK: 4,
    /// For each check from any other square.
    UNSAFE_CHECK: 1,
    /// For the square of those attacks, holes and checks together, without the queen and with it.
    KING_DANGER: 2,
    /// For each square on the other king's wing and half that is attacked, and that is defended.
    KING_WING: 2,
    /// For each file at the king, by how far ahead its nearest pawn is; the last is for none.
    SHELTER: 5,
    /// The same again for the king's own file.
    SHELTER_FRONT: 5,
    /// The same for the other side's pawns.
    STORM: 5,
    /// For each square from which a queen could check the king.
    KING_EXPOSURE: 1,
}

/// Receives the terms of one side.
pub trait Tally {
    /// Counts `count` times the weight at `index` within `term`.
    fn add(&mut self, term: Term, index: usize, count: i32);

    /// Counts a piece, on a board that is turned so that its king starts on the first rank and
    /// stands on the king's wing.
    fn place(&mut self, piece: Piece, square: Square) {
        let (index, rank, file) = (
            piece as usize,
            square.rank() as usize,
            square.file() as usize,
        );
        let [inward_rank, inward_file] = [rank, file].map(|line| line.min(7 - line));
        if piece != Piece::King {
            self.add(MATERIAL, index, 1);
        }
        self.add(OFF_CENTRE, index, 3 - (inward_rank + inward_file) as i32);
        self.add(PIECE_RANK, index * 8 + rank, 1);
        self.add(PIECE_FILE, index * 8 + file, 1);
        self.add(PIECE_SQUARE, index * 32 + rank * 4 + inward_file, 1);
    }
}
