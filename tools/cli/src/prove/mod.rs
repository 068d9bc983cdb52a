//! `gomoku prove`: makes, checks and merges proofs. docs/proofs.md is the manual.

mod check;
mod grow;
mod status;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{Subcommand, value_parser};
use gomoku_ai::game::Game;
use gomoku_ai::proof::{Builder, Proof, Worker};
use gomoku_files::files;
use gomoku_train::shard::Shard;
use serde::Serialize;

use crate::input::{Input, ReadOptions, read_proof};
use crate::memory::ensure_room;
use crate::output::{print, progress_bar, set_status, warn};
use crate::parallel::MAX_THREADS;
use crate::threads::Threads;
use grow::{Ending, grow};
use status::Status;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// Moves such as h8i9j10, a link, a game record, or - ("" is the empty board)
    #[arg(required = true, value_parser = clap::builder::OsStringValueParser::new())]
    input: Option<std::ffi::OsString>,
    /// The proof's file. If it exists, the work goes on from there
    #[arg(long, value_name = "FILE", required = true)]
    out: Option<PathBuf>,
    /// Nodes within which the solver must finish a leaf [default: 500000, or the file's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(100..=Proof::MAX_LEAF_NODES))]
    leaf_nodes: Option<u64>,
    /// Stop after this time, save, and say what is still open
    #[arg(long, value_name = "MS")]
    time_ms: Option<u64>,
    /// Beat only part K of N of the defences to the first move
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    options: ReadOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Play every defence by the rules, and solve each leaf afresh
    Check(check::Args),
    /// Join the shards of a proof
    Merge {
        #[arg(value_name = "SHARD", required = true)]
        shards: Vec<PathBuf>,
        /// The proof's file. If it exists, the shards are added to it
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    match (&args.command, &args.input, &args.out) {
        (Some(Command::Check(args)), ..) => show(&check::check(args)?, json),
        (Some(Command::Merge { shards, out }), ..) => merge(shards, out, json),
        (None, Some(input), Some(out)) => prove(args, Path::new(input), out, json),
        _ => unreachable!("clap requires a command, or an input and a file"),
    }
}

fn prove(args: &Args, input: &Path, out: &Path, json: bool) -> Result<()> {
    let game = Input::open(input, args.options)?.one_game()?.end();
    ensure!(game.outcome().is_none(), "the game is over");
    let proof = resume(&game, args.leaf_nodes, out)?;
    let threads = args.threads.count().min(MAX_THREADS);
    ensure_room((threads * Worker::BYTES) as u64, threads)?;
    // A file that cannot be written is better found now than after the first hour.
    files::replace(out, &proof.to_bytes())?;

    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let builder = Builder::new(proof, move |number| {
        shard.share(0..=number).last() == Some(number)
    });
    let bar = progress_bar(1);
    let time = args.time_ms.map(Duration::from_millis);
    let (proof, ending) = grow(builder, threads, time, |proof| {
        files::replace(out, &proof.to_bytes())?;
        let progress = Status::of(proof).progress();
        match bar.is_hidden() {
            true => warn(progress),
            false => set_status(&bar, &progress),
        }
        Ok(())
    })?;
    drop(bar);
    match ending {
        Ending::GivenUp => bail!("no win was found for {}", proof.attacker().name()),
        Ending::OutOfTime => warn("The time is up. The same command goes on from here."),
        Ending::Proven if proof.win().is_none() => warn("This shard is done."),
        Ending::Proven => {}
    }
    show(&Status::of(&proof), json)
}

/// The proof in `out` if there is one, which must be of `game`, or else a new one.
fn resume(game: &Game, leaf_nodes: Option<u64>, out: &Path) -> Result<Proof> {
    let new = Proof::new(game, leaf_nodes.unwrap_or(Proof::USUAL_LEAF_NODES));
    let Some(saved) = read_if_there(out)? else {
        return Ok(new);
    };
    ensure!(
        saved.start() == new.start(),
        "{} is a proof of another position or rule: choose another name",
        out.display()
    );
    ensure!(
        leaf_nodes.is_none_or(|nodes| nodes == saved.leaf_nodes()),
        "{} was made with --leaf-nodes {}",
        out.display(),
        saved.leaf_nodes()
    );
    Ok(saved)
}

fn read_if_there(path: &Path) -> Result<Option<Proof>> {
    let has_contents = path.metadata().is_ok_and(|file| file.len() > 0);
    has_contents.then(|| read_proof(path)).transpose()
}

fn merge(shards: &[PathBuf], out: &Path, json: bool) -> Result<()> {
    let mut whole = match read_if_there(out)? {
        Some(proof) => proof,
        None => read_proof(&shards[0])?,
    };
    for path in shards {
        let merged = whole.merge(&read_proof(path)?);
        merged.with_context(|| format!("cannot merge {}", path.display()))?;
    }
    files::replace(out, &whole.to_bytes())?;
    show(&Status::of(&whole), json)
}

fn show(answer: &(impl Serialize + Display), json: bool) -> Result<()> {
    Ok(match json {
        true => print(serde_json::to_string(answer)?),
        false => print(answer),
    }?)
}
