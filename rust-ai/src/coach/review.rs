//! Reviewing a game with hindsight.
//!
//! Each position is searched once, for the best move other than the one played. The played move's
//! score then follows from the next position's, back from the end of the game. So all that the game
//! itself showed counts, and the searches can run in any order, on any worker. They do not depend
//! on the player's level, so one set of findings serves a review at any.

use serde::{Deserialize, Serialize};

use super::judgement::{Examined, Grade, Judgement, Scored};
use super::win::Win;
use super::{Coach, Skill, Tactic, Transcript, numbers};
use crate::board::Side;
use crate::eval::win_chance;
use crate::search::score::{result_in, shifted};

/// Below this win chance, an unfinished game has a loser.
const LOST: f64 = 0.1;
/// In an unfinished game, a move that does less harm only makes a poor position a little worse.
const DECISIVE_HARM: f64 = 0.1;

/// What the search of one position found. The page stores these.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Finding {
    /// The score and the line of the best move that was not played, if there is one.
    pub(super) other: Option<(i32, Vec<usize>)>,
    /// Of the move that was played.
    pub(super) tactic: Option<Tactic>,
    pub(super) win: Option<Win>,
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
    pub fn examine(&mut self, game: &Transcript, ply: usize, nodes: u64) -> Finding {
        let played = game.moves().get(ply).copied().flatten();
        let tactic = played.and_then(|_| self.name_last_move(game.position(ply + 1)));
        let game = game.position(ply);
        let others: Vec<_> = (game.board().empty_points().into_iter())
            .filter(|&point| Some(point) != played)
            .collect();
        let has_choice = !others.is_empty() && tactic != Some(Tactic::Five);
        let report = has_choice
            .then(|| self.analyse(game, others, nodes).ok())
            .flatten();
        let other =
            report.map(|report| (report.score, numbers(game.board(), &report.lines[0].moves)));
        let win = self.simplest_win(game, nodes / 4);
        Finding { other, tactic, win }
    }
}

impl Review {
    /// `findings` has a place for each position of `game`, the last one too.
    pub fn new(game: &Transcript, findings: &[Option<Finding>], skill: Skill) -> Self {
        let plies = game.moves().len();
        let mut review = Self {
            moves: vec![None; plies],
            accuracy: [None; 2],
            losing_move: None,
        };
        let finding = |ply: usize| findings.get(ply).and_then(Option::as_ref);
        let examined = |ply, best| Examined {
            game: game.position(ply),
            best,
            finding: finding(ply),
        };
        let bests = back_up(game, findings);
        let first = plies + 1 - bests.len();
        for (pair, ply) in bests.windows(2).zip(first..) {
            let pair = [&examined(ply, &pair[0]), &examined(ply + 1, &pair[1])];
            let score = -shifted(pair[1].best.0, -1);
            review.moves[ply] = Some(Judgement::new(game.moves()[ply], score, pair, skill));
        }
        let opening = review.moves.iter_mut().take(game.opening_stones);
        opening.flatten().for_each(Judgement::excuse);
        if first == 0 {
            review.sum_up(game, &bests, skill);
        }
        for judgement in review.moves.iter_mut().flatten() {
            if !judgement.is_error() {
                judgement.explanation = None;
            }
        }
        review
    }

    fn sum_up(&mut self, game: &Transcript, bests: &[Scored], skill: Skill) {
        let plies_of = |side: Side| {
            (0..game.moves().len()).filter(move |&ply| game.position(ply).to_move() == side)
        };
        self.accuracy = Side::BOTH
            .map(|side| accuracy(plies_of(side).filter_map(|ply| self.moves[ply].as_ref())));

        let (end, chance) = (game.end(), win_chance(bests[bests.len() - 1].0));
        let sides = [
            (chance, end.to_move()),
            (1.0 - chance, end.to_move().opponent()),
        ];
        let loser = sides.into_iter().find(|&(chance, _)| chance < LOST);
        let least_harm = end.outcome().map_or(DECISIVE_HARM, |_| 0.0);
        let error = loser.and_then(|(_, side)| self.decisive_error(plies_of(side), least_harm));
        if let Some(ply) = error {
            self.losing_move = Some(ply + 1);
            let judgement = self.moves[ply].as_mut().expect("every move is judged");
            let least = match skill {
                Skill::ENGINE => Grade::Mistake,
                _ => Grade::Inaccuracy,
            };
            judgement.grade = judgement.grade.max(least);
        }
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
            let left = f64::max(judgement.best_chance - judgement.loss, best_later);
            let harm = judgement.best_chance.sqrt() - left.sqrt();
            if harm > most_harm && best_later < 0.5 {
                (worst, most_harm) = (Some(ply), harm);
            }
            best_later = f64::max(best_later, judgement.best_chance);
        }
        worst
    }
}

/// The best play in each position, as far back from the end as the findings go without a gap.
fn back_up(game: &Transcript, findings: &[Option<Finding>]) -> Vec<Scored> {
    let (end, plies) = (game.end(), game.moves().len());
    let finding = |ply: usize| findings.get(ply).and_then(Option::as_ref);
    let last = match end.outcome().map(|outcome| outcome.winner()) {
        Some(None) => Some((0, Vec::new())),
        Some(Some(winner)) => {
            let sign = if winner == end.to_move() { 1 } else { -1 };
            Some((sign * (result_in(1, 0) + 1), Vec::new()))
        }
        None => finding(plies).and_then(|finding| finding.other.clone()),
    };
    let mut bests = Vec::from_iter(last);
    for (ply, played) in game.moves().iter().enumerate().rev() {
        let (Some(next), Some(finding)) = (bests.last(), finding(ply)) else {
            break;
        };
        let score = -shifted(next.0, -1);
        let own = played.map(|point| [&[end.board().index_of(point)], &next.1[..]].concat());
        bests.push(match (finding.other.clone(), own) {
            // Where every move loses at once, the search's is the one that tries.
            (Some(other), Some(line)) if other.0 < score || other.0 == score && score > 0 => {
                (score, line)
            }
            (Some((other, line)), _) => (other.max(score), line),
            (None, line) => (score, line.unwrap_or_default()),
        });
    }
    bests.reverse();
    bests
}

/// It falls with the root mean square of the chance given up, so one blunder counts for much.
fn accuracy<'a>(moves: impl Iterator<Item = &'a Judgement>) -> Option<u32> {
    let had_choice = |judgement: &&Judgement| {
        judgement.grade > Grade::Forced && judgement.best_win_in.is_none_or(|plies| plies > 0)
    };
    let squares: Vec<_> = (moves.filter(had_choice))
        .map(|judgement| judgement.loss.powi(2))
        .collect();
    let mean = (!squares.is_empty()).then(|| squares.iter().sum::<f64>() / squares.len() as f64)?;
    Some((100.0 * (-4.0 * mean.sqrt()).exp()).round() as u32)
}
