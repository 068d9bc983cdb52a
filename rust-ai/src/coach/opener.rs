//! The AI's part in an opening. Whoever acts before the opponent chooses a colour wants an even
//! position, and whoever acts after the last choice wants the best one.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::narrowing::Round;
use super::{Coach, after};
use crate::board::{Point, Side};
use crate::game::Game;
use crate::opening::{Action, Branch, Decision, Opening, Stage, distinct_offers, images};
use crate::search::{Limits, Line, SearchError};

/// A position this close to even gives neither colour anything.
const EVEN: i32 = 30;
/// How far a new stone may be from the nearest, where the rule leaves it free.
const SPREAD: usize = 3;
/// The ways to play a turn that are tried: fewer where each needs its fifth moves ranked.
const TRIALS: [usize; 2] = [300, 24];
/// The best moves that are looked into, where the offers after them decide their worth.
const FOURTH_MOVES: usize = 3;

impl Coach<'_> {
    /// The page's effort for a step.
    pub const OPENING_NODES: u64 = 800_000;

    /// All that the player who is due does before the turn passes, in about `nodes` for each step.
    ///
    /// # Errors
    /// Fails only if a search does.
    pub fn open(
        &mut self,
        opening: &Opening,
        nodes: u64,
        rng: &mut Rng,
    ) -> Result<Vec<Action>, SearchError> {
        let (mut state, mut actions) = (opening.clone(), Vec::new());
        while let Some(stage) = state.stage() {
            if state.player_due() != opening.player_due() {
                break;
            }
            let next = match stage {
                Stage::Choose { branch } => self.choose(&state, branch, nodes, rng)?,
                Stage::Offer { left } => self.offer(&state, left, nodes, rng)?,
                Stage::Pick => {
                    let worst = self
                        .ranked(state.game(), state.offers(), usize::MAX, nodes)?
                        .pop();
                    vec![Action::Place(worst.expect("there is an offer").moves[0])]
                }
                _ if state.choices_left() > 0 => self.equalise(&state, nodes, rng)?.1,
                _ => vec![Action::Place(self.best_stone(&state, nodes, rng)?)],
            };
            state = with(&state, &next);
            actions.extend(next);
        }
        Ok(actions)
    }

    /// The best `count` fifth moves, no two of them symmetrical, best first.
    ///
    /// # Errors
    /// Fails if the game is over.
    pub fn rank_offers(
        &mut self,
        game: &Game,
        count: usize,
        nodes: u64,
    ) -> Result<Vec<Line>, SearchError> {
        self.ranked(game, distinct_offers(game.board()), count, nodes)
    }

    /// A line for each of the best `count` of `moves`. A search that ends before it has that many
    /// gives the rest its last score.
    fn ranked(
        &mut self,
        game: &Game,
        mut moves: Vec<Point>,
        count: usize,
        nodes: u64,
    ) -> Result<Vec<Line>, SearchError> {
        let count = count.min(moves.len());
        let limits = Limits {
            nodes: Some(nodes),
            lines: count,
            moves: moves.clone(),
            analyse: true,
            ..Limits::default()
        };
        let report = self
            .engine
            .search_afresh(game, &limits, self.monitor, &mut |_| {})?;
        let (mut lines, best) = (report.lines, report.best);
        let score = lines.last().map_or(report.score, |line| line.score);
        moves.retain(|&point| lines.iter().all(|line| line.moves[0] != point));
        moves.sort_by_key(|point| point.distance(best));
        lines.extend(moves.into_iter().map(|point| Line {
            score,
            moves: vec![point],
        }));
        lines.truncate(count);
        Ok(lines)
    }

    /// Black's score, with the colours as they stand, for each number of offers in `counts`.
    fn worth(
        &mut self,
        game: &Game,
        counts: Option<RangeInclusive<usize>>,
        nodes: u64,
    ) -> Result<Vec<i32>, SearchError> {
        let Some(counts) = counts else {
            let score = self.analyse(game, Vec::new(), nodes)?.score;
            return Ok(vec![if game.to_move() == Side::Black {
                score
            } else {
                -score
            }]);
        };
        if game.to_move() == Side::Black {
            let lines = self.rank_offers(game, *counts.end(), nodes)?;
            return Ok(counts.map(|count| lines[count - 1].score).collect());
        }
        let mut least = vec![i32::MAX; counts.clone().count()];
        for (_, scores) in self.fourth_moves(game, counts, nodes)? {
            least = least.iter().zip(scores).map(|(&a, b)| a.min(b)).collect();
        }
        Ok(least)
    }

    /// White's best few moves, each with the [`Coach::worth`] of the position after it.
    fn fourth_moves(
        &mut self,
        game: &Game,
        counts: RangeInclusive<usize>,
        nodes: u64,
    ) -> Result<Vec<(Point, Vec<i32>)>, SearchError> {
        let share = (nodes / (FOURTH_MOVES as u64 + 1)).max(1);
        let lines = self.rank_offers(game, FOURTH_MOVES, share)?;
        let mut look_into = |point| {
            let scores = self.worth(&after(game, point), Some(counts.clone()), share)?;
            Ok((point, scores))
        };
        lines.iter().map(|line| look_into(line.moves[0])).collect()
    }

    fn choose(
        &mut self,
        state: &Opening,
        branch: Option<Branch>,
        nodes: u64,
        rng: &mut Rng,
    ) -> Result<Vec<Action>, SearchError> {
        let neither = [Action::Decide(Decision::Branch)];
        let take = |side| Ok(vec![Action::Decide(Decision::Take(side))]);
        if branch == Some(Branch::OfferTen) {
            let counts = with(state, &neither).offer_counts();
            if self.worth(state.game(), counts, nodes / 2)?[0] > EVEN {
                return Ok(neither.to_vec());
            }
        }
        // It is better to judge a position than to have to make it even, so it lets the opponent place.
        if state.choices_left() > 1 {
            return take(state.game().to_move().opponent());
        }
        let score = self.worth(state.game(), state.offer_counts(), nodes / 2)?[0];
        if branch == Some(Branch::AddTwo) && score.abs() < EVEN {
            // With nothing to gain by choosing, it sets the opponent a problem of its own.
            let (lead, stones) = self.equalise(&with(state, &neither), nodes, rng)?;
            if lead < EVEN {
                return Ok([&neither[..], &stones].concat());
            }
        }
        take(if score > 0 { Side::Black } else { Side::White })
    }

    fn offer(
        &mut self,
        state: &Opening,
        count: usize,
        nodes: u64,
        rng: &mut Rng,
    ) -> Result<Vec<Action>, SearchError> {
        let (board, legal) = (state.game().board(), state.actions());
        let offer = |point| Action::Decide(Decision::Offer(board.index_of(point)));
        let mut moves = distinct_offers(board);
        moves.retain(|&point| legal.contains(&offer(point)));
        let lines = self.ranked(state.game(), moves, count, nodes)?;
        // Their order must not tell the opponent which is the worst.
        let mut offers: Vec<_> = lines.iter().map(|line| offer(line.moves[0])).collect();
        for place in 1..offers.len() {
            offers.swap(place, rng.u32(..=place as u32) as usize);
        }
        Ok(offers)
    }

    fn best_stone(
        &mut self,
        state: &Opening,
        nodes: u64,
        rng: &mut Rng,
    ) -> Result<Point, SearchError> {
        let (game, allowed) = (state.game(), Action::stones(&state.actions()));
        let best = match state.offer_counts() {
            _ if allowed.len() == 1 => allowed[0],
            Some(counts) => {
                let moves = self.fourth_moves(game, counts, nodes)?.into_iter();
                moves
                    .min_by_key(|each| each.1[0])
                    .expect("there is a move")
                    .0
            }
            None => self.analyse(game, allowed.clone(), nodes / 2)?.best,
        };
        let mut alike = images(game.board(), best);
        let centre = Point::new(game.board().size() / 2, game.board().size() / 2);
        alike.retain(|point| {
            allowed.contains(point) && point.distance(centre) == best.distance(centre)
        });
        Ok(any_of(&alike, rng))
    }

    /// The most even way found to finish the turn, and the lead that it leaves either colour.
    fn equalise(
        &mut self,
        state: &Opening,
        nodes: u64,
        rng: &mut Rng,
    ) -> Result<(i32, Vec<Action>), SearchError> {
        let wanted = TRIALS[usize::from(state.offer_counts().is_some())];
        let mut seen = HashSet::new();
        let mut trials: Vec<_> = (0..2 * wanted).map(|_| random_stones(state, rng)).collect();
        trials.retain(|trial| seen.insert(trial.clone()));
        trials.truncate(wanted);
        // Later stones can make up for the first two, wherever those stand.
        if state.game().moves().len() + trials[0].len() < 3 {
            return Ok((0, trials.swap_remove(0)));
        }
        let rounds = Round::sharing(trials.len(), nodes);
        let trials = trials.into_iter().map(|stones| (stones, 1));
        let (lead, (mut actions, count)) =
            self.narrow(trials, &rounds, |coach, trial, nodes| {
                let next = with(state, &trial.0);
                let scores = coach.worth(next.game(), next.offer_counts(), nodes)?;
                let best = scores.into_iter().map(i32::abs).zip(1..).min();
                let (lead, count) = best.expect("there is a score");
                trial.1 = count;
                Ok(lead)
            })?;
        if let Some(Stage::Count { .. }) = with(state, &actions).stage() {
            actions.push(Action::Decide(Decision::Count(count)));
        }
        Ok((lead, actions))
    }
}

/// `actions` must be legal.
fn with(state: &Opening, actions: &[Action]) -> Opening {
    let mut next = state.clone();
    for &action in actions {
        next.apply(action).expect("the action is legal");
    }
    next
}

/// Indices are drawn as `u32`, so that every platform draws the same ones.
fn any_of(points: &[Point], rng: &mut Rng) -> Point {
    points[rng.u32(..points.len() as u32) as usize]
}

/// The stones that the player who is due has to place, each near another.
fn random_stones(state: &Opening, rng: &mut Rng) -> Vec<Action> {
    let Some(Stage::Place { left, .. }) = state.stage() else {
        return Vec::new();
    };
    let mut actions = Vec::new();
    for _ in 0..left {
        let next = with(state, &actions);
        let (placed, mut points) = (next.game().moves(), Action::stones(&next.actions()));
        let is_near = |point: &Point| placed.iter().any(|stone| stone.distance(*point) <= SPREAD);
        if points.iter().any(is_near) {
            points.retain(is_near);
        }
        actions.push(Action::Place(any_of(&points, rng)));
    }
    actions
}
