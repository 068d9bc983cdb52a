//! `gomoku selfplay`: games to train on.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gomoku_ai::board::Rule;
use gomoku_train::selfplay::Selfplay;
use gomoku_train::shard::Shard;
use serde_json::json;

use super::{Common, Threads, count};
use crate::output::{print, progress_bar};

#[derive(clap::Args)]
pub struct Args {
    /// Where the games go; the same command resumes
    folder: PathBuf,
    /// Play only part K of N
    #[arg(long, value_name = "K/N", default_value = "1/1")]
    shard: Shard,
    #[command(flatten)]
    play: Play,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
pub(super) struct Play {
    /// Self-play games, in all shards together
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = count())]
    games: u64,
    /// Nodes for each move of self-play
    #[arg(long, value_name = "N", default_value_t = 2_000, value_parser = count())]
    nodes: u64,
    /// Play only these rules, in turn [default: all, with most games in freestyle]
    #[arg(long = "rule", value_name = "RULE", value_delimiter = ',')]
    rules: Vec<Rule>,
    #[command(flatten)]
    pub threads: Threads,
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    args.play.run(&args.common, args.shard, &args.folder, json)
}

impl Play {
    pub fn run(&self, common: &Common, shard: Shard, folder: &Path, json: bool) -> Result<()> {
        let player = &common.player()?;
        let selfplay = Selfplay {
            player,
            rules: &self.rules,
            games: self.games,
            nodes: self.nodes,
            seed: common.seed,
            shard,
            threads: self.threads.count(),
        };
        let bar = progress_bar(0);
        let done = selfplay.run(folder, &mut |progress| {
            bar.set_length((progress.games + progress.left) as u64);
            bar.set_position(progress.games as u64);
        })?;
        drop(bar);
        let path = selfplay.path(folder).display().to_string();
        let fit = done
            .units_per_logit
            .map(|units| format!("; results fit {units} score units to a logit"))
            .unwrap_or_default();
        Ok(match json {
            true => print(
                json!({ "file": path, "games": done.games, "positions": done.positions, "unitsPerLogit": done.units_per_logit }),
            ),
            false => print(format!(
                "{path} holds {} games, {} positions{fit}",
                done.games, done.positions
            )),
        }?)
    }
}
