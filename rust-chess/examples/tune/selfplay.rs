//! Games of the engine against itself.

use chess_ai::eval::Trace;
use chess_ai::game::Game;
use chess_ai::rules::{in_check, legal_moves, victim};
use chess_ai::search::{Engine, Limits, Untimed};
use chess_ai::{Color, Error, notation};
use fastrand::Rng;

/// Random first moves make the games differ, and bring material and kings out of balance.
const RANDOM_PLIES: std::ops::Range<usize> = 4..12;
/// A side that leads by this many centipawns has won.
const DECISIVE: i32 = 900;
/// A game is drawn after this many plies without a capture or a pawn move.
const IDLE_PLIES: u8 = 40;

/// What tuning needs of a game.
pub struct Episode {
    /// Its quiet positions, in order.
    pub positions: Vec<Trace>,
    /// White's points.
    pub result: f32,
}

/// Plays one game from a random opening.
pub fn play(engine: &mut Engine, nodes: u64, dice: &mut Rng) -> Result<Episode, Error> {
    let mut game = Game::default();
    for _ in 0..dice.usize(RANDOM_PLIES) {
        if let Some(mv) = dice.choice(legal_moves(game.board())) {
            game.play(&notation::uci(game.board(), mv))?;
        }
    }
    let limits = Limits {
        nodes: Some(nodes),
        ..Limits::default()
    };
    engine.clear();
    let mut positions = Vec::new();
    let winner = loop {
        let board = game.board();
        if let Some(outcome) = game.outcome() {
            break outcome.winner;
        }
        if board.halfmove_clock() >= IDLE_PLIES {
            break None;
        }
        let report = engine.search(&game, &limits, &mut Untimed)?;
        let mv = notation::parse(board, &report.best)?;
        if !in_check(board) && victim(board, mv).is_none() && mv.promotion.is_none() {
            positions.extend(Trace::new(board));
        }
        if report.score >= DECISIVE {
            break Some(board.side_to_move());
        }
        game.play(&report.best)?;
    };
    let result = winner.map_or(0.5, |winner| f32::from(winner == Color::White));
    Ok(Episode { positions, result })
}
