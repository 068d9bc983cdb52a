//! Reviewing a game with hindsight.
//!
//! Each position is searched once, for the best move other than the one played. The played move's
//! score then follows from the next position's, back from the end of the game. So all that the game
//! itself showed counts, and the searches can run in any order, on any worker.

use serde::{Deserialize, Serialize};

use super::{Coach, Tactic, numbers};
use crate::board::Side;
use crate::eval::win_chance;
use crate::game::Game;
use crate::search::score::{ALL_BUT_LOST, is_loss, is_win, result_in, shifted};
use crate::search::win_in;

/// The longest line shown for a score that is not proven.
const ESTIMATED_LINE: usize = 8;
/// Below this win chance, an unfinished game has a loser.
const LOST: f64 = 0.1;
/// In an unfinished game, a move that does less harm only makes a poor position a little worse.
const DECISIVE_HARM: f64 = 0.1;

/// What the search of one position found.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Finding {
    /// The score and the line of the best move that was not played, if there is one.
    other: Option<(i32, Vec<usize>)>,
    /// Of the move that was played.
    tactic: Option<Tactic>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    /// Any other move loses at once.
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// The verdict on one move. Chances and proofs are from the view of its player, before it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub grade: Grade,
    pub tactic: Option<Tactic>,
    pub win_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_in: Option<i32>,
    /// The same two for the best move, which may be this one.
    pub best_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_win_in: Option<i32>,
    pub best_line: Vec<usize>,
    /// The best play after the move.
    pub refutation: Vec<usize>,
    pub missed_win: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// `None` for the first moves, until every later position has been examined.
    pub moves: Vec<Option<Judgement>>,
    /// Black's and White's, from 0 to 100, once the review is complete and if they had a choice.
    pub accuracy: [Option<u32>; 2],
    /// Counted from 1, once the review is complete.
    pub losing_move: Option<usize>,
}

impl Coach<'_> {
    /// The usual effort for a position.
    pub const REVIEW_NODES: u64 = 200_000;

    /// Examines the position of `game` after `ply` moves.
    pub fn examine(&mut self, game: &Game, ply: usize, nodes: u64) -> Finding {
        let mut game = game.clone();
        while game.moves().len() > ply + 1 {
            game.undo();
        }
        let has_move = game.moves().len() > ply;
        let tactic = has_move.then(|| self.name_last_move(&game)).flatten();
        let played = has_move.then(|| game.undo()).flatten();
        let others: Vec<_> = game
            .board()
            .empty_points()
            .into_iter()
            .filter(|&point| Some(point) != played)
            .collect();
        let has_choice = !others.is_empty() && tactic != Some(Tactic::Five);
        let report = has_choice
            .then(|| self.analyse(&game, others, nodes).ok())
            .flatten();
        let other =
            report.map(|report| (report.score, numbers(game.board(), &report.lines[0].moves)));
        Finding { other, tactic }
    }
}

impl Review {
    /// `findings` has a place for each position of `game`, the last one too.
    pub fn new(game: &Game, findings: &[Option<Finding>]) -> Self {
        let mut review = Self {
            moves: vec![None; game.moves().len()],
            accuracy: [None; 2],
            losing_move: None,
        };
        let played = numbers(game.board(), game.moves());
        // The score and the best line of the position after the move at hand.
        let mut next = match (game.outcome(), findings.get(played.len())) {
            (Some(outcome), _) => {
                let sign = outcome
                    .winner()
                    .map_or(0, |side| if side == game.to_move() { 1 } else { -1 });
                (sign * (result_in(1, 0) + 1), Vec::new())
            }
            (
                None,
                Some(Some(Finding {
                    other: Some(best), ..
                })),
            ) => best.clone(),
            (None, _) => return review,
        };
        let final_chance = win_chance(next.0);
        for (ply, &point) in played.iter().enumerate().rev() {
            let Some(Some(finding)) = findings.get(ply) else {
                return review;
            };
            let own = (-shifted(next.0, -1), [&[point], &next.1[..]].concat());
            let best = finding
                .other
                .clone()
                .filter(|other| other.0 > own.0)
                .unwrap_or(own.clone());
            review.moves[ply] = Some(judge(own.0, &best, &next, finding));
            next = best;
        }

        // The side to move at the end made the last move but one, and every second before it.
        let side_to_move = game.to_move() as usize;
        let plies_of =
            |side: usize| ((played.len() + side + side_to_move) % 2..played.len()).step_by(2);
        review.accuracy = Side::BOTH.map(|side| {
            accuracy(plies_of(side as usize).filter_map(|ply| review.moves[ply].as_ref()))
        });
        let loser = [
            (final_chance, side_to_move),
            (1.0 - final_chance, 1 - side_to_move),
        ]
        .into_iter()
        .find(|&(chance, _)| chance < LOST);
        let least_harm = game.outcome().map_or(DECISIVE_HARM, |_| 0.0);
        let error = loser.and_then(|(_, side)| review.decisive_error(plies_of(side), least_harm));
        if let Some(ply) = error {
            review.losing_move = Some(ply + 1);
            let judgement = review.moves[ply].as_mut().expect("every move is judged");
            judgement.grade = judgement.grade.max(Grade::Mistake);
        }
        review
    }

