//! Numbered jobs on several threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use anyhow::Result;

/// Runs each of `jobs` through a worker made by `make_worker`, one worker a thread. `finish` gets
/// the results on the calling thread as they come, and its first error ends the work.
pub fn run<T: Send, W: FnMut(u64) -> T>(
    jobs: &[u64],
    threads: usize,
    make_worker: impl Fn() -> W + Sync,
    finish: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads.clamp(1, jobs.len().max(1)) {
            let (sender, next, make_worker) = (sender.clone(), &next, &make_worker);
            scope.spawn(move || {
                let mut worker = make_worker();
                while let Some(&job) = jobs.get(next.fetch_add(1, Ordering::Relaxed))
                    && sender.send(worker(job)).is_ok()
                {}
            });
        }
        drop(sender);
        results.into_iter().try_for_each(finish)
    })
}

/// The random numbers of one job, which depend on nothing but the run's seed and its number.
pub fn rng(seed: u64, job: u64) -> fastrand::Rng {
    let base = fastrand::Rng::with_seed(seed).u64(..);
    fastrand::Rng::with_seed(fastrand::Rng::with_seed(base ^ job).u64(..))
}
