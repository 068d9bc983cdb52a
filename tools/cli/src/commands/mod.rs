//! The `gomoku` command line.

mod analyse;
mod batch;
mod bench;
mod convert;
mod hint;
mod inspect;
mod review;
mod root_moves;
mod solve;
mod teaching;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::input::Failures;
use crate::output::{print, warn};
use crate::{arena, book, exit, learn, prove};

/// Inspect, solve and analyse Gomoku, Renju and Caro positions, and match engines against each other.
#[derive(Parser)]
#[command(name = "gomoku", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print JSON, one line for each result
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Draw a position, with its result and forbidden points
    Inspect(inspect::Args),
    /// Look for a forced win for the side to move
    Solve(solve::Args),
    /// Prove a position won against every defence, or check or merge proofs
    Prove(prove::Args),
    /// Search for the best lines
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Rank the fifth moves that are not symmetrical, for Renju's opening rules
    Offers(analyse::OffersArgs),
    /// Say what to look out for, which move to play, and why
    Hint(hint::Args),
    /// Grade each move of a game, and find the one that lost it
    Review(review::Args),
    /// Write a game record in another format, or as a picture
    Convert(convert::Args),
    /// Measure the search: its node count and speed
    Bench(bench::Args),
    /// Play a match or a round-robin between engines
    Arena(arena::Args),
    /// Generate an opening book, or check, export or merge one
    Book(book::Args),
    /// Play games against itself, to train on
    Selfplay(learn::selfplay::Args),
    /// Write the positions of self-play games as arrays, for a teacher and its student
    Positions(learn::positions::Args),
    /// Fit the network to self-play games
    Train(learn::train::Args),
    /// Play, train, and match the new weights against the current ones
    Generation(learn::generation::Args),
    /// Tune the search's parameters by SPSA, or test a change to them
    Tune(learn::tune::Args),
    /// Mine, rate and check puzzles
    Puzzles(learn::puzzles::Args),
}

/// Runs the command that the process was given.
pub fn run() -> ExitCode {
    let Cli { command, json } = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return exit::without_running(&error),
    };
    let result = match command {
        Command::Inspect(args) => inspect::run(&args, json),
        Command::Solve(args) => solve::run(&args, json),
        Command::Prove(args) => prove::run(&args, json),
        Command::Analyse(args) => analyse::run(&args, json),
        Command::Offers(args) => analyse::run_offers(&args, json),
        Command::Hint(args) => hint::run(&args, json),
        Command::Review(args) => review::run(&args, json),
        Command::Puzzles(args) => learn::puzzles::run(&args, json),
        Command::Convert(args) => convert::run(&args, json),
        Command::Bench(args) => bench::run(&args, json),
        Command::Arena(args) => arena::run(args, json),
        Command::Book(args) => book::run(&args, json),
        Command::Positions(args) => learn::positions::run(&args, json),
        Command::Selfplay(args) => learn::selfplay::run(&args, json),
        Command::Train(args) => learn::train::run(&args, json),
        Command::Generation(args) => learn::generation::run(&args, json),
        Command::Tune(args) => learn::tune::run(&args, json),
    };
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    // Whoever reads our output has seen enough. A file's error has a context, and is not this.
    let outermost = error
        .chain()
        .next()
        .and_then(|error| error.downcast_ref::<io::Error>());
    if outermost.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if json && !error.is::<Failures>() {
        let _ = print(serde_json::json!({ "error": format!("{error:#}") }));
    }
    warn(format!("error: {error:#}"));
    ExitCode::FAILURE
}