    /// The loser's worst move among those whose harm was never undone. Harm is measured in the
    /// square root of the win chance, because throwing away a poor game loses it too.
    fn decisive_error(
        &self,
        plies: impl DoubleEndedIterator<Item = usize>,
        least_harm: f64,
    ) -> Option<usize> {
        let (mut worst, mut most_harm, mut best_later) = (None, least_harm, 0.0);
        for ply in plies.rev() {
            let judgement = self.moves[ply].as_ref()?;
            let harm =
                judgement.best_chance.sqrt() - f64::max(judgement.win_chance, best_later).sqrt();
            if harm > most_harm && best_later < 0.5 {
                (worst, most_harm) = (Some(ply), harm);
            }
            best_later = f64::max(best_later, judgement.best_chance);
        }
        worst
    }
}

/// `best` and `next` are the score and the line of the positions before and after the move.
fn judge(
    score: i32,
    best: &(i32, Vec<usize>),
    next: &(i32, Vec<usize>),
    finding: &Finding,
) -> Judgement {
    let loss = win_chance(best.0) - win_chance(score);
    // A position that is all but won is no loss, unless the win at hand was short.
    let missed_win = is_win(best.0) && !is_win(score) && (loss > 0.03 || best.0 >= result_in(7, 0));
    let others_lose_at_once = finding
        .other
        .as_ref()
        .is_some_and(|other| other.0 <= result_in(-2, 0));
    let grade = match loss {
        _ if others_lose_at_once && score > result_in(-2, 0) => Grade::Forced,
        0.25.. => Grade::Blunder,
        0.12.. => Grade::Mistake,
        _ if loss >= 0.06 || missed_win => Grade::Inaccuracy,
        _ if loss > 0.015 || (is_loss(score) && best.0 > ALL_BUT_LOST) => Grade::Good,
        _ => Grade::Best,
    };
    let shown = |(score, line): &(i32, Vec<usize>)| {
        let length = if win_in(*score).is_some() {
            line.len()
        } else {
            ESTIMATED_LINE
        };
        line.iter().copied().take(length).collect()
    };
    Judgement {
        grade,
        tactic: finding.tactic,
        win_chance: win_chance(score),
        win_in: win_in(score),
        best_chance: win_chance(best.0),
        best_win_in: win_in(best.0),
        best_line: shown(best),
        refutation: shown(next),
        missed_win,
    }
}

/// It falls with the root mean square of the chance given up, so one blunder counts for much.
fn accuracy<'a>(moves: impl Iterator<Item = &'a Judgement>) -> Option<u32> {
    let had_choice = |judgement: &&Judgement| {
        judgement.grade != Grade::Forced && judgement.best_win_in.is_none_or(|plies| plies > 0)
    };
    let squares: Vec<_> = moves
        .filter(had_choice)
        .map(|judgement| (judgement.best_chance - judgement.win_chance).powi(2))
        .collect();
    let mean = (!squares.is_empty()).then(|| squares.iter().sum::<f64>() / squares.len() as f64)?;
    Some((100.0 * (-4.0 * mean.sqrt()).exp()).round() as u32)
}
