//! `gomoku tune`: better values for the search's parameters, or a match to test some.

use std::path::PathBuf;

use anyhow::Result;
use gomoku_ai::board::Rule;
use gomoku_train::budget::Budget;
use gomoku_train::duel::Duel;
use gomoku_train::spsa;
use serde_json::{Map, json};

use super::{Common, Threads, compare, count};
use crate::output::{print, progress_bar, table};

#[derive(clap::Args)]
pub struct Args {
    /// The file that keeps the results; the same command resumes
    #[arg(required_unless_present = "changes")]
    journal: Option<PathBuf>,
    /// Do not tune: match this change against the current values. Names follow the engine's source
    #[arg(long = "try", value_name = "NAME=VALUE", value_delimiter = ',', value_parser = change)]
    changes: Vec<(String, i32)>,
    /// Pairs of games
    #[arg(long, value_name = "N", default_value_t = 2_000, value_parser = count())]
    pairs: u64,
    /// Nodes for each move
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = count())]
    nodes: u64,
    /// Milliseconds for each move, in place of nodes
    #[arg(long, value_name = "MS", conflicts_with = "nodes", value_parser = count())]
    time_ms: Option<u64>,
    /// Play only this rule [default: freestyle, standard, renju and caro in turn]
    #[arg(long)]
    rule: Option<Rule>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    common: Common,
}

fn change(text: &str) -> Result<(String, i32), &'static str> {
    let parts = text
        .split_once('=')
        .and_then(|(name, value)| Some((name.into(), value.parse::<i16>().ok()?.into())));
    parts.ok_or("a change is a name, =, and a whole number up to 32767")
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    let player = args.common.player()?;
    let duel = Duel {
        rule: args.rule,
        pairs: args.pairs,
        budget: args
            .time_ms
            .map_or(Budget::Nodes(args.nodes), Budget::Millis),
        seed: args.common.seed,
        threads: args.threads.count(),
    };
    let Some(journal) = args.journal.as_ref().filter(|_| args.changes.is_empty()) else {
        let mut challenger = player.clone();
        args.changes
            .iter()
            .try_for_each(|(name, value)| challenger.set(name, *value))?;
        return compare(&duel, &challenger, &player, args.journal.as_deref(), json);
    };
    let bar = progress_bar(args.pairs as usize);
    let mut tuning = spsa::tune(&player, &duel, journal, &mut |pairs, _| {
        bar.set_position(pairs as u64)
    })?;
    drop(bar);
    let values = tuning
        .parameters()
        .into_iter()
        .map(|(name, value, _)| (name.to_string(), *value));
    Ok(match json {
        true => print(
            json!({ "parameters": values.map(|(name, value)| (name, value.into())).collect::<Map<_, _>>() }),
        ),
        false => print(table(
            ["Parameter", "Value"],
            values.map(|(name, value)| [name, value.to_string()]),
        )),
    }?)
}
