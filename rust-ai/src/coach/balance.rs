//! The move, or the pair of moves, that leaves a position most even.

use super::narrowing::Round;
use super::{Coach, after};
use crate::board::Point;
use crate::eval::MAX_VALUE;
use crate::game::Game;
use crate::search::score::shifted;
use crate::search::{Line, SearchError};

/// The nodes of the first look at a pair of moves. They set how many pairs are tried.
const PAIR_NODES: u64 = 400;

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
        let best = self.analyse(game, wanted.moves.clone(), nodes / 16)?.best;
        let mut firsts = nearest_first(game, best);
        firsts.retain(|point| wanted.moves.is_empty() || wanted.moves.contains(point));
        let mut trials: Vec<_> = firsts.iter().map(|&first| vec![first]).collect();
        if wanted.is_pair {
            let width = (nodes / 4 / PAIR_NODES).isqrt().max(2) as usize;
            // A reply can only give some of the opponent's lead back, so the first move must not keep ours.
            let mut glances = Vec::new();
            for &first in firsts.iter().take(8 * width) {
                let report = self.analyse(&after(game, first), Vec::new(), PAIR_NODES)?;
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
        let rounds = Round::sharing(trials.len(), nodes);
        let lines = trials
            .into_iter()
            .map(|moves| (Line { score: 0, moves }, 0));
        let (_, (line, _)) = self.narrow(lines, &rounds, |coach, (line, gap), nodes| {
            let end = (line.moves.iter()).fold(game.clone(), |game, &point| after(&game, point));
            let score = coach.analyse(&end, Vec::new(), nodes)?.score;
            let plies = line.moves.len() as i32;
            line.score = shifted(score, -plies) * if wanted.is_pair { 1 } else { -1 };
            // A score that has stayed near the mark is likelier to stay there than one that is passing.
            *gap = *gap / 2 + (line.score - wanted.bias.clamp(-MAX_VALUE, MAX_VALUE)).abs();
            Ok(*gap)
        })?;
        Ok(Some(line))
    }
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
