//! `gomoku puzzles`: mining, rating and checking the page's puzzles.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gomoku_files::files;
use gomoku_train::all_game_files;
use gomoku_train::puzzles::{self, Games, Plan, Puzzle};
use serde_json::json;

use crate::output::{LongProgress, print, warn};
use crate::threads::Threads;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("task").required(true))]
pub struct Args {
    /// Self-play files, or folders of them
    #[arg(required_unless_present_any = ["level_games", "check", "calibrate"], conflicts_with_all = ["check", "calibrate"])]
    games: Vec<PathBuf>,
    /// The file to write, with a win on each line
    #[arg(long, value_name = "FILE", group = "task")]
    out: Option<PathBuf>,
    /// Puzzles of each grade under each rule, for --out
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..), conflicts_with_all = ["collection", "check", "calibrate"])]
    each: u16,
    /// Write the page's collection here, rated and in parts
    #[arg(long, value_name = "FOLDER", group = "task")]
    collection: Option<PathBuf>,
    /// For --collection, mine only this many wins by a quiet move under each rule
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..), conflicts_with_all = ["out", "check", "calibrate"])]
    quiet_moves: Option<u16>,
    /// First mine this many games between levels 1 to 3
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000), conflicts_with_all = ["check", "calibrate"])]
    level_games: Option<u64>,
    /// Add the puzzles of this file or collection to those that are mined
    #[arg(long, value_name = "PUZZLES", conflicts_with_all = ["check", "calibrate"])]
    keep: Option<PathBuf>,
    /// Prove a file or a collection, and check that the page accepts every answer
    #[arg(long, value_name = "PUZZLES", group = "task")]
    check: Option<PathBuf>,
    /// Compare a collection's ratings with the results of levels that did not set them
    #[arg(long, value_name = "PUZZLES", group = "task")]
    calibrate: Option<PathBuf>,
    /// Check or calibrate only this many, drawn with a fixed seed
    #[arg(long, value_name = "N", value_parser = super::count(), conflicts_with_all = ["out", "collection"])]
    sample: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    match (
        &args.check,
        &args.calibrate,
        args.out.as_ref().or(args.collection.as_ref()),
    ) {
        (Some(path), ..) => check(&sample(path, args)?, args.threads.count(), json),
        (_, Some(path), _) => calibrate(&sample(path, args)?, args.threads.count(), json),
        (.., Some(path)) => mine(args, path, json),
        _ => unreachable!("clap requires one task"),
    }
}

fn mine(args: &Args, path: &Path, json: bool) -> Result<()> {
    let (is_collection, threads) = (args.collection.is_some(), args.threads.count());
    let (plan, outputs) = match is_collection {
        true => (
            args.quiet_moves
                .map_or_else(Plan::collection, |each| Plan::quiet_moves(each.into())),
            puzzles::part_paths(path),
        ),
        false => (Plan::wins(args.each.into()), vec![path.into()]),
    };
    let inputs = all_game_files(&args.games)?;
    for output in &outputs {
        files::protect_inputs(output, &inputs)?;
    }
    let kept = args
        .keep
        .as_deref()
        .map(puzzles::read)
        .transpose()?
        .unwrap_or_default();
    let games = Games::new(args.level_games.unwrap_or(0), &args.games)?;
    let wanted = plan.left();
    let mut progress = LongProgress::new(0, wanted, "puzzles");
    let mut found = puzzles::mine(&games, plan, &kept, threads, &mut |count| {
        progress.set(count)
    });
    drop(progress);
    let mined = found.len() - kept.len();
    if mined < wanted {
        warn(format!(
            "warning: the games hold only {mined} of the {wanted} puzzles"
        ));
    }
    if is_collection {
        let mut progress = LongProgress::new(0, found.len(), "ratings");
        puzzles::rate(&mut found, threads, &mut |count| progress.set(count));
        puzzles::write_parts(path, &found)?;
    } else {
        puzzles::write(path, &found)?;
    }
    let file = path.display().to_string();
    Ok(match json {
        true => print(json!({ "file": file, "puzzles": found.len() })),
        false => print(format!("{file} holds {} puzzles", found.len())),
    }?)
}

fn sample(path: &Path, args: &Args) -> Result<Vec<Puzzle>> {
    let mut all = puzzles::read(path)?;
    if let Some(count) = args.sample {
        fastrand::Rng::with_seed(1).shuffle(&mut all);
        all.truncate(count as usize);
    }
    Ok(all)
}

fn check(all: &[Puzzle], threads: usize, json: bool) -> Result<()> {
    let mut progress = LongProgress::new(0, all.len(), "puzzles");
    let puzzles::Checked { answers, faults } =
        puzzles::check(all, threads, &mut |count| progress.set(count));
    drop(progress);
    let proven = all.len() - faults.len();
    match json {
        true => print(
            json!({ "puzzles": all.len(), "proven": proven, "answers": answers, "faults": faults }),
        ),
        false => {
            faults.iter().try_for_each(print)?;
            print(format!(
                "{proven} of {} puzzles are proven, and their {answers} answers accepted",
                all.len()
            ))
        }
    }?;
    ensure!(faults.is_empty(), "{} failed the check", faults.len());
    Ok(())
}

fn calibrate(all: &[Puzzle], threads: usize, json: bool) -> Result<()> {
    let mut progress = LongProgress::new(0, all.len(), "puzzles");
    let result = puzzles::calibrate(all, threads, &mut |count| progress.set(count))?;
    drop(progress);
    if json {
        return Ok(print(json!(result))?);
    }
    let shown = |value: Option<f64>| value.map_or("none".into(), |value| format!("{value:.2}"));
    for each in &result.levels {
        print(format!(
            "Level {} solves {:.0}%, rank correlation {}",
            each.level,
            100.0 * each.solved,
            shown(each.correlation)
        ))?;
    }
    Ok(print(format!(
        "Together, on {} puzzles: rank correlation {}",
        result.puzzles,
        shown(result.correlation)
    ))?)
}
