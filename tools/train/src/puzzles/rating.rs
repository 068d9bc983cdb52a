//! A puzzle's rating, from how the levels fare on it.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gomoku_ai::board::Point;
use gomoku_ai::coach::Level;
use gomoku_ai::game::Game;
use serde::Serialize;

use super::answers::Analyst;
use super::map;
use super::puzzle::{FEW_STONES, Puzzle, after};
use crate::parallel;

/// The levels that set the ratings, each with its number of attempts.
const SETTING: [(u32, u32); 4] = [(1, 16), (3, 20), (5, 6), (7, 2)];
/// The levels that test them.
const HELD_OUT: [u32; 3] = [2, 4, 6];
const HELD_OUT_ATTEMPTS: u32 = 12;
/// The mean and the deviation of ratings before any attempt.
const PRIOR: (f64, f64) = (1200.0, 700.0);
/// The levels see a full board as easily as an empty one, and a beginner does not. So a puzzle
/// with more than a few stones is rated no lower than this.
const CROWDED_RATING: u32 = 750;
/// For a move that leaves the known line.
const JUDGING_NODES: u64 = 5_000;
/// An attempt that has not won after this many moves of its own has lost the thread.
const MOST_MOVES: usize = 20;

/// Gives a rating to every puzzle that has none.
pub fn rate(puzzles: &mut [Puzzle], threads: usize, on_progress: &mut dyn FnMut(usize)) {
    let rater = || {
        let mut analyst = Analyst::new();
        move |puzzle: &Puzzle| {
            puzzle
                .rating
                .unwrap_or_else(|| rating(&mut analyst, puzzle))
        }
    };
    let ratings = map(puzzles, threads, rater, on_progress);
    for (puzzle, rating) in puzzles.iter_mut().zip(ratings) {
        puzzle.rating = Some(rating);
    }
}

fn rating(analyst: &mut Analyst, puzzle: &Puzzle) -> u32 {
    let mut trial = Trial::new(analyst, puzzle);
    let mut results = Vec::new();
    for (level, attempts) in SETTING {
        let solved = trial.solved(level, attempts);
        results.push((Level::RATINGS[level as usize - 1], solved, attempts));
        // A stronger level would tell little more.
        if 4 * solved >= 3 * attempts && level > 1 {
            break;
        }
    }
    let least = if puzzle.stones() > FEW_STONES {
        CROWDED_RATING
    } else {
        0
    };
    estimate(&results).max(least)
}

/// The mean of the posterior under Elo's model, to the nearest 10. Each result has a player's
/// rating, their solutions and their attempts.
fn estimate(results: &[(u32, u32, u32)]) -> u32 {
    let weight = |rating: f64| {
        let likelihood = |&(player, solved, attempts): &(u32, u32, u32)| {
            let chance = 1.0 / (1.0 + 10f64.powf((rating - f64::from(player)) / 400.0));
            chance.powi(solved as i32) * (1.0 - chance).powi((attempts - solved) as i32)
        };
        (-((rating - PRIOR.0) / PRIOR.1).powi(2) / 2.0).exp()
            * results.iter().map(likelihood).product::<f64>()
    };
    let ratings = || (10..=320).map(|tens| f64::from(10 * tens));
    let mean = ratings().map(|rating| rating * weight(rating)).sum::<f64>()
        / ratings().map(weight).sum::<f64>();
    10 * (mean / 10.0).round() as u32
}

/// The attempts at one puzzle.
struct Trial<'a> {
    analyst: &'a mut Analyst,
    puzzle: &'a Puzzle,
    /// The defence after each line of play, or none if its last move is not proven to win.
    replies: HashMap<Vec<Point>, Option<Point>>,
}

impl<'a> Trial<'a> {
    fn new(analyst: &'a mut Analyst, puzzle: &'a Puzzle) -> Self {
        let line = &puzzle.line;
        let known = (1..line.len())
            .step_by(2)
            .map(|ply| (line[..ply].to_vec(), Some(line[ply])));
        Self {
            analyst,
            puzzle,
            replies: known.collect(),
        }
    }

    fn solved(&mut self, number: u32, attempts: u32) -> u32 {
        let level = Level::new(number).expect("the level is limited by nodes");
        let rng = &mut parallel::rng(self.puzzle.id().into(), number.into());
        (0..attempts)
            .map(|_| u32::from(self.attempt(level, rng) == Some(true)))
            .sum()
    }

