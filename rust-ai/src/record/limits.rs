//! The limits of a record, within which its reader's time and memory stay in bounds.

use super::problem::Problem;

/// Of an SGF or RenjuNet file, whose games are read one at a time.
pub const MAX_COLLECTION_BYTES: usize = 400 << 20;
/// Of any other file, and of one game.
pub const MAX_BYTES: usize = 64 << 20;
pub(super) const MAX_GAMES: usize = 1_000_000;
/// Of one game, with its variations.
pub(super) const MAX_MOVES: usize = 2_000_000;
/// Of one game: its labels, marks and other properties, or its lines of text.
pub(super) const MAX_PARTS: usize = 4_000_000;
const MAX_NESTING: usize = 200_000;

pub(super) fn ensure_size(bytes: usize, limit: usize) -> Result<(), Problem> {
    let limit_mb = limit >> 20;
    (bytes <= limit)
        .then_some(())
        .ok_or(Problem::TooLarge { limit: limit_mb })
}

pub(super) fn ensure_parts(count: usize) -> Result<(), Problem> {
    (count <= MAX_PARTS)
        .then_some(())
        .ok_or(Problem::TooManyParts { limit: MAX_PARTS })
}

/// Remembers where a variation began.
pub(super) fn nest<T>(stack: &mut Vec<T>, place: T) -> Result<(), Problem> {
    stack.push(place);
    (stack.len() <= MAX_NESTING)
        .then_some(())
        .ok_or(Problem::TooDeep { limit: MAX_NESTING })
}
