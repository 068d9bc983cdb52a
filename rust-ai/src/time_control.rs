//! How much of a game clock one move may take. The page and the command line both ask here.

/// A game clock is spread as if this many of the player's moves were always still to come.
const MOVES_TO_GO: u64 = 20;
/// Never planned for, so that the last moves of a long game can still be sent.
pub const RESERVE_MS: u64 = 150;

/// The time for one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MoveTime {
    /// What a usual move takes. It is never more than `limit_ms`.
    pub target_ms: u64,
    /// What a difficult move may take.
    pub limit_ms: u64,
}

impl MoveTime {
    /// For a player who has `left_ms` on the clock, and gains `increment_ms` after each move.
    pub fn new(left_ms: u64, increment_ms: u64) -> Self {
        let spendable_ms = left_ms.saturating_sub(RESERVE_MS);
        // The increment comes only after the move, so half of what is there stays in any case.
        let limit_ms = (spendable_ms / 6)
            .saturating_add(increment_ms)
            .min(spendable_ms / 2);
        Self {
            target_ms: even_share_ms(spendable_ms, increment_ms).min(limit_ms),
            limit_ms,
        }
    }
}

/// One move's share of `clock_ms`, before any reserve or limit.
pub fn even_share_ms(clock_ms: u64, increment_ms: u64) -> u64 {
    (clock_ms / MOVES_TO_GO).saturating_add(increment_ms)
}
