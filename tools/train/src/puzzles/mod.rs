//! Puzzles from our own games; docs/puzzles.md is the manual.

mod answers;
mod check;
mod files;
mod games;
mod mine;
mod plan;
mod puzzle;
mod rating;

pub use check::{Checked, check};
pub use files::{part_paths, read, write, write_parts};
pub use games::Games;
pub use mine::mine;
pub use plan::Plan;
pub use puzzle::Puzzle;
pub use rating::{Calibration, calibrate, rate};

use crate::parallel;

/// The result of a worker for each of `items`, in their order, whatever the number of threads.
fn map<I: Sync, T: Send, W: FnMut(&I) -> T>(
    items: &[I],
    threads: usize,
    make_worker: impl Fn() -> W + Sync,
    on_progress: &mut dyn FnMut(usize),
) -> Vec<T> {
    let jobs: Vec<_> = (0..items.len() as u64).collect();
    let numbered = || {
        let mut worker = make_worker();
        move |index: u64| (index, worker(&items[index as usize]))
    };
    let mut results = Vec::new();
    let collect = |result| {
        results.push(result);
        on_progress(results.len());
        Ok(())
    };
    parallel::run(&jobs, threads, numbered, collect).expect("collecting cannot fail");
    results.sort_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}
