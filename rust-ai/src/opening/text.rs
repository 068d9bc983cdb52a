//! An opening's rule and decisions as one line, for records and links:
//! `Soosyrv-8: black 2 black i7 g9`.

use std::fmt;

use super::{Decision, Opening};
use crate::board::{Board, Point, Side};
use crate::game::Game;

const BRANCH: &str = "neither";

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.game.board();
        write!(f, "{}:", self.rule)?;
        self.log.iter().try_for_each(|each| match each.decision {
            Decision::Take(side) => write!(f, " {side}"),
            Decision::Branch => write!(f, " {BRANCH}"),
            Decision::Count(count) => write!(f, " {count}"),
            Decision::Offer(number) => {
                let point = board.point_at(number).expect("the offer was legal");
                write!(f, " {}", board.name(point))
            }
        })
    }
}

impl Opening {
    /// The opening of the game that has `moves` from `start`, if `text` is true of it.
    pub fn read(text: &str, start: Game, moves: &[Option<Point>]) -> Option<Self> {
        let (name, words) = text.split_once(':')?;
        let decisions = words.split_whitespace();
        let decisions: Option<Vec<_>> = decisions
            .map(|word| decision(word, start.board()))
            .collect();
        let opening = Self::new(name.parse().ok()?, start).ok()?;
        opening.replay(moves, &decisions?).ok()
    }
}

fn decision(word: &str, board: &Board) -> Option<Decision> {
    let is = |name: &str| name.eq_ignore_ascii_case(word);
    let side = Side::BOTH.into_iter().find(|side| is(side.name()));
    let offer = || board.points().position(|point| is(&board.name(point)));
    (side.map(Decision::Take))
        .or(is(BRANCH).then_some(Decision::Branch))
        .or(word.parse().ok().map(Decision::Count))
        .or_else(|| offer().map(Decision::Offer))
}
