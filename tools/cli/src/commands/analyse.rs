//! `gomoku analyse` and `gomoku offers`: the best lines, and the best fifth moves.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use gomoku_ai::board::{MAX_SIZE, Side};
use gomoku_ai::coach::{Balance, Coach};
use gomoku_ai::eval::win_chance;
use gomoku_ai::game::Game;
use gomoku_ai::monitor::Monitor;
use gomoku_ai::opening::{distinct_offers, images};
use gomoku_ai::search::{Limits, Line, Report, win_in};
use indicatif::ProgressBar;
use serde::Serialize;

use super::batch::{Memory, Positions, names};
use super::root_moves::RootMoves;
use crate::clock::Stopwatch;
use crate::input::{ProofFile, WeightsFile};
use crate::output::{format_score, per_second, set_status};
use crate::parallel::{MAX_THREADS, ParallelEngine};
use crate::thinker::planned_nodes;
use gomoku_ai::monitor::Deadline;

const DEFAULT_TIME_MS: u64 = 1000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    search: Search,
    /// How many of the best moves to give, each with its line, or all
    #[arg(long, value_name = "N", default_value = "1", value_parser = line_count)]
    lines: usize,
    /// Find the move that leaves the position most even, or with 2 the move and the reply
    #[arg(long, value_name = "1|2", num_args = 0..=1, default_missing_value = "1", conflicts_with_all = ["lines", "depth", "threads", "proof"], value_parser = value_parser!(u8).range(1..=2))]
    balance: Option<u8>,
    /// A proof, which answers in place of the search wherever it shows a win
    #[arg(long, value_name = "FILE", conflicts_with_all = ["only", "exclude"])]
    proof: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct OffersArgs {
    #[command(flatten)]
    search: Search,
    /// How many fifth moves to give
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u16).range(1..))]
    count: u16,
}

#[derive(clap::Args)]
struct Search {
    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    roots: RootMoves,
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
    /// A weights file to use in place of the built-in network
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    memory: Memory,
}

fn line_count(text: &str) -> Result<usize> {
    let count = if text == "all" {
        Some(MAX_SIZE * MAX_SIZE)
    } else {
        text.parse::<u16>().ok().map(usize::from)
    };
    count
        .filter(|&count| count > 0)
        .context("expected a number from 1, or all")
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    let mut proof = args.proof.as_deref().map(ProofFile::read).transpose()?;
    args.search.answer(json, |engine, game, mut limits, bar| {
        limits.lines = args.lines;
        let clock = &mut Stopwatch::start();
        if let Some(file) = &mut proof {
            file.ensure_for(game.rule(), game.board().size())?;
            if let Some(report) = file.proof.report(game, args.lines, &mut file.solver, clock) {
                return Ok(Analysis::new(game, &report));
            }
        }
        match args.balance {
            Some(plies) => balance(engine, game, limits, plies == 2),
            None => search(engine, game, &limits, bar),
        }
    })
}

pub fn run_offers(args: &OffersArgs, json: bool) -> Result<()> {
    args.search.answer(json, |engine, game, mut limits, bar| {
        let stones = game.board().stone_count();
        ensure!(
            stones == 4 && game.to_move() == Side::Black,
            "offers follow four stones, with Black to move, and this position has {stones}"
        );
        if limits.moves.is_empty() {
            limits.moves = distinct_offers(game.board());
        }
        let mut taken = Vec::new();
        limits.moves.retain(|&point| {
            let is_new = !taken.contains(&point);
            taken.extend(images(game.board(), point));
            is_new
        });
        limits.lines = args.count.into();
        search(engine, game, &limits, bar)
    })
}

impl Search {
    fn answer(
        &self,
        json: bool,
        mut work: impl FnMut(&mut ParallelEngine, &Game, Limits, &ProgressBar) -> Result<Analysis>,
    ) -> Result<()> {
        let unlimited = self.depth.is_none() && self.nodes.is_none();
        let weights = self.weights.as_deref().map(WeightsFile::read).transpose()?;
        let threads = self.threads.into();
        let mut engine = ParallelEngine::new(self.memory.table_bytes(threads)?, threads);
        self.positions.answer(json, |game, bar| {
            let mut limits = Limits::default();
            limits.time_ms = self.time_ms.or(unlimited.then_some(DEFAULT_TIME_MS));
            limits.depth = self.depth;
            limits.nodes = self.nodes;
            limits.moves = self.roots.on(game.board())?;
            limits.analyse = true;
            // Either way the engine forgets, so that no answer depends on the positions before it.
            match &weights {
                Some(file) => engine.set_weights(file.for_rule(game.rule())?),
                None => engine.clear(),
            }
            work(&mut engine, &game, limits, bar)
        })
    }
}

fn search(
    engine: &mut ParallelEngine,
    game: &Game,
    limits: &Limits,
    bar: &ProgressBar,
) -> Result<Analysis> {
    let mut show = |report: &Report| {
        let best = game.board().name(report.best);
        set_status(bar, &format!("depth {}: {best}", report.depth));
    };
    let report = engine.search(game, limits, &mut Stopwatch::start(), &mut show)?;
    Ok(Analysis::new(game, &report))
}

/// Its many searches have no one depth, and `nodes` is their plan.
fn balance(
    engine: &mut ParallelEngine,
    game: &Game,
    limits: Limits,
    is_pair: bool,
) -> Result<Analysis> {
    let (monitor, nodes) = (
        &mut Stopwatch::start(),
        planned_nodes(limits.time_ms, limits.nodes),
    );
    let deadline = &mut Deadline {
        monitor,
        time_ms: limits.time_ms.unwrap_or(u64::MAX),
    };
    let wanted = Balance {
        is_pair,
        bias: 0,
        moves: limits.moves,
    };
    let line = Coach::new(engine.leader(), deadline).balance(game, &wanted, nodes)?;
    let line = line.context("every move ends the game")?;
    let (moves, time_ms) = (names(game.board(), line.moves), monitor.elapsed_ms());
    Ok(Analysis {
        to_move: game.to_move().name(),
        best: moves[0].clone(),
        value: Evaluation::new(line.score),
        depth: 0,
        nodes,
        time_ms,
        nps: per_second(nodes, time_ms),
        lines: vec![Variation {
            value: Evaluation::new(line.score),
            moves,
        }],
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
