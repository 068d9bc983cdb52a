//! Improves `weights.txt` from the engine's own games.
//!
//! Each generation plays with the latest weights, which are then fitted to all the games so far.
//! The work is seeded and counted in nodes, so a run can be repeated.

mod fit;
mod selfplay;

use std::path::PathBuf;

use anyhow::Result;
use chess_ai::eval::Weights;
use chess_ai::search::Engine;
use clap::{Parser, value_parser};
use gomoku_files::files;

/// Tunes the chess evaluation by self-play.
#[derive(Parser)]
struct Args {
    /// The file of weights, which is written after each generation
    output: PathBuf,
    /// Starts from the textbook piece values, not from the engine's present weights
    #[arg(long)]
    afresh: bool,
    /// Rounds of playing and fitting
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u32).range(1..))]
    generations: u32,
    /// Games in each generation
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 600)]
    nodes: u64,
    /// Fixes the openings
    #[arg(long, default_value_t = 2)]
    seed: u64,
}

fn textbook() -> Weights {
    let text = include_str!("textbook.txt");
    text.parse().expect("a test reads this file")
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut dice = fastrand::Rng::with_seed(args.seed);
    let start = if args.afresh {
        textbook()
    } else {
        Weights::default()
    };
    let (mut weights, mut episodes) = (start.clone(), Vec::new());
    for generation in 1..=args.generations {
        let mut engine = Engine::with_weights(1, &weights);
        for _ in 0..args.games {
            episodes.push(selfplay::play(&mut engine, args.nodes, &mut dice)?);
        }
        // The weights have not been fitted to the new games, so this error is an honest one.
        let unseen = &episodes[episodes.len() - args.games as usize..];
        let errors = [&weights, &start].map(|weights| fit::error(weights, unseen));
        eprintln!(
            "generation {generation}: error {:.4}, and {:.4} for the starting weights",
            errors[0], errors[1]
        );
        weights = fit::fit(&weights, &textbook(), &episodes, &mut dice);
        files::replace(&args.output, weights.to_string().as_bytes())?;
    }
    Ok(())
}
