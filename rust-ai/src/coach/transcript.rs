//! A game's moves with its passes, which a [`Game`] does not remember.

use crate::board::Point;
use crate::game::Game;

/// Every position of a game, and the legal move or pass that leads from each to the next.
#[derive(Debug, Clone)]
pub struct Transcript {
    positions: Vec<Game>,
    moves: Vec<Option<Point>>,
    /// How many stones an opening rule placed. They were not meant to be the best moves.
    pub opening_stones: usize,
}

impl Transcript {
    /// # Panics
    /// Panics if a move is illegal. `None` is a pass.
    pub fn new(start: Game, moves: impl IntoIterator<Item = Option<Point>>) -> Self {
        let moves: Vec<_> = moves.into_iter().collect();
        let mut positions = vec![start];
        for &point in &moves {
            let last = positions.last_mut().expect("there is a start");
            last.resume();
            let mut next = last.clone();
            match point {
                Some(point) => next.play(point).expect("the move is legal"),
                None => next.pass(),
            }
            positions.push(next);
        }
        Self {
            positions,
            moves,
            opening_stones: 0,
        }
    }

    pub fn moves(&self) -> &[Option<Point>] {
        &self.moves
    }

    /// The game after `ply` moves.
    pub fn position(&self, ply: usize) -> &Game {
        &self.positions[ply]
    }

    pub fn end(&self) -> &Game {
        self.position(self.moves.len())
    }
}

impl From<&Game> for Transcript {
    fn from(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo().is_some() {}
        Self::new(start, game.moves().iter().copied().map(Some))
    }
}
