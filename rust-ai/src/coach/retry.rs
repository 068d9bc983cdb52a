//! Another try at a move that a review called an error.

use serde::Serialize;

use super::{Coach, Judgement, Review, Skill, Transcript, are_alike};
use crate::board::Point;
use crate::game::Game;
use crate::search::SearchError;

/// The error that is to be mended.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mistake {
    /// `None` for a pass.
    pub played: Option<Point>,
    /// The review's move.
    pub better: Point,
    pub loss: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Retry {
    pub is_accepted: bool,
    /// Why it was not, if that took a search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub judgement: Option<Judgement>,
}

impl Coach<'_> {
    /// Accepts the review's move, the hint's, their mirror images, and any other that is no error
    /// or makes up two thirds of the loss. `tried` must be empty.
    ///
    /// # Errors
    /// Fails if the game is over.
    pub fn retry(
        &mut self,
        game: &Game,
        mistake: Mistake,
        tried: Point,
        skill: Skill,
    ) -> Result<Retry, SearchError> {
        let is = |point: Point| are_alike(game.board(), tried, point);
        let verdict = |is_accepted, judgement| Retry {
            is_accepted,
            judgement,
        };
        if mistake.played.is_some_and(is) {
            return Ok(verdict(false, None));
        }
        if is(mistake.better) || is(self.advise(game, mistake.played)?.best) {
            return Ok(verdict(true, None));
        }
        let attempt = Transcript::new(game.clone(), [Some(tried)]);
        let findings = [0, 1].map(|ply| Some(self.examine(&attempt, ply, Self::REVIEW_NODES)));
        let judgement = Review::new(&attempt, &findings, skill).moves.remove(0);
        let is_enough = |judgement: &Judgement| {
            let loses = judgement.win_in.is_some_and(|plies| plies < 0);
            !judgement.is_error() || (!loses && judgement.loss < mistake.loss / 3.0)
        };
        Ok(match judgement.as_ref().is_some_and(is_enough) {
            true => verdict(true, None),
            false => verdict(false, judgement),
        })
    }
}
