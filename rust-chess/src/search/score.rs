//! Scores: centipawns for the side to move, or a mate and its distance.

/// The deepest ply of a search.
pub const MAX_PLY: usize = 100;
/// The score of giving mate now. A mate that is further off scores one less for each ply.
pub const MATE: i32 = 30_000;
pub const INFINITY: i32 = MATE + 1;
pub const DRAW: i32 = 0;

pub fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

/// A mate from the table may lie beyond [`MAX_PLY`], so the range is wider than that.
pub fn is_mate(score: i32) -> bool {
    score.abs() >= MATE - 1000
}

/// The moves until the side to move mates, or is mated if negative.
pub fn mate_in(score: i32) -> Option<i32> {
    is_mate(score).then(|| (MATE - score.abs() + 1) / 2 * score.signum())
}

/// Adds `offset` to any score but a mate.
pub fn shifted(score: i32, offset: i32) -> i32 {
    if is_mate(score) {
        score
    } else {
        score + offset
    }
}
