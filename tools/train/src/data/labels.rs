//! Self-play games as positions with targets.

use anyhow::Result;
use gomoku_ai::board::Point;
use gomoku_ai::search::win_in;
use gomoku_ai::training::{Replay, UNITS_PER_LOGIT};

use crate::record::{Record, empty_point};

/// A target is this much the next position's target, and for the rest its own search's score.
/// The last is the game's result, so the result counts for more as it comes nearer (TD(λ)).
const LAMBDA: f32 = 0.8;

/// A searched position, and what is to be learned from it.
pub struct LabelledPosition<'a> {
    pub replay: &'a Replay,
    pub best: Point,
    /// The numbers of the points that were played after it. There are none after a stray move.
    pub sequel: &'a [usize],
    pub labels: Labels,
}

/// What is to be learned from a position, beside its best move.
#[derive(Clone, Copy)]
pub struct Labels {
    /// The expected result of the side to move.
    pub target: f32,
    /// The score of the search alone, as log-odds.
    pub score: f32,
    /// Less than 1 where every move loses.
    pub policy_weight: f32,
}

/// Gives `learn` each searched position of a game.
pub fn replay(record: &Record, learn: &mut impl FnMut(LabelledPosition)) -> Result<()> {
    let mut game = record.start()?;
    let mut replay = Replay::new(&game);
    let plies = record.moves.iter().zip(&record.searches);
    for (((&played, search), target), next) in plies.zip(targets(record)).zip(1..) {
        if let &Some((best, score)) = search {
            let is_lost = win_in(score).is_some_and(|plies| plies < 0);
            learn(LabelledPosition {
                replay: &replay,
                best: empty_point(&game, best)?,
                sequel: if played == best {
                    &record.moves[next..]
                } else {
                    &[]
                },
                labels: Labels {
                    target,
                    score: score as f32 / UNITS_PER_LOGIT as f32,
                    policy_weight: if is_lost { 0.2 } else { 1.0 },
                },
            });
        }
        let point = empty_point(&game, played)?;
        game.play(point)?;
        replay.play(point);
    }
    Ok(())
}

/// The expected result of the side to move before each move.
pub fn targets(record: &Record) -> Vec<f32> {
    let black_moves_next = record.moves.len().is_multiple_of(2);
    let mut target = if black_moves_next {
        record.result
    } else {
        1.0 - record.result
    };
    let backwards = record
        .moves
        .iter()
        .zip(&record.searches)
        .rev()
        .map(|(&played, &search)| {
            target = 1.0 - target;
            if let Some((best, score)) = search {
                // What follows a stray move says nothing of the position, and a proof needs no help.
                let trust = if played == best && win_in(score).is_none() {
                    LAMBDA
                } else {
                    0.0
                };
                let foreseen = sigmoid(score as f32 / UNITS_PER_LOGIT as f32);
                target = trust * target + (1.0 - trust) * foreseen;
            }
            target
        });
    let mut targets: Vec<f32> = backwards.collect();
    targets.reverse();
    targets
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
