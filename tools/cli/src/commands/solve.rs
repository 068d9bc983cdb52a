//! `gomoku solve`: is there a forced win?

use std::fmt;

use anyhow::Result;
use gomoku_ai::board::Side;
use gomoku_ai::solve::{Budget, Method, Solver, Verdict};
use serde::Serialize;

use super::batch::{Memory, Positions, names};
use crate::clock::Stopwatch;

const DEFAULT_TIME_MS: u64 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
    /// Attack with fours only (VCF), not with threes too (VCT)
    #[arg(long)]
    vcf: bool,
    /// Time for each position [default: 10000, or none with --nodes]
    #[arg(long, value_name = "MS")]
    time_ms: Option<u64>,
    /// Nodes for each position
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    #[command(flatten)]
    memory: Memory,
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    let method = if args.vcf { Method::Vcf } else { Method::Vct };
    let time_ms = args
        .time_ms
        .or(args.nodes.is_none().then_some(DEFAULT_TIME_MS));
    let budget = Budget {
        time_ms,
        nodes: args.nodes,
    };
    let mut solver = Solver::new(args.memory.table_bytes(1)?);
    args.positions.answer(json, |game, _| {
        let solution = solver.solve(&game, method, &budget, &mut Stopwatch::start())?;
        let (result, line) = match solution.verdict {
            Verdict::Win(line) => (Finding::Win, names(game.board(), line)),
            Verdict::None => (Finding::None, Vec::new()),
            Verdict::Unknown => (Finding::Unknown, Vec::new()),
        };
        let (nodes, time_ms) = (solution.nodes, solution.time_ms);
        Ok(Answer {
            result,
            line,
            nodes,
            time_ms,
            attacker: game.to_move(),
            vcf: args.vcf,
        })
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Finding {
    Win,
    None,
    Unknown,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    result: Finding,
    line: Vec<String>,
    nodes: u64,
    time_ms: u64,
    #[serde(skip)]
    attacker: Side,
    #[serde(skip)]
    vcf: bool,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = if self.attacker == Side::Black {
            "Black"
        } else {
            "White"
        };
        let method = if self.vcf { "VCF" } else { "VCT" };
        match self.result {
            Finding::Win => writeln!(f, "{side} wins: {}", self.line.join(" ")),
            Finding::None => writeln!(f, "{side} has no {method}."),
            Finding::Unknown => writeln!(
                f,
                "Unknown: the search for {side}'s {method} reached its limit."
            ),
        }?;
        write!(f, "{} nodes in {} ms", self.nodes, self.time_ms)
    }
}
