//! `gomoku arena`: matches and round-robins.

mod archive;
mod brain;
mod entrant;
mod journal;
mod openings;
mod own_player;
mod player;
mod process;
mod record;
mod referee;
mod report;
mod schedule;
mod sgf;
mod standings;
pub mod stats;
mod worker;

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Result, ensure};
use clap::value_parser;
use gomoku_files::files;
use indicatif::ProgressBar;

use crate::input::Variant;
use crate::output::{print, progress_bar, set_status, warn};
use archive::Archive;
use entrant::{Entrant, MoveLimits};
use openings::Openings;
use record::Record;
use referee::Referee;
use report::Report;
use schedule::Schedule;
use standings::Standings;
use stats::Sprt;
use worker::Worker;

const ENGINE_HELP: &str = "\
An ENGINE is `self` (our engine), `random`, or the command of a Gomocup-protocol engine,
followed by any of these settings, with commas between:
  name=TEXT  time-ms=MS  match-ms=MS  nodes=N  depth=N  threads=N  memory-mb=N
  level=1..8  style=offensive|defensive|territorial  book=FILE  proof=FILE  weights=FILE   (for self only)
  dir=PATH  env.NAME=VALUE  info.KEY=VALUE   (for commands only)
An engine with a time, node or depth limit of its own takes none of the shared limits.

Examples:
  gomoku arena self,nodes=1000 random
  gomoku arena self ./pbrain-other,name=other --time-ms 200 --games 400 -j 2 --journal match.log
  gomoku arena ./new/pbrain-gomoku ./old/pbrain-gomoku --time-ms 20 --sprt 0,10";

#[derive(clap::Args)]
#[command(after_help = ENGINE_HELP)]
pub struct Args {
    /// Two engines for a match, or more for a round-robin
    #[arg(value_name = "ENGINE", required = true, num_args = 2..)]
    entrants: Vec<Entrant>,
    #[command(flatten)]
    variant: Variant,
    /// Games between each two engines, an even number [default: 100, or 20000 with --sprt]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..))]
    games: Option<u32>,
    /// Games to play at once
    #[arg(long, short = 'j', value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    concurrency: u16,
    #[command(flatten)]
    limits: MoveLimits,
    /// A file with an opening on each line [default: random, roughly even openings]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// A proof for every self to follow, unless it has its own
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Seeds the random openings and the players that vary, and shuffles a file's openings
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop once the first engine's lead is shown to be ELO1 or ELO0
    #[arg(
        long,
        value_name = "ELO0,ELO1[,ALPHA,BETA]",
        allow_hyphen_values = true
    )]
    sprt: Option<Sprt>,
    #[command(flatten)]
    referee: Referee,
    /// How long a program may take to answer START
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    startup_ms: u32,
    /// Save each game here, and resume from here
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
    /// Write the games here as SGF
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
    /// Print only one line for each two engines, and any forfeits
    #[arg(long, short)]
    quiet: bool,
}

/// All that is needed to play any game of the schedule.
struct Contest {
    entrants: Vec<Entrant>,
    variant: Variant,
    schedule: Schedule,
    openings: Openings,
    referee: Referee,
    seed: u64,
    startup_ms: u64,
}

