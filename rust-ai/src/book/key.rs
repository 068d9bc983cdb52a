//! One name for all eight orientations of a position.

use std::fmt;

use super::{BLANK_BOARD, CENTRE, SIZE};
use crate::board::{Point, Rule, Side, Symmetry};
use crate::game::Game;
use crate::record::{format_moves, parse_points};

/// A position in the orientation whose stones sort first. Keys order by their number of stones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    ply: u8,
    /// Black's and White's in turn, each side's in order. The rest is filler.
    stones: [Point; Self::MAX_PLY],
}

impl Key {
    pub const MAX_PLY: usize = 31;

    /// The key of the position after `moves`, and the symmetries that take it there. There are
    /// several if it is symmetric. `moves` holds at most [`Key::MAX_PLY`] points of the board.
    pub fn orient(moves: &[Point]) -> (Self, impl Iterator<Item = Symmetry> + use<>) {
        let images = Symmetry::all().map(|symmetry| (Self::image(moves, symmetry), symmetry));
        let key = images
            .iter()
            .map(|image| image.0)
            .fold(images[0].0, Ord::min);
        let fitting = images.into_iter().filter(move |image| image.0 == key);
        (key, fitting.map(|image| image.1))
    }

    pub fn of(moves: &[Point]) -> Self {
        Self::orient(moves).0
    }

    /// The key of a position that could arise in a game on the book's board.
    pub fn of_game(game: &Game) -> Option<Self> {
        in_turn(game).map(|moves| Self::of(&moves))
    }

    /// Reads what `Display` writes, and nothing else: no other orientation or order.
    pub fn parse(text: &str) -> Option<Self> {
        let moves = parse_points(text, &BLANK_BOARD).ok()?;
        let is_distinct = (1..moves.len()).all(|ply| !moves[..ply].contains(&moves[ply]));
        let key = (is_distinct && moves.len() <= Self::MAX_PLY).then(|| Self::of(&moves))?;
        (key.moves() == moves).then_some(key)
    }

    /// The stones, in an order in which they could have been played.
    pub fn moves(&self) -> &[Point] {
        &self.stones[..self.ply()]
    }

    pub fn ply(&self) -> usize {
        self.ply.into()
    }

    /// The key after one more move, given in this key's orientation.
    #[must_use]
    pub fn after(&self, point: Point) -> Self {
        let mut moves = self.stones;
        moves[self.ply()] = point;
        Self::of(&moves[..=self.ply()])
    }

    pub fn game(&self, rule: Rule) -> Game {
        let mut board = BLANK_BOARD.clone();
        for (ply, &point) in self.moves().iter().enumerate() {
            board.place(point, Side::BOTH[ply % 2]);
        }
        Game::from_setup(rule, board, Side::BOTH[self.ply() % 2])
    }

    fn image(moves: &[Point], symmetry: Symmetry) -> Self {
        let mut stones = [CENTRE; Self::MAX_PLY];
        for (ply, &point) in moves.iter().enumerate() {
            stones[ply] = symmetry.apply(point, SIZE);
            // An insertion sort among the same side's stones.
            let mut place = ply;
            while place >= 2 && stones[place] < stones[place - 2] {
                stones.swap(place, place - 2);
                place -= 2;
            }
        }
        Self {
            ply: moves.len() as u8,
            stones,
        }
    }
}

/// Move text that leads to the position.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format_moves(&BLANK_BOARD, self.moves()))
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Key({self})")
    }
}

/// The stones of `game`, Black's and White's in turn, if a book could hold the position.
pub(super) fn in_turn(game: &Game) -> Option<Vec<Point>> {
    let (board, ply) = (game.board(), game.board().stone_count());
    if board.size() != SIZE || ply > Key::MAX_PLY || game.to_move() != Side::BOTH[ply % 2] {
        return None;
    }
    let mut stones = Side::BOTH.map(|side| board.stones(side));
    (0..ply).map(|ply| stones[ply % 2].next()).collect()
}
