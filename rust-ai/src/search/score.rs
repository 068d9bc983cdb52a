//! Scores: evaluations near zero, proven results near [`WIN`].
//!
//! The search keeps one promise: a lower bound that is a win, or an upper bound that is a loss,
//! holds against every move. Selectivity may hide a proof, but never makes one.

use crate::eval::MAX_VALUE;

/// A win in `n` plies scores `WIN - n`, and a loss the negative of that.
pub(crate) const WIN: i32 = 30_000;
/// Scores further from zero than this are proven.
pub(crate) const PROVEN: i32 = 29_000;
pub(crate) const INFINITY: i32 = WIN + 1;
/// Every sensible move loses, but a far-fetched one has not been ruled out.
pub(crate) const ALL_BUT_LOST: i32 = -MAX_VALUE - 1;

/// The score, seen `ply` plies from the root, of a win in `plies` more, or a loss if negative.
pub(crate) const fn result_in(plies: i32, ply: usize) -> i32 {
    plies.signum() * (WIN - ply as i32) - plies
}

pub(crate) const fn is_win(score: i32) -> bool {
    score > PROVEN
}

pub(crate) const fn is_loss(score: i32) -> bool {
    score < -PROVEN
}

pub(crate) const fn is_proven(score: i32) -> bool {
    score.abs() > PROVEN
}

/// The plies within which a proven `score` wins, or loses if negative. `None` for an estimate.
pub const fn win_in(score: i32) -> Option<i32> {
    if is_proven(score) {
        Some(score.signum() * WIN - score)
    } else {
        None
    }
}

/// The same result counted from `plies` further down the line, or further up if negative.
pub(crate) const fn shifted(score: i32, plies: i32) -> i32 {
    if is_proven(score) {
        score + score.signum() * plies
    } else {
        score
    }
}
