//! `gomoku generation`: play, train, and match the new weights against the current ones.

use std::path::PathBuf;

use anyhow::Result;
use gomoku_train::budget::Budget;
use gomoku_train::duel::Duel;
use gomoku_train::player::Player;
use gomoku_train::shard::Shard;

use super::selfplay::Play;
use super::train::Fit;
use super::{Common, compare, count};

#[derive(clap::Args)]
pub struct Args {
    /// Where the games and the new weights go; the same command resumes
    folder: PathBuf,
    /// Train on these earlier games too
    #[arg(long, value_name = "PATH")]
    also: Vec<PathBuf>,
    #[command(flatten)]
    play: Play,
    #[command(flatten)]
    fit: Fit,
    /// Pairs of games in the match
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = count())]
    match_pairs: u64,
    /// Nodes for each move of the match
    #[arg(long, value_name = "N", default_value_t = 5_000, value_parser = count())]
    match_nodes: u64,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    let Args { folder, common, .. } = args;
    common.protect_inputs(&args.also, folder)?;
    args.play.run(common, Shard::WHOLE, folder, json)?;
    let games = [std::slice::from_ref(folder), &args.also].concat();
    let challenger = Player::new(Some(args.fit.run(common, &games, folder, json)?));
    let duel = Duel {
        rule: None,
        pairs: args.match_pairs,
        budget: Budget::Nodes(args.match_nodes),
        seed: common.seed,
        threads: args.play.threads.count(),
    };
    compare(
        &duel,
        &challenger,
        &common.player()?,
        Some(&folder.join("match.jsonl")),
        json,
    )
}
