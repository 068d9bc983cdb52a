//! The choice among the reports of threads, or workers, that search one position with one table.

use std::cmp::Reverse;

use super::Report;
use super::score::is_win;
use crate::board::Point;

/// The part of a report that the choice rests on. `Move` is any way to name a move.
#[derive(Debug, Clone, Copy)]
pub struct Summary<'a, Move> {
    pub best: Move,
    pub score: i32,
    pub depth: u32,
    /// The moves that are not known to lose, and `best` in any case.
    pub root_moves: &'a [Move],
    pub settled: bool,
}

impl<'a> From<&'a Report> for Summary<'a, Point> {
    fn from(report: &'a Report) -> Self {
        Self {
            best: report.best,
            score: report.score,
            depth: report.depth,
            root_moves: &report.root_moves,
            settled: report.settled,
        }
    }
}

/// The index of the report to follow. The leader's is first, and stands if it is settled.
///
/// One thread may have found what the others have yet to read from the table. So a proven win comes
/// first, then a move that nobody has refuted, then depth, then score. The earliest wins a tie.
/// A report that is deeper than `max_depth` is not followed, but its refutations count.
pub fn best_informed<Move: PartialEq>(reports: &[Summary<Move>], max_depth: Option<u32>) -> usize {
    if reports.first().is_some_and(|leader| leader.settled) {
        return 0;
    }
    let rank = |report: &Summary<Move>| {
        let is_unrefuted = (reports.iter()).all(|other| other.root_moves.contains(&report.best));
        (
            is_win(report.score),
            is_unrefuted,
            report.depth,
            report.score,
        )
    };
    (0..reports.len())
        .filter(|&index| max_depth.is_none_or(|depth| reports[index].depth <= depth))
        .min_by_key(|&index| Reverse(rank(&reports[index])))
        .unwrap_or(0)
}
