//! Runs a proof's tasks on several threads, and saves it as it grows.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::Result;
use gomoku_ai::monitor::Monitor;
use gomoku_ai::proof::{Builder, Next, Proof, Worker};

/// Saves come this far apart at first, and further as the run goes on.
const SAVE_INTERVALS: (Duration, Duration) = (Duration::from_millis(500), Duration::from_secs(30));

/// Why the work ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Proven,
    GivenUp,
    OutOfTime,
}

struct Shared {
    builder: Mutex<Builder>,
    task_finished: Condvar,
    deadline: Option<Instant>,
    /// Set when a save has failed, or no task is left.
    is_stopped: AtomicBool,
}

/// Works until `builder` has nothing left, or for `time`. `save` is called now and then, and last
/// with the proof that is returned.
pub fn grow(
    builder: Builder,
    threads: usize,
    time: Option<Duration>,
    mut save: impl FnMut(&Proof) -> Result<()>,
) -> Result<(Proof, Ending)> {
    let started = Instant::now();
    let shared = &Shared {
        builder: Mutex::new(builder),
        task_finished: Condvar::new(),
        deadline: time.and_then(|time| started.checked_add(time)),
        is_stopped: AtomicBool::new(false),
    };
    std::thread::scope(|scope| {
        let (running, ended) = mpsc::channel::<()>();
        for _ in 0..threads {
            let running = running.clone();
            scope.spawn(move || {
                let _running = running;
                shared.work();
            });
        }
        drop(running);
        let interval = || (started.elapsed() / 4).clamp(SAVE_INTERVALS.0, SAVE_INTERVALS.1);
        while ended.recv_timeout(interval()) == Err(RecvTimeoutError::Timeout) {
            let proof = shared.builder().proof();
            save(&proof).inspect_err(|_| shared.is_stopped.store(true, Ordering::Relaxed))?;
        }
        anyhow::Ok(())
    })?;
    let mut builder = shared.builder();
    let ending = match builder.next_task() {
        Next::Proven => Ending::Proven,
        Next::GivenUp => Ending::GivenUp,
        Next::Task(_) | Next::Wait => Ending::OutOfTime,
    };
    let proof = builder.proof();
    save(&proof)?;
    Ok((proof, ending))
}

impl Shared {
    fn builder(&self) -> MutexGuard<'_, Builder> {
        self.builder.lock().expect("no thread panics")
    }

    fn work(mut self: &Self) {
        let mut worker = Worker::default();
        let mut builder = self.builder();
        while !self.is_cancelled() {
            match builder.next_task() {
                Next::Task(task) => {
                    drop(builder);
                    let finding = worker.work(&task, &mut self);
                    builder = self.builder();
                    builder.finish(&task, finding);
                    self.task_finished.notify_all();
                }
                Next::Wait => builder = self.task_finished.wait(builder).expect("no thread panics"),
                // Other threads may still be at work on lines that no longer matter.
                Next::Proven | Next::GivenUp => self.is_stopped.store(true, Ordering::Relaxed),
            }
        }
    }
}

impl Monitor for &Shared {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }

    fn is_cancelled(&mut self) -> bool {
        let is_late = self.deadline.is_some_and(|end| Instant::now() >= end);
        is_late || self.is_stopped.load(Ordering::Relaxed)
    }
}
