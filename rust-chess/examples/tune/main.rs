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
use gomoku_files::journal::{Format, Journal};
use rayon::prelude::*;

use selfplay::{Episode, Record};

const JOURNAL: Format = Format {
    name: "chess-tuning",
    version: 1,
    title: "a journal of the chess tuner",
    writer: "tuner",
};

/// Tunes the chess evaluation by self-play.
#[derive(Parser)]
struct Args {
    /// The file of weights, which is written after each generation
    output: PathBuf,
    /// The file of games. Those in it are learned from, and new ones are added after each generation
    journal: PathBuf,
    /// Starts from the textbook piece values, not from the engine's present weights
    #[arg(long)]
    afresh: bool,
    /// Rounds of playing and fitting; with 0, the journal's games are only fitted again
    #[arg(long, default_value_t = 5)]
    generations: u32,
    /// Games in each generation
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u32).range(1..))]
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

fn replay(records: &[Record]) -> Result<Vec<Episode>> {
    records.par_iter().map(Episode::new).collect()
}

/// A game depends on the weights, the seed and its number alone. Numbers start at `first`.
fn play_generation(args: &Args, weights: &Weights, first: u64) -> Result<Vec<Record>> {
    let engine = || Engine::with_weights(1, weights);
    (first..first + u64::from(args.games))
        .into_par_iter()
        .map_init(engine, |engine, number| {
            selfplay::play(engine, args.nodes, args.seed << 32 ^ number)
        })
        .collect()
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (settings, mut records) = (serde_json::json!({ "seed": args.seed }), Vec::new());
    let mut journal = Journal::resume(&args.journal, &JOURNAL, &settings, |record| {
        records.push(record);
    })?;
    files::protect_inputs(&args.output, [&args.journal])?;
    let mut episodes = replay(&records)?;
    let start = if args.afresh {
        textbook()
    } else {
        Weights::default()
    };
    let mut weights = start.clone();
    for generation in 0..=args.generations {
        if generation > 0 {
            let records = play_generation(&args, &weights, episodes.len() as u64)?;
            records
                .iter()
                .try_for_each(|record| journal.append(record))?;
            // The weights have not been fitted to the new games, so this error is an honest one.
            let unseen = replay(&records)?;
            let [now, before] = [&weights, &start].map(|weights| fit::error(weights, &unseen));
            eprintln!("generation {generation}: error {now:.4}, and {before:.4} at the start");
            episodes.extend(unseen);
        }
        if !episodes.is_empty() {
            let mut dice = fastrand::Rng::with_seed(args.seed);
            weights = fit::fit(&weights, &textbook(), &episodes, &mut dice);
            files::replace(&args.output, weights.to_string().as_bytes())?;
        }
    }
    Ok(())
}