    /// As on the page, every move must be right.
    fn attempt(&mut self, level: Level, rng: &mut Rng) -> Option<bool> {
        let mut game = self.puzzle.game.clone();
        for turn in 0..MOST_MOVES {
            let point = self
                .analyst
                .coach(|coach| coach.play(&game, level, None, rng))
                .ok()?
                .best;
            if turn == 0 && !self.puzzle.answers.contains(&point) {
                return Some(false);
            }
            game = after(&game, point);
            if game.outcome().is_none() && !self.puzzle.grade.is_defence() {
                game = after(&game, self.reply(&game, turn == 0)?);
            }
            match game.outcome() {
                Some(outcome) => return Some(outcome.winner() == Some(self.puzzle.game.to_move())),
                None if self.puzzle.grade.is_defence() => return Some(true),
                None => {}
            }
        }
        Some(false)
    }

    fn reply(&mut self, game: &Game, is_proven: bool) -> Option<Point> {
        let played = game.moves()[self.puzzle.stones()..].to_vec();
        *self.replies.entry(played).or_insert_with(|| {
            let report = self.analyst.search(game, &[], JUDGING_NODES)?;
            (is_proven || report.win_in().is_some_and(|plies| plies < 0)).then_some(report.best)
        })
    }
}

/// How well the ratings foretell the results of levels that had no part in setting them.
/// Correlations are Spearman's, between a puzzle's rating and the share of attempts that fail.
#[derive(Debug, Serialize)]
pub struct Calibration {
    /// The puzzles that were tried.
    pub puzzles: usize,
    /// Over the attempts of all these levels. There is none if all puzzles fare alike.
    pub correlation: Option<f64>,
    /// Each level alone.
    pub levels: Vec<LevelResult>,
}

#[derive(Debug, Serialize)]
pub struct LevelResult {
    pub level: u32,
    pub solved: f64,
    pub correlation: Option<f64>,
}

/// Lets the held-out levels try `puzzles`, which must have ratings.
pub fn calibrate(
    puzzles: &[Puzzle],
    threads: usize,
    on_progress: &mut dyn FnMut(usize),
) -> Result<Calibration> {
    let ratings: Option<Vec<_>> = puzzles.iter().map(|puzzle| puzzle.rating).collect();
    let ratings = ratings.context("a puzzle has no rating")?;
    ensure!(
        puzzles.iter().all(|puzzle| !puzzle.answers.is_empty()),
        "a puzzle has no answers"
    );
    let tester = || {
        let mut analyst = Analyst::new();
        move |puzzle: &Puzzle| {
            let mut trial = Trial::new(&mut analyst, puzzle);
            HELD_OUT.map(|level| HELD_OUT_ATTEMPTS - trial.solved(level, HELD_OUT_ATTEMPTS))
        }
    };
    let failures = map(puzzles, threads, tester, on_progress);
    let totals: Vec<_> = failures.iter().map(|each| each.iter().sum()).collect();
    let result = |(index, level)| {
        let own: Vec<u32> = failures.iter().map(|each: &[u32; 3]| each[index]).collect();
        let failed =
            f64::from(own.iter().sum::<u32>()) / f64::from(HELD_OUT_ATTEMPTS) / own.len() as f64;
        LevelResult {
            level,
            solved: 1.0 - failed,
            correlation: rank_correlation(&ratings, &own),
        }
    };
    Ok(Calibration {
        puzzles: puzzles.len(),
        correlation: rank_correlation(&ratings, &totals),
        levels: HELD_OUT.into_iter().enumerate().map(result).collect(),
    })
}

/// Equal values share the mean of their ranks.
fn rank_correlation(first: &[u32], second: &[u32]) -> Option<f64> {
    let centred_ranks = |values: &[u32]| -> Vec<f64> {
        let rank = |value| {
            values
                .iter()
                .map(|other| f64::from(u32::cmp(value, other) as i8))
                .sum()
        };
        values.iter().map(rank).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    let (a, b) = (centred_ranks(first), centred_ranks(second));
    Some(dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()).filter(|value| value.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_that_a_player_solves_half_the_time_has_their_rating() {
        assert_eq!(estimate(&[(900, 200, 400)]), 900);
        assert!(estimate(&[(900, 12, 12)]) < estimate(&[(900, 11, 12)]));
    }

    #[test]
    fn rank_correlation_goes_by_order_and_shares_the_ranks_of_ties() {
        assert_eq!(rank_correlation(&[1, 2, 90], &[7, 5, 0]), Some(-1.0));
        let tied = rank_correlation(&[1, 2, 3], &[0, 0, 1]).unwrap();
        assert!((tied - 0.75f64.sqrt()).abs() < 1e-12);
        assert_eq!(rank_correlation(&[1, 2], &[3, 3]), None);
    }
}
