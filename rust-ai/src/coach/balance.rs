//! The move, or the pair of moves, that leaves a position most even.

use std::collections::BTreeMap;

use super::narrowing::Round;
use super::{Coach, after};
use crate::board::Point;
use crate::eval::MAX_VALUE;
use crate::game::Game;
use crate::search::score::shifted;
use crate::search::{Line, Report, SearchError};

/// The most trials in each round, and the shares of the nodes that it gets.
const ROUNDS: [(usize, u64); 4] = [(usize::MAX, 7), (32, 10), (12, 15), (4, 30)];
/// The shares that the rounds leave go to finding the best move, around which the trials start.
const SHARES: u64 = 64;
/// One pair of moves is tried for every so many nodes.
const NODES_PER_PAIR: u64 = 1600;
/// The nodes that judge a move as the first of a pair.
const GLANCE_NODES: u64 = 400;

/// What a balancing search is asked for.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Balance {
    /// Whether it also chooses the opponent's reply.
    pub is_pair: bool,
    /// The score to aim at, for the side to move.
    pub bias: i32,
    /// The first moves to choose among; empty for all.
    pub moves: Vec<Point>,
}

impl Coach<'_> {
    /// The line holds just the one or two moves. Gives `None` if every move ends the game.
    ///
    /// # Errors
    /// Fails if the game is over.
    pub fn balance(
        &mut self,
        game: &Game,
        wanted: &Balance,
        nodes: u64,
    ) -> Result<Option<Line>, SearchError> {
        let best = self
            .analyse(game, wanted.moves.clone(), nodes / SHARES * 2)?
            .best;
        let mut firsts = nearest_first(game, best);
        firsts.retain(|point| wanted.moves.is_empty() || wanted.moves.contains(point));
        let mut trials: Vec<_> = firsts.iter().map(|&first| vec![first]).collect();
        if wanted.is_pair {
            let width = (nodes / NODES_PER_PAIR).isqrt().max(2) as usize;
            // A reply can only give some of the opponent's lead back, so the first move must not keep ours.
            let mut glances = Vec::new();
            for &first in firsts.iter().take(8 * width) {
                let report = self.analyse(&after(game, first), Vec::new(), GLANCE_NODES)?;
                let score = -report.score;
                let rank = (score > wanted.bias, score.abs_diff(wanted.bias));
                glances.push((rank, first, report.best));
            }
            glances.sort_unstable();
            let pairs = |&(_, first, best_reply): &(_, Point, Point)| {
                let replies = nearest_first(&after(game, first), best_reply).into_iter();
                replies.take(width).map(move |reply| vec![first, reply])
            };
            trials = glances.iter().take(width).flat_map(pairs).collect();
        }
        if trials.is_empty() {
            return Ok(None);
        }
        let rounds = ROUNDS.map(|(most, share)| {
            let count = most.min(trials.len());
            Round::new(count, (nodes / SHARES * share / count as u64).max(1))
        });
        let mark = wanted.bias.clamp(-MAX_VALUE, MAX_VALUE);
        let lines = trials.into_iter().map(|moves| Line { score: 0, moves });
        let (_, line) = self.narrow(lines, &rounds, |coach, line, nodes| {
            let end = (line.moves.iter()).fold(game.clone(), |game, &point| after(&game, point));
            let plies = line.moves.len() as i32;
            let ours = |score| shifted(score, -plies) * if wanted.is_pair { 1 } else { -1 };
            let mut gaps = BTreeMap::new();
            let mut note = |report: &Report| {
                gaps.insert(report.depth.max(1), (ours(report.score) - mark).abs());
            };
            let report = coach.analyse_by_depth(&end, Vec::new(), nodes, &mut note)?;
            note(&report);
            line.score = ours(report.score);
            Ok(unevenness(&gaps))
        })?;
        Ok(Some(line))
    }
}

/// Ranks a trial, given how far its score was from the mark at each depth. A score that has stayed
/// near the mark is likelier to stay there than one that is passing through it. So this is the mean
/// gap, with each depth as its weight, plus a part of the last gap.
fn unevenness(gaps: &BTreeMap<u32, i32>) -> i32 {
    let weighted = gaps.iter().map(|(&depth, &gap)| depth as i32 * gap);
    let mean = weighted.sum::<i32>() / gaps.keys().sum::<u32>() as i32;
    let last = gaps.values().next_back().expect("a search has a score");
    mean + last * 3 / 10
}

/// The moves that let the game go on, by their distance from the stones and then from `focus`.
fn nearest_first(game: &Game, focus: Point) -> Vec<Point> {
    let board = game.board();
    let stones: Vec<_> = board
        .points()
        .filter(|&point| !board.is_empty(point))
        .collect();
    let mut points: Vec<_> = board.empty_points().into_iter().collect();
    points.retain(|&point| after(game, point).outcome().is_none());
    points.sort_by_key(|&point| {
        let gap = stones.iter().map(|stone| stone.distance(point)).min();
        (
            point != focus,
            gap.map(|gap| gap.div_ceil(2)),
            point.distance(focus),
        )
    });
    points
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rank(gaps: &[i32]) -> i32 {
        unevenness(&(1..).zip(gaps.iter().copied()).collect())
    }

    #[test]
    fn a_steady_score_beats_one_that_is_passing_through_the_mark() {
        assert!(rank(&[30, 20, 30, 25]) < rank(&[200, 140, 70, 0]));
    }

    #[test]
    fn a_deep_gap_counts_for_more_than_a_shallow_one() {
        assert!(rank(&[100, 0, 0, 0]) < rank(&[0, 0, 100, 0]));
        assert!(rank(&[0, 0, 100, 0]) < rank(&[0, 0, 0, 100]));
    }
}
