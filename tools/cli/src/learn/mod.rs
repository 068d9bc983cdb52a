//! The commands that play the engine against itself, and use the games. The work is done in tools/train.

pub mod generation;
pub mod positions;
pub mod puzzles;
pub mod selfplay;
pub mod train;
pub mod tune;

use std::path::{Path, PathBuf};

use anyhow::Result;
use gomoku_files::files;
use gomoku_train::all_game_files;
use gomoku_train::duel::Duel;
use gomoku_train::player::{Player, WeightFiles};
use serde_json::json;

use crate::arena::stats::Pairs;
use crate::output::{print, progress_bar};
use crate::threads::Threads;

/// What every command here takes.
#[derive(clap::Args)]
struct Common {
    /// The current weights: a folder with freestyle.bin, standard.bin, renju.bin and perhaps caro.bin [default: built in]
    #[arg(long, value_name = "FOLDER")]
    weights: Option<PathBuf>,
    /// Use no weights: play by the pattern tables, and train from random ones
    #[arg(long, conflicts_with = "weights")]
    from_scratch: bool,
    /// Decides all that is random
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Common {
    /// Refuses to train into a `folder` whose weights files are the current weights or the `games`.
    fn protect_inputs(&self, games: &[PathBuf], folder: &Path) -> Result<()> {
        let mut inputs = all_game_files(games)?;
        inputs.extend(
            self.weights
                .iter()
                .flat_map(|folder| WeightFiles::paths(folder)),
        );
        let outputs = WeightFiles::paths(folder);
        outputs
            .iter()
            .try_for_each(|output| files::protect_inputs(output, &inputs))
    }

    fn player(&self) -> Result<Player> {
        let files = self.weights.as_deref().map(WeightFiles::read).transpose()?;
        Ok(Player::new(
            (!self.from_scratch).then(|| files.unwrap_or_else(WeightFiles::built_in)),
        ))
    }
}

/// Reads a count of games, nodes or epochs.
fn count() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=100_000_000)
}

/// Plays `duel` and prints the challenger's result.
fn compare(
    duel: &Duel,
    challenger: &Player,
    holder: &Player,
    journal: Option<&Path>,
    json: bool,
) -> Result<()> {
    let bar = progress_bar(duel.pairs as usize);
    let tally = duel.run(challenger, holder, journal, &mut |tally| {
        bar.set_position(tally.iter().sum::<u32>().into())
    })?;
    drop(bar);
    let (games, elo) = (
        2 * duel.pairs,
        Pairs(tally).elo().expect("a duel has at least one pair"),
    );
    Ok(match json {
        true => print(
            json!({ "games": games, "pairs": tally, "elo": elo.value, "eloLow": elo.low, "eloHigh": elo.high }),
        ),
        false => print(format!(
            "New against current, {games} games at {}: Elo {elo}",
            duel.budget
        )),
    }?)
}
