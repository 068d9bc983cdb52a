//! `chess-uci`: the chess engine over the Universal Chess Interface, and its small commands.

mod command;
mod counting;
mod go;
mod inbox;
mod options;
mod records;
mod session;
mod thinking;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use chess_ai::eval::Weights;
use clap::{Parser, Subcommand};
use encoding_rs::UTF_8;

use crate::exit;
use crate::output::warn;
use counting::Count;
use inbox::Inbox;
use session::Session;

/// A chess engine. Without a command, it speaks UCI on standard input and output.
///
/// Give its path to a match manager or a GUI. To try it by hand, type "position startpos moves e2e4",
/// then "go movetime 1000".
#[derive(Parser)]
#[command(name = "chess-uci", version, args_conflicts_with_subcommands = true)]
struct Args {
    /// Plays with the weights that the tuner wrote to this file
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Counts the nodes of minimax, NegaMax, alpha-beta and ordered alpha-beta at one depth
    Compare(Position),
    /// Counts the series of legal moves of one length
    Perft(Position),
    /// Writes games as PGN, or their last positions as FEN
    Convert(records::Convert),
}

#[derive(clap::Args)]
struct Position {
    /// A FEN, moves, or a file with one game; - is standard input
    #[arg(default_value = chess_ai::fen::START)]
    input: PathBuf,
    /// In plies
    #[arg(long, short, default_value_t = counting::DEFAULT_DEPTH)]
    depth: u32,
}

impl Position {
    fn count(&self, count: Count) -> Result<()> {
        count.print(records::read_one(&self.input)?.board(), self.depth)
    }
}

/// Runs the command, or serves standard input until `quit` or its end.
pub fn run() -> ExitCode {
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(error) => return exit::without_running(&error),
    };
    let result = match args.task {
        Some(Task::Compare(position)) => position.count(Count::Compare),
        Some(Task::Perft(position)) => position.count(Count::Perft),
        Some(Task::Convert(convert)) => convert.run(),
        None => serve(args.weights.as_deref()),
    };
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            warn(format!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn serve(weights: Option<&Path>) -> Result<()> {
    let weights = match weights {
        Some(path) => (records::read_file(path, UTF_8))
            .and_then(|text| Ok(text.parse()?))
            .with_context(|| path.display().to_string())?,
        None => Weights::default(),
    };
    Ok(Session::new(weights).serve(Inbox::reading(io::stdin()))?)
}
