//! What the referee needs of a player, and the simplest one.

use gomoku_ai::board::Point;
use gomoku_ai::game::Game;

use super::record::Fault;

pub trait Player {
    /// Decides all that is random in its next game.
    fn seed(&mut self, _seed: u64) {}

    /// Gets ready to play on from `opening`. This is off the clock.
    fn start_game(&mut self, opening: &Game) -> Result<(), Fault>;

    /// Waits until it can be asked for a move. This is off the clock too.
    fn await_readiness(&self) {}

    /// A move on the board. `left_ms` is the game clock, if any; waiting past `limit_ms` is useless.
    fn play(&mut self, game: &Game, left_ms: Option<u64>, limit_ms: u64) -> Result<Point, Fault>;
}

/// Plays any point that is not a foul, uniformly.
pub struct RandomPlayer(pub fastrand::Rng);

impl Player for RandomPlayer {
    fn seed(&mut self, seed: u64) {
        self.0.seed(seed);
    }

    fn start_game(&mut self, _: &Game) -> Result<(), Fault> {
        Ok(())
    }

    fn play(&mut self, game: &Game, _: Option<u64>, _: u64) -> Result<Point, Fault> {
        let mut points: Vec<_> = game
            .board()
            .points()
            .filter(|&p| game.board().is_empty(p))
            .collect();
        self.0.shuffle(&mut points);
        let is_safe = |point: &&Point| game.foul_for_mover(**point).is_none();
        Ok(*points.iter().find(is_safe).unwrap_or(&points[0]))
    }
}
