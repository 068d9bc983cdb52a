//! The library through its public interface.

mod evaluation;
mod records;
mod rules;
mod search;

use chess_ai::game::Game;
use chess_ai::notation::uci;
use chess_ai::rules::legal_moves;

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/// The game from a FEN through moves that are separated by spaces.
fn game(setup: &str, moves: &str) -> Game {
    Game::replay(setup, &moves.split_whitespace().collect::<Vec<_>>()).unwrap()
}

/// Random legal moves, until the game ends or has `plies` of them.
fn random_game(seed: u64, plies: usize) -> Game {
    let (mut game, mut dice) = (Game::default(), fastrand::Rng::with_seed(seed));
    while game.history().len() < plies && game.outcome().is_none() {
        let mv = dice.choice(legal_moves(game.board())).unwrap();
        game.play(&uci(game.board(), mv)).unwrap();
    }
    game
}
