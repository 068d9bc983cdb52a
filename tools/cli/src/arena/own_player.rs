//! Our engine as an entrant: at full strength or at a level, with a style, a book, a proof or other
//! weights.

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, ensure};
use fastrand::Rng;
use gomoku_ai::board::Point;
use gomoku_ai::book::Book;
use gomoku_ai::coach::{Level, Style};
use gomoku_ai::game::Game;

use super::entrant::{Entrant, Own};
use super::player::Player;
use super::record::{Fault, FaultKind};
use crate::clock::Stopwatch;
use crate::input::{ProofFile, Variant, WeightsFile, read_book};
use crate::thinker::{Allowance, MIB, Thinker};

/// With none of [`Own`]'s settings, it thinks exactly as `pbrain-gomoku` does.
pub struct OwnPlayer {
    thinker: Thinker,
    allowance: Allowance,
    book: Option<Book>,
    proof: Option<ProofFile>,
    level: u32,
    style: Option<Style>,
    rng: Rng,
}

impl OwnPlayer {
    pub fn new(entrant: &Entrant, own: &Own, Variant { rule, size }: Variant) -> Result<Self> {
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
        if let Some(path) = &own.weights {
            thinker.set_weights(WeightsFile::read(path)?.for_rule(rule)?);
        }
        thinker.prepare(&allowance)?;
        let book = own.book.as_deref().map(read_book).transpose()?;
        if let Some(book) = &book {
            ensure!(
                book.rule == rule,
                "the book is for {}, not for {rule}",
                book.rule
            );
        }
        let proof = own.proof.as_deref().map(ProofFile::read).transpose()?;
        if let Some(file) = &proof {
            file.ensure_for(rule, size)?;
        }
        Ok(Self {
            thinker,
            allowance,
            book,
            proof,
            level: own.level.unwrap_or(Level::FULL_STRENGTH),
            style: own.style,
            rng: Rng::with_seed(0),
        })
    }

    fn choose(&mut self, game: &Game) -> Result<Point> {
        let clock = &mut Stopwatch::start();
        if let Some(ProofFile { proof, solver }) = &mut self.proof
            && let Some(next) = proof.winning_move(game, &mut self.rng, solver, clock)
        {
            return Ok(next.point);
        }
        let advice = self.book.as_ref().and_then(|book| book.look_up(game));
        if let Some(choice) = advice.and_then(|advice| advice.choose(self.level, &mut self.rng)) {
            return Ok(choice.point);
        }
        if let Some(level) = Level::new(self.level) {
            return Ok(self
                .thinker
                .coach(clock)
                .play(game, level, self.style, &mut self.rng)?
                .best);
        }
        let lines = self.style.map_or(1, |_| Style::LINES);
        let report = self.thinker.think(game, &self.allowance, lines, clock)?;
        let moves: Vec<_> = report
            .lines
            .iter()
            .map(|line| (line.moves[0], line.score))
            .collect();
        Ok(moves[self.style.map_or(0, |style| style.choose(game, &moves))].0)
    }
}

impl Player for OwnPlayer {
    fn seed(&mut self, seed: u64) {
        self.rng.seed(seed);
    }

    fn start_game(&mut self, _: &Game) -> Result<(), Fault> {
        self.thinker.clear();
        Ok(())
    }

    fn play(&mut self, game: &Game, left_ms: Option<u64>, _: u64) -> Result<Point, Fault> {
        self.allowance.left_ms = left_ms;
        match panic::catch_unwind(AssertUnwindSafe(|| self.choose(game))) {
            Ok(Ok(point)) => Ok(point),
            Ok(Err(error)) => Err(FaultKind::Crash.because(format!("failed: {error:#}"))),
            Err(_) => Err(FaultKind::Crash.because("panicked")),
        }
    }
}
