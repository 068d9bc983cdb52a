//! The Swap2 opening. One player places three stones. The other takes a colour, or adds two stones
//! and leaves that choice to the first. Whoever places stones wants an even position.

use fastrand::Rng;

use super::{Coach, after};
use crate::board::Point;
use crate::game::Game;
use crate::search::SearchError;

/// A position this close to even gives neither colour anything.
const EVEN: i32 = 30;
/// For the first look at a random placement.
const GLANCE_NODES: u64 = 600;
/// The placements that get a longer one.
const FINALISTS: usize = 6;
/// How far a new stone may be from the nearest.
const SPREAD: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Swap2Choice {
    /// Three stones on the empty board, or two more after three.
    Place(Vec<Point>),
    TakeBlack,
    /// With White's next move.
    TakeWhite(Point),
}

impl Coach<'_> {
    /// The decision that is due with 0, 3 or 5 stones on the board, in about `nodes`.
    ///
    /// # Errors
    /// Fails if the game is over.
    pub fn swap2(
        &mut self,
        game: &Game,
        nodes: u64,
        rng: &mut Rng,
    ) -> Result<Swap2Choice, SearchError> {
        let stones = game.board().stone_count();
        if stones == 0 {
            return Ok(Swap2Choice::Place(
                self.even_placement(game, 3, nodes, rng)?.1,
            ));
        }
        let report = self.analyse(game, Vec::new(), nodes / 2)?;
        if stones == 3 && report.score.abs() < EVEN {
            // With nothing to gain by choosing, it sets the opponent a problem of its own.
            let (lead, points) = self.even_placement(game, 2, nodes / 2, rng)?;
            if lead < EVEN {
                return Ok(Swap2Choice::Place(points));
            }
        }
        Ok(match report.score {
            ..0 => Swap2Choice::TakeBlack,
            _ => Swap2Choice::TakeWhite(report.best),
        })
    }

    /// The most even of many random ways to add `count` stones, and the better side's score.
    fn even_placement(
        &mut self,
        game: &Game,
        count: usize,
        nodes: u64,
        rng: &mut Rng,
    ) -> Result<(i32, Vec<Point>), SearchError> {
        let mut trials = Vec::new();
        for _ in 0..(nodes / 4 / GLANCE_NODES).max(1) {
            let trial = (0..count).fold(game.clone(), |game, _| {
                after(&game, random_point(&game, rng))
            });
            trials.push((
                self.analyse(&trial, Vec::new(), GLANCE_NODES)?.score.abs(),
                trial,
            ));
            if self.monitor.is_cancelled() {
                break;
            }
        }
        trials.sort_by_key(|trial| trial.0);
        trials.truncate(FINALISTS);
        for (lead, trial) in &mut trials {
            *lead = self
                .analyse(trial, Vec::new(), nodes / 2 / FINALISTS as u64)?
                .score
                .abs();
        }
        let (lead, trial) = trials
            .iter()
            .min_by_key(|trial| trial.0)
            .expect("there is a trial");
        Ok((*lead, trial.moves()[game.moves().len()..].to_vec()))
    }
}

/// An empty point near the stones, or anywhere on an empty board.
fn random_point(game: &Game, rng: &mut Rng) -> Point {
    let board = game.board();
    let stones: Vec<_> = board
        .points()
        .filter(|&point| !board.is_empty(point))
        .collect();
    let is_near = |point: &Point| {
        stones.is_empty() || stones.iter().any(|stone| stone.distance(*point) <= SPREAD)
    };
    let points: Vec<_> = board.empty_points().into_iter().filter(is_near).collect();
    points[rng.u32(..points.len() as u32) as usize]
}
