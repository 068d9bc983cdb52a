//! A second opinion on the solver's wins, from a checker that has its own board and rules.

pub mod checker;
#[cfg(test)]
pub mod minimax;
pub mod referee;

use super::prover::Prover;
use super::vcf::{ANY_LENGTH, Found};
use super::{Method, Solver};
use crate::board::{Board, Point, Side};
use crate::game::Game;
use crate::monitor::{Meter, Untimed};
use crate::pattern::Position;
use referee::{Cell, Colour, Referee};

/// The nodes for each of the checker's questions.
const ADVICE_NODES: u64 = 5_000_000;

pub fn cell(point: Point) -> Cell {
    (point.row() as i32, point.col() as i32)
}

pub fn colour(side: Side) -> Colour {
    [Colour::Black, Colour::White][side as usize]
}

/// The stones of `game`, on the checker's board.
pub fn referee(game: &Game) -> Referee {
    let mut referee = Referee::new(game.rule().name(), game.board().size());
    for point in game.board().points() {
        referee.set(cell(point), game.board().stone_at(point).map(colour));
    }
    referee
}

/// `game` with the stones of `referee`.
pub fn with_stones(game: &Game, referee: &Referee) -> Game {
    let mut board = Board::new(game.board().size()).expect("the game has this size");
    for point in board.points() {
        let is_there = |&side: &Side| referee.stone(cell(point)) == Some(colour(side));
        if let Some(side) = Side::BOTH.into_iter().find(is_there) {
            board.place(point, side);
        }
    }
    Game::from_setup(game.rule(), board, game.to_move())
}

impl Solver {
    /// The start of a winning line for the side to move, by what the tables hold or by more work.
    pub(crate) fn advise(&mut self, game: &Game, method: Method) -> Option<Vec<Point>> {
        let (position, clock) = (&mut Position::new(game), &mut Untimed);
        let meter = &mut Meter::new(clock, None, Some(ADVICE_NODES));
        let Self { vcf, table } = self;
        if let Some(best) = table.win(position.key()).and_then(|node| node.best()) {
            return Some(vec![best]);
        }
        if let Found::Win(_) = vcf.search(position, meter, ANY_LENGTH, ADVICE_NODES / 2) {
            return Some(vcf.line(position));
        }
        (method == Method::Vct).then(|| Prover::new(position, meter, vcf, table).line())?
    }
}
