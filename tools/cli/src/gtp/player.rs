//! Chooses moves as the command line asks.

use std::time::Instant;

use anyhow::Result;
use clap::Parser;
use fastrand::Rng;
use go_ai::board::Move;
use go_ai::game::Game;
use go_ai::search::{Engine, FULL_STRENGTH, Monitor, Options, random_move};
use go_ai::tactic::Strategy;

const DEFAULT_TIME_MS: f64 = 1000.0;
const RESIGN_BELOW: f64 = 0.04;
/// Fewer playouts than this are no ground to resign on.
const RESIGN_PLAYOUTS: u64 = 200;

/// A Go engine that speaks GTP 2 on its standard input and output.
#[derive(Parser)]
#[command(name = "go-gtp", version)]
pub struct Settings {
    /// From 1, a beginner, to 8, full strength
    #[arg(long, default_value_t = FULL_STRENGTH, value_parser = clap::value_parser!(u32).range(1..=FULL_STRENGTH.into()))]
    level: u32,
    /// The most playouts for a move
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    playouts: Option<u64>,
    /// The most time for a move [default: 1000, unless there is a clock or a limit on playouts]
    #[arg(long)]
    time_ms: Option<u32>,
    /// offensive, defensive or territorial [default: no preference]
    #[arg(long)]
    strategy: Option<Strategy>,
    /// With a limit on playouts, the same seed plays the same game [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Play lost games to the end
    #[arg(long)]
    no_resign: bool,
    /// Play any legal move that fills none of its own eyes
    #[arg(long, conflicts_with_all = ["level", "playouts", "strategy"])]
    random: bool,
    /// Print each search's figures on standard error
    #[arg(long)]
    verbose: bool,
}

pub struct Player {
    settings: Settings,
    engine: Engine,
    rng: Rng,
}

struct Stopwatch(Instant);

impl Monitor for Stopwatch {
    fn elapsed_ms(&mut self) -> f64 {
        self.0.elapsed().as_secs_f64() * 1000.0
    }
}

impl Player {
    pub fn new(settings: Settings) -> Self {
        let rng = settings.seed.map_or_else(Rng::new, Rng::with_seed);
        Self {
            settings,
            engine: Engine::default(),
            rng,
        }
    }

    /// A move within the clock's share, if there is a clock, or `None` to resign.
    pub fn choose(&mut self, game: &Game, clock_ms: Option<f64>) -> Result<Option<Move>> {
        let Settings {
            level,
            playouts,
            time_ms,
            strategy,
            ..
        } = self.settings;
        let seed = self.rng.u64(..);
        if self.settings.random {
            return Ok(Some(random_move(game, seed)));
        }
        let fallback = (playouts.is_none() && level == FULL_STRENGTH).then_some(DEFAULT_TIME_MS);
        let time_ms = time_ms
            .map(f64::from)
            .into_iter()
            .chain(clock_ms)
            .reduce(f64::min)
            .or(fallback);
        let options = Options {
            level: Some(level),
            time_ms,
            nodes: playouts,
            seed,
            strategy,
            worker: None,
            stop_early: true,
        };
        let report = self
            .engine
            .search(game, &options, &mut Stopwatch(Instant::now()))?;
        if self.settings.verbose {
            crate::output::warn(format!(
                "{} playouts, {:.0} ms, {:.0}% to win, Black leads by {:.1}: {}",
                report.nodes,
                report.time_ms,
                100.0 * report.win_chance,
                report.lead,
                report.line.join(" ")
            ));
        }
        // White's chances in a handicap game look hopeless until well into it.
        let is_late = game.moves().len() >= game.setup().size.pow(2) / 3;
        let is_lost = report.win_chance < RESIGN_BELOW && report.nodes >= RESIGN_PLAYOUTS;
        let best = Move::parse(&report.best, game.setup().size).expect("a report names a move");
        Ok((!is_late || !is_lost || self.settings.no_resign).then_some(best))
    }
}
