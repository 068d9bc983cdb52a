//! Random, roughly balanced openings. From the centre Black nearly always wins, which teaches little.

use fastrand::Rng;
use gomoku_ai::board::Rule;
use gomoku_ai::game::Game;
use gomoku_ai::search::Engine;
use gomoku_ai::training::evaluate;

use crate::budget::Budget;

pub const SIZE: usize = 15;
const MAX_STONES: usize = 9;
/// The score that still counts as balanced at the first try. It grows, so that one is found.
const TOLERANCE: i32 = 110;
const CHECK: Budget = Budget::Nodes(400);

/// An opening that `engine` finds about even. Leaves its search in the engine's table.
pub fn balanced(rule: Rule, engine: &mut Engine, rng: &mut Rng) -> Game {
    let mut tolerance = TOLERANCE;
    loop {
        let game = scatter(rule, rng);
        if evaluate(engine, &game).0.abs() < 2 * tolerance
            && CHECK.think(engine, &game).score.abs() < tolerance
        {
            return game;
        }
        tolerance += 4;
    }
}

/// A few stones in a random square of the board.
fn scatter(rule: Rule, rng: &mut Rng) -> Game {
    let mut game = Game::new(rule, SIZE).expect("the size is allowed");
    let (stones, side) = (rng.usize(2..=MAX_STONES), rng.usize(4..=9));
    let [top, left] = [(); 2].map(|()| rng.usize(0..=SIZE - side));
    while game.moves().len() < stones {
        let point = game
            .board()
            .point(top + rng.usize(..side), left + rng.usize(..side));
        if game
            .play(point.expect("the square is on the board"))
            .is_ok()
            && game.outcome().is_some()
        {
            game.undo();
        }
    }
    game
}
