//! `gomoku puzzles`: the page's puzzles, from self-play games.

use std::path::PathBuf;

use anyhow::Result;
use gomoku_files::files;
use gomoku_train::{all_game_files, puzzles};
use serde_json::json;

use crate::output::{LongProgress, print, warn};
use crate::threads::Threads;

#[derive(clap::Args)]
pub struct Args {
    /// Self-play files, or folders of them
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The file to write, with a puzzle on each line
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Puzzles of each grade under each rule
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
    each: u16,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    files::protect_inputs(&args.out, all_game_files(&args.games)?)?;
    let wanted = usize::from(args.each) * puzzles::KINDS;
    let mut progress = LongProgress::new(0, wanted, "puzzles");
    let found = puzzles::mine(
        &args.games,
        args.each.into(),
        args.threads.count(),
        &mut |count| progress.set(count),
    )?;
    drop(progress);
    if found.len() < wanted {
        warn(format!(
            "warning: the games hold only {} of the {wanted} puzzles",
            found.len()
        ));
    }
    let lines = found
        .iter()
        .map(|puzzle| Ok(serde_json::to_string(puzzle)? + "\n"));
    files::replace(&args.out, lines.collect::<Result<String>>()?.as_bytes())?;
    let file = args.out.display().to_string();
    Ok(match json {
        true => print(json!({ "file": file, "puzzles": found.len() })),
        false => print(format!("{file} holds {} puzzles", found.len())),
    }?)
}
