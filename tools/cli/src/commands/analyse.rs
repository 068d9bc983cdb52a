//! `gomoku analyse`: the best lines.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;
use gomoku_ai::eval::win_chance;
use gomoku_ai::game::Game;
use gomoku_ai::search::{Limits, Line, Report, win_in};
use serde::Serialize;

use super::batch::{Memory, Positions, names};
use crate::clock::Stopwatch;
use crate::input::{ProofFile, WeightsFile};
use crate::output::{format_score, per_second, set_status};
use crate::parallel::{MAX_THREADS, ParallelEngine};

const DEFAULT_TIME_MS: u64 = 1000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
    /// Time for each position [default: 1000, or none with --depth or --nodes]
    #[arg(long, value_name = "MS")]
    time_ms: Option<u64>,
    /// Stop after this depth
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Nodes for each position, over all threads
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Threads to search with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: u16,
    /// How many of the best moves to give, each with its line
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    lines: u16,
    /// A weights file to use in place of the built-in network
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// A proof, which answers in place of the search wherever it shows a win
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    #[command(flatten)]
    memory: Memory,
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    let unlimited = args.depth.is_none() && args.nodes.is_none();
    let mut limits = Limits::default();
    limits.time_ms = args.time_ms.or(unlimited.then_some(DEFAULT_TIME_MS));
    limits.depth = args.depth;
    limits.nodes = args.nodes;
    limits.lines = args.lines.into();
    limits.analyse = true;
    let weights = args.weights.as_deref().map(WeightsFile::read).transpose()?;
    let mut proof = args.proof.as_deref().map(ProofFile::read).transpose()?;
    let threads = args.threads.into();
    let mut engine = ParallelEngine::new(args.memory.table_bytes(threads)?, threads);
    args.positions.answer(json, |game, bar| {
        if let Some(file) = &mut proof {
            file.ensure_for(game.rule(), game.board().size())?;
            let clock = &mut Stopwatch::start();
            if let Some(report) = file
                .proof
                .report(&game, limits.lines, &mut file.solver, clock)
            {
                return Ok(Analysis::new(&game, &report));
            }
        }
        // Either way the engine forgets, so that no answer depends on the positions before it.
        match &weights {
            Some(file) => engine.set_weights(file.for_rule(game.rule())?),
            None => engine.clear(),
        }
        let mut show = |report: &Report| {
            let best = game.board().name(report.best);
            set_status(bar, &format!("depth {}: {best}", report.depth));
        };
        let report = engine.search(&game, &limits, &mut Stopwatch::start(), &mut show)?;
        Ok(Analysis::new(&game, &report))
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Analysis {
    to_move: &'static str,
    best: String,
    #[serde(flatten)]
    value: Evaluation,
    depth: u32,
    nodes: u64,
    time_ms: u64,
    nps: u64,
    lines: Vec<Variation>,
}

#[derive(Serialize)]
struct Variation {
    #[serde(flatten)]
    value: Evaluation,
    moves: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Evaluation {
    score: i32,
    win_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<i32>,
}

impl Evaluation {
    fn new(score: i32) -> Self {
        let win_chance = (win_chance(score) * 1000.0).round() / 1000.0;
        Self {
            score,
            win_chance,
            win_in: win_in(score),
        }
    }
}

impl Analysis {
    fn new(game: &Game, report: &Report) -> Self {
        let variation = |line: &Line| Variation {
            value: Evaluation::new(line.score),
            moves: names(game.board(), line.moves.iter().copied()),
        };
        Self {
            to_move: game.to_move().name(),
            best: game.board().name(report.best),
            value: Evaluation::new(report.score),
            depth: report.depth,
            nodes: report.nodes,
            time_ms: report.time_ms,
            nps: per_second(report.nodes, report.time_ms),
            lines: report.lines.iter().map(variation).collect(),
        }
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Best for {}: {}", self.to_move, self.best)?;
        for (Variation { value, moves }, rank) in self.lines.iter().zip(1..) {
            let (score, percent) = (format_score(value.score), 100.0 * value.win_chance);
            writeln!(
                f,
                "{rank:>2}. {score:>6} {percent:>4.0}%  {}",
                moves.join(" ")
            )?;
        }
        let Self {
            depth,
            nodes,
            time_ms,
            nps,
            ..
        } = self;
        write!(
            f,
            "depth {depth}, {nodes} nodes in {time_ms} ms, {nps} nodes/s"
        )
    }
}
