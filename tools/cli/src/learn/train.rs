//! `gomoku train`: weights from self-play games.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gomoku_train::fit::{Epoch, Progress, Training, patterns};
use gomoku_train::player::WeightFiles;
use serde_json::json;

use super::{Common, count};
use crate::output::{print, progress_bar};

#[derive(clap::Args)]
pub struct Args {
    /// Self-play files, or folders of them
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where the weights and the checkpoint go; the same command resumes
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Fit the pattern tables, not the network
    #[arg(long, conflicts_with_all = ["rate", "weights", "from_scratch"])]
    patterns: bool,
    #[command(flatten)]
    fit: Fit,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
pub(super) struct Fit {
    /// Passes over the games
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = count())]
    epochs: u64,
    /// The learning rate at its peak [default: 0.002, or 0.008 from scratch]
    #[arg(long, value_parser = rate)]
    rate: Option<f32>,
}

fn rate(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|&rate| rate > 0.0 && rate <= 0.1)
        .ok_or("a rate is above 0 and at most 0.1")
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    if args.patterns {
        patterns::fit(
            &args.games,
            args.fit.epochs as usize,
            &args.out,
            &mut |epoch| tell_epoch(epoch, json),
        )?;
        return tell_folder(&args.out, json);
    }
    args.common.protect_inputs(&args.games, &args.out)?;
    args.fit
        .run(&args.common, &args.games, &args.out, json)
        .map(drop)
}

impl Fit {
    pub fn run(
        &self,
        common: &Common,
        games: &[PathBuf],
        folder: &Path,
        json: bool,
    ) -> Result<WeightFiles> {
        let start = common.player()?.weights;
        let rate = self
            .rate
            .unwrap_or(if start.is_some() { 0.002 } else { 0.008 });
        let training = Training {
            start: start.as_ref(),
            epochs: self.epochs as usize,
            rate,
            seed: common.seed,
        };
        let bar = progress_bar(0);
        let weights = training.run(games, folder, &mut |progress| match progress {
            Progress::Positions { done, total } => {
                bar.set_length(total as u64);
                bar.set_position(done as u64);
            }
            Progress::Epoch(epoch) => bar.suspend(|| tell_epoch(epoch, json)),
        })?;
        drop(bar);
        tell_folder(folder, json)?;
        Ok(weights)
    }
}

fn tell_folder(folder: &Path, json: bool) -> Result<()> {
    let path = folder.display().to_string();
    Ok(match json {
        true => print(json!({ "weights": path })),
        false => print(format!("The weights are in {path}")),
    }?)
}

fn tell_epoch(epoch: Epoch, json: bool) {
    // Training goes on if nobody reads this.
    let _ = if json {
        print(json!(epoch))
    } else {
        print(describe(epoch))
    };
}

fn describe(
    Epoch {
        epoch,
        positions,
        training,
        held_out,
    }: Epoch,
) -> String {
    format!(
        "Epoch {epoch}, {positions} positions: value loss {:.4} (held out {:.4}), policy loss {:.3} (held out {:.3}, {:.1}% right), swing loss {:.3} (held out {:.3})",
        training.value,
        held_out.value,
        training.policy,
        held_out.policy,
        100.0 * held_out.accuracy,
        training.swing,
        held_out.swing
    )
}
