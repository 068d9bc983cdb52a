//! Where games of self-play start. Most openings are random and roughly balanced, since from the
//! centre Black nearly always wins, which teaches little.

use fastrand::Rng;
use gomoku_ai::board::Rule;
use gomoku_ai::game::Game;
use gomoku_ai::search::Engine;
use gomoku_ai::training::evaluate;

use crate::budget::Budget;

/// The size of the usual board.
pub const SIZE: usize = 15;
const MAX_STONES: usize = 9;
/// The score that still counts as balanced at the first try. It grows, so that one is found.
const TOLERANCE: i32 = 110;
const CHECK: Budget = Budget::Nodes(400);

/// An opening that `engine` finds about even. Leaves its search in the engine's table.
pub fn balanced(rule: Rule, size: usize, engine: &mut Engine, rng: &mut Rng) -> Game {
    let mut tolerance = TOLERANCE;
    loop {
        let game = scatter(rule, size, rng);
        if evaluate(engine, &game).0.abs() < 2 * tolerance
            && CHECK.think(engine, &game).score.abs() < tolerance
        {
            return game;
        }
        tolerance += 4;
    }
}

/// A game as people begin one: the centre, then a stone in each of a few squares that grow around
/// it. The first three stones are one of the 26 openings.
pub fn central(rule: Rule, size: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rule, size).expect("the size is allowed");
    for reach in [0, 1, 2, 2, 3].into_iter().take(rng.usize(3..=5)) {
        add_stone(&mut game, [size / 2 - reach; 2], 2 * reach + 1, rng);
    }
    game
}

/// A few stones in a random square of the board.
fn scatter(rule: Rule, size: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rule, size).expect("the size is allowed");
    let (stones, side) = (rng.usize(2..=MAX_STONES), rng.usize(4..=9));
    let corner = [(); 2].map(|()| rng.usize(0..=size - side));
    for _ in 0..stones {
        add_stone(&mut game, corner, side, rng);
    }
    game
}

/// Makes a random move that does not end the game, within a square.
fn add_stone(game: &mut Game, [top, left]: [usize; 2], side: usize, rng: &mut Rng) {
    loop {
        let point = game
            .board()
            .point(top + rng.usize(..side), left + rng.usize(..side));
        if game
            .play(point.expect("the square is on the board"))
            .is_ok()
        {
            if game.outcome().is_none() {
                return;
            }
            game.undo();
        }
    }
}
