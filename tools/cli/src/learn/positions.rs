//! `gomoku positions`: self-play games as arrays, for tools/distil.

use std::path::PathBuf;

use anyhow::Result;
use gomoku_train::data::arrays::Export;
use serde_json::json;

use super::{Common, Threads};
use crate::output::print;

#[derive(clap::Args)]
pub struct Args {
    /// Self-play files, or folders of them
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where the arrays go
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Write no labels, and add about N positions that branch off from each, for a teacher to label
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1000))]
    branches: Option<u16>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    let export = Export {
        games: &args.games,
        branches: args.branches.map(usize::from),
        player: &args.common.player()?,
        seed: args.common.seed,
        threads: args.threads.count(),
    };
    let [training, held_out] = export.run(&args.out)?;
    let path = args.out.display().to_string();
    Ok(match json {
        true => print(json!({ "folder": path, "training": training, "heldOut": held_out })),
        false => print(format!(
            "{path} holds {training} positions to train on, and {held_out} held out"
        )),
    }?)
}
