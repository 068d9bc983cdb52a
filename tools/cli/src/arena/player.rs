//! What the referee needs of a player, and the two players that run inside this process.

use std::panic::{self, AssertUnwindSafe};

use anyhow::Result;
use gomoku_ai::board::{Point, Side};
use gomoku_ai::eval::Weights;
use gomoku_ai::game::Game;

use super::entrant::Entrant;
use super::record::{Fault, FaultKind};
use crate::clock::Stopwatch;
use crate::thinker::{Allowance, MIB, Thinker};

pub trait Player {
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
        let is_safe =
            |point: &&Point| game.to_move() == Side::White || game.foul_at(**point).is_none();
        Ok(*points.iter().find(is_safe).unwrap_or(&points[0]))
    }
}

/// Thinks exactly as `pbrain-gomoku` does.
pub struct OwnPlayer {
    thinker: Thinker,
    allowance: Allowance,
}

impl OwnPlayer {
    pub fn new(entrant: &Entrant, weights: Option<Weights>) -> Result<Self> {
        let allowance = Allowance {
            turn_ms: Some(entrant.limits.turn_ms()),
            match_ms: entrant.limits.match_ms,
            depth: entrant.limits.depth,
            nodes: entrant.limits.nodes,
            threads: entrant.threads.unwrap_or(1) as usize,
            memory_bytes: entrant.memory_mb.map(|mb| mb * MIB),
            ..Allowance::default()
        };
        let mut thinker = Thinker::new();
        if let Some(weights) = weights {
            thinker.set_weights(weights);
        }
        thinker.prepare(&allowance)?;
        Ok(Self { thinker, allowance })
    }
}

impl Player for OwnPlayer {
    fn start_game(&mut self, _: &Game) -> Result<(), Fault> {
        self.thinker.clear();
        Ok(())
    }

    fn play(&mut self, game: &Game, left_ms: Option<u64>, _: u64) -> Result<Point, Fault> {
        self.allowance.left_ms = left_ms;
        let think = || {
            self.thinker
                .think(game, &self.allowance, 1, &mut Stopwatch::start())
        };
        match panic::catch_unwind(AssertUnwindSafe(think)) {
            Ok(Ok(report)) => Ok(report.best),
            Ok(Err(error)) => Err(FaultKind::Crash.because(format!("failed: {error:#}"))),
            Err(_) => Err(FaultKind::Crash.because("panicked")),
        }
    }
}