pub fn run(mut args: Args, json: bool) -> Result<()> {
    let games_each = args
        .games
        .unwrap_or(if args.sprt.is_some() { 20_000 } else { 100 }) as usize;
    ensure!(
        games_each.is_multiple_of(2),
        "--games must be even: each opening is played with both colours"
    );
    ensure!(
        args.sprt.is_none() || args.entrants.len() == 2,
        "--sprt needs exactly two engines"
    );
    entrant::complete(&mut args.entrants, args.limits);
    if let Some(proof) = &args.proof {
        entrant::share_proof(&mut args.entrants, proof)?;
    }
    let mut contest = Contest {
        schedule: Schedule::new(args.entrants.len()),
        entrants: args.entrants,
        variant: args.variant,
        openings: Openings::new(args.openings.as_deref(), args.variant, args.seed)?,
        referee: args.referee,
        seed: args.seed.unwrap_or(0),
        startup_ms: args.startup_ms.into(),
    };
    for output in args.journal.iter().chain(&args.sgf) {
        let engines = contest.entrants.iter().flat_map(archive::files_of);
        files::protect_inputs(output, engines.chain(args.openings.clone()))?;
    }
    let (mut archive, earlier) =
        Archive::open(&mut contest, args.journal.as_deref(), args.sgf.as_deref())?;
    let names: Vec<_> = contest
        .entrants
        .iter()
        .map(|entrant| &*entrant.name)
        .collect();
    let mut standings = Standings::new(&contest.schedule, names.len());
    earlier.iter().for_each(|record| standings.add(record));
    if !earlier.is_empty() && !args.quiet {
        warn(format!("resuming after {} games", earlier.len()));
    }

    let is_decided = |standings: &Standings| {
        args.sprt
            .is_some_and(|sprt| sprt.accepted(standings.pairings[0][0].pairs).is_some())
    };
    let total = games_each * contest.schedule.pairings.len();
    let done: HashSet<_> = earlier.iter().map(|record| record.game).collect();
    let pending = (0..total).filter(|game| !done.contains(game));
    if archive.is_from_other_build() {
        ensure!(
            is_decided(&standings) || pending.clone().next().is_none(),
            "the journal's {} games were played by another build of gomoku, and this one cannot add to them: \
             ask for no more --games to see their result, or choose another journal",
            earlier.len()
        );
        warn("warning: these games were played by another build of gomoku");
    }
    let bar = if args.quiet {
        ProgressBar::hidden()
    } else {
        progress_bar(total)
    };
    bar.set_position(earlier.len() as u64);
    bar.reset_eta();
    if !is_decided(&standings) {
        play_all(&contest, pending, args.concurrency, |record| {
            archive.save(&contest, &record)?;
            standings.add(&record);
            let report = Report {
                names: &names,
                standings: &standings,
                sprt: args.sprt,
            };
            if let Some(forfeit) = standings
                .forfeits
                .last()
                .filter(|forfeit| forfeit.game == record.game)
            {
                bar.suspend(|| warn(report.describe(forfeit)));
            }
            set_status(
                &bar,
                &report.line(contest.schedule.fixture(record.game).pairing),
            );
            bar.inc(1);
            Ok(if is_decided(&standings) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        })?;
    }
    drop(bar);

    let listed = contest.openings.listed().len();
    if listed > 0 && standings.pairings[0][0].played() as usize > 2 * listed {
        warn(format!(
            "warning: the {listed} openings were reused, so the error bars may be too narrow"
        ));
    }
    let report = Report {
        names: &names,
        standings: &standings,
        sprt: args.sprt,
    };
    Ok(match (json, args.quiet) {
        (true, _) => print(report.json()),
        (false, true) => print(report.lines()),
        (false, false) => print(report.full()),
    }?)
}

/// Hands each game to `on_game` as it ends. Games under way when that breaks or fails are dropped.
fn play_all(
    contest: &Contest,
    games: impl Iterator<Item = usize> + Send,
    concurrency: u16,
    mut on_game: impl FnMut(Record) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let games = Mutex::new(games);
    let next_game = || games.lock().unwrap().next();
    thread::scope(|scope| {
        let (sender, finished) = mpsc::sync_channel(0);
        for _ in 0..concurrency {
            let sender = sender.clone();
            scope.spawn(move || {
                let mut worker = Worker::new(contest);
                std::iter::from_fn(next_game)
                    .try_for_each(|game| sender.send(worker.play(game)).ok())
            });
        }
        drop(sender);
        for record in finished {
            if on_game(record?)?.is_break() {
                break;
            }
        }
        Ok(())
    })
}
