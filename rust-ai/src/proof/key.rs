//! One name for all eight orientations of a position, on a board of any size.

use crate::board::{Board, Point, Side, Symmetry};
use crate::game::Game;

/// A stone and its colour.
pub(super) type Stone = (Point, Side);

/// A position's stones, in the orientation in which they sort first. A key holds the stones
/// themselves and no hash, so two positions never share one. Keys order by their number of stones.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Key {
    count: usize,
    /// Each stone's slot, doubled, and one more if it is White's.
    codes: Vec<u16>,
}

impl Key {
    /// The key of `stones` on a board of `size`, and a symmetry that takes them there.
    pub fn orient(stones: &[Stone], size: usize) -> (Self, Symmetry) {
        let images =
            Symmetry::all().map(|symmetry| (Self::image(stones, size, symmetry), symmetry));
        let first = images.into_iter().min_by(|a, b| a.0.cmp(&b.0));
        first.expect("there are eight images")
    }

    pub fn of(stones: &[Stone], size: usize) -> Self {
        Self::orient(stones, size).0
    }

    /// The symmetries that leave `stones` as they are. The first changes nothing.
    pub fn symmetries(stones: &[Stone], size: usize) -> Vec<Symmetry> {
        let all = Symmetry::all();
        let same = Self::image(stones, size, all[0]);
        all.into_iter()
            .filter(|&symmetry| Self::image(stones, size, symmetry) == same)
            .collect()
    }

    fn image(stones: &[Stone], size: usize, symmetry: Symmetry) -> Self {
        let code = |&(point, side): &Stone| 2 * symmetry.apply(point, size).slot() + side as usize;
        let mut codes: Vec<u16> = stones.iter().map(|stone| code(stone) as u16).collect();
        codes.sort_unstable();
        Self {
            count: codes.len(),
            codes,
        }
    }

    /// The stones, in order.
    pub fn stones(&self) -> Vec<Stone> {
        let stone = |code: usize| (Point::from_slot(code / 2), Side::BOTH[code % 2]);
        self.codes.iter().map(|&code| stone(code.into())).collect()
    }
}

/// The stones of `board`.
pub(super) fn stones_of(board: &Board) -> Vec<Stone> {
    let of_side = |side| board.stones(side).map(move |point| (point, side));
    Side::BOTH.into_iter().flat_map(of_side).collect()
}

/// `stones` and some `more`.
pub(super) fn with(stones: &[Stone], more: &[Stone]) -> Vec<Stone> {
    [stones, more].concat()
}

/// `stones` less the one on `point`.
pub(super) fn without(stones: &[Stone], point: Point) -> Vec<Stone> {
    let others = stones.iter().filter(|stone| stone.0 != point);
    others.copied().collect()
}

/// The position of `game` in its key's orientation, in which every leaf is solved, and the
/// symmetry that takes it there.
pub(super) fn upright(game: &Game) -> (Game, Symmetry) {
    let size = game.board().size();
    let (key, symmetry) = Key::orient(&stones_of(game.board()), size);
    let mut board = Board::new(size).expect("the game has this size");
    for (point, side) in key.stones() {
        board.place(point, side);
    }
    (
        Game::from_setup(game.rule(), board, game.to_move()),
        symmetry,
    )
}
