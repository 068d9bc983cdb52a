//! Games of the engine against itself, and the positions that tuning takes from them.

use anyhow::{Context, Result};
use chess_ai::eval::Trace;
use chess_ai::game::Game;
use chess_ai::rules::{in_check, legal_moves, victim};
use chess_ai::search::{Engine, Limits, Untimed};
use chess_ai::{Color, notation};
use fastrand::Rng;

/// Random first moves make the games differ, and bring material and kings out of balance.
const RANDOM_PLIES: std::ops::Range<usize> = 4..12;
/// A side that leads by this many centipawns has won.
const DECISIVE: i32 = 900;
/// A game is drawn after this many plies without a capture or a pawn move.
const IDLE_PLIES: u8 = 40;

/// A game as the journal holds it: White's points, the number of random plies, and the moves.
pub type Record = (f32, usize, String);

/// Plays one game from a random opening.
pub fn play(engine: &mut Engine, nodes: u64, seed: u64) -> Result<Record> {
    let (mut game, mut moves, mut dice) = (Game::default(), Vec::new(), Rng::with_seed(seed));
    let random_plies = dice.usize(RANDOM_PLIES);
    let limits = Limits {
        nodes: Some(nodes),
        ..Limits::default()
    };
    engine.clear();
    let winner = loop {
        let board = game.board();
        if let Some(outcome) = game.outcome() {
            break outcome.winner;
        }
        if board.halfmove_clock() >= IDLE_PLIES {
            break None;
        }
        let mv = if moves.len() < random_plies {
            notation::uci(board, dice.choice(legal_moves(board)).context("no move")?)
        } else {
            let report = engine.search(&game, &limits, &mut Untimed)?;
            if report.score >= DECISIVE {
                break Some(board.side_to_move());
            }
            report.best
        };
        game.play(&mv)?;
        moves.push(mv);
    };
    let result = winner.map_or(0.5, |winner| f32::from(winner == Color::White));
    Ok((result, random_plies, moves.join(" ")))
}

/// What tuning needs of a game.
pub struct Episode {
    /// Its quiet positions, in order.
    pub positions: Vec<Trace>,
    /// White's points.
    pub result: f32,
}

impl Episode {
    /// Replays a record that [`play`] made.
    pub fn new(&(result, random_plies, ref moves): &Record) -> Result<Self> {
        let (mut board, mut positions) = (Game::default().board().clone(), Vec::new());
        for (ply, word) in moves.split_whitespace().enumerate() {
            let mv = notation::parse(&board, word)?;
            let is_quiet = victim(&board, mv).is_none() && mv.promotion.is_none();
            if ply >= random_plies && is_quiet && !in_check(&board) {
                positions.extend(Trace::new(&board));
            }
            board.play_unchecked(mv);
        }
        Ok(Self { positions, result })
    }
}
