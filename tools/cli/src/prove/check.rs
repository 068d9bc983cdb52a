//! `gomoku prove check`: solves a proof's leaves on several threads, and replays a sample of them.

use std::fmt;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use gomoku_ai::proof::{Checklist, Flaw, LeafSolver, Proof};
use gomoku_train::parallel;
use serde::Serialize;

use super::status::Status;
use crate::input::read_proof;
use crate::output::LongProgress;
use crate::threads::Threads;

/// Most leaves take microseconds, so a thread takes this many at a time.
const BATCH: usize = 256;
/// The sample is drawn from leaves that took this many nodes, if there are enough. The others are
/// mostly an open four that was not stopped.
const SAMPLED_NODES: u64 = 200;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Leaves for the naive checker to replay
    #[arg(long, value_name = "N", default_value_t = 100)]
    sample: usize,
    /// Seeds the sample
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    #[serde(flatten)]
    status: Status,
    defences: u64,
    leaves: usize,
    nodes: u64,
    /// The sampled leaves that the naive checker confirmed, and those too large for it.
    replayed: usize,
    too_large: usize,
    time_ms: u64,
}

pub fn check(args: &Args) -> Result<Checked> {
    let proof = read_proof(&args.file)?;
    check_proof(&proof, args).with_context(|| format!("{} fails", args.file.display()))
}

fn check_proof(proof: &Proof, args: &Args) -> Result<Checked> {
    let (started, threads) = (Instant::now(), args.threads.count());
    let list = proof.check()?;
    let nodes = solve_leaves(&list, threads)?;
    let sample = draw_sample(&nodes, args.sample, args.seed);
    let replayed = replay_leaves(&list, &sample, threads)?;
    if let Some(flaw) = list.open_line() {
        let leaves = list.leaf_count();
        bail!("{flaw}. The {leaves} leaves that it has are sound");
    }
    Ok(Checked {
        status: Status::of(proof),
        defences: list.defence_count(),
        leaves: nodes.len(),
        nodes: nodes.iter().sum(),
        replayed,
        too_large: sample.len() - replayed,
        time_ms: started.elapsed().as_millis() as u64,
    })
}

/// The nodes that each leaf took.
fn solve_leaves(list: &Checklist, threads: usize) -> Result<Vec<u64>> {
    let count = list.leaf_count();
    let starts: Vec<u64> = (0..count as u64).step_by(BATCH).collect();
    let worker = || {
        let mut solver = LeafSolver::default();
        move |start: u64| {
            let numbers = (start as usize..count).take(BATCH);
            let nodes = numbers.map(|number| list.solve(number, &mut solver));
            (start as usize, nodes.collect::<Result<Vec<_>, Flaw>>())
        }
    };
    let (mut nodes, mut done) = (vec![0; count], 0);
    let mut progress = LongProgress::new(0, count, "leaves");
    parallel::run(&starts, threads, worker, |(start, batch)| {
        let batch = batch?;
        nodes[start..][..batch.len()].copy_from_slice(&batch);
        done += batch.len();
        progress.set(done);
        Ok(())
    })?;
    Ok(nodes)
}

fn draw_sample(nodes: &[u64], size: usize, seed: u64) -> Vec<u64> {
    let mut numbers: Vec<u64> = (0..nodes.len() as u64).collect();
    Rng::with_seed(seed).shuffle(&mut numbers);
    numbers.sort_by_key(|&number| nodes[number as usize] < SAMPLED_NODES);
    numbers.truncate(size);
    numbers
}

/// How many of `sample` the naive checker confirmed.
fn replay_leaves(list: &Checklist, sample: &[u64], threads: usize) -> Result<usize> {
    let worker = || {
        let mut solver = LeafSolver::default();
        move |number: u64| list.replay(number as usize, &mut solver)
    };
    let (mut confirmed, mut done) = (0, 0);
    let mut progress = LongProgress::new(0, sample.len(), "replays");
    parallel::run(sample, threads, worker, |result| {
        confirmed += usize::from(result?);
        done += 1;
        progress.set(done);
        Ok(())
    })?;
    Ok(confirmed)
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "The proof holds. {}", self.status)?;
        writeln!(
            f,
            "{} defences played, and {} leaves solved in {} nodes",
            self.defences, self.leaves, self.nodes
        )?;
        write!(
            f,
            "{} leaves replayed by the naive checker, and {} too large for it; {} ms in all",
            self.replayed, self.too_large, self.time_ms
        )
    }
}
