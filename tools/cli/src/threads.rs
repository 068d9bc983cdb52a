//! The flag of commands that work on several games or positions at once.

use std::num::NonZeroUsize;

use anyhow::Result;

use crate::memory::ensure_room;
use crate::parallel::MAX_THREADS;

#[derive(clap::Args)]
pub struct Threads {
    /// Threads to work with [default: one for each core]
    #[arg(long, short = 'j', value_name = "N", value_parser = count_with_room)]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(cores, NonZeroUsize::get)
    }
}

fn count_with_room(text: &str) -> Result<NonZeroUsize> {
    let count: NonZeroUsize = text.parse()?;
    // A count far above the jobs is harmless, since no command starts more threads than jobs.
    ensure_room(0, count.get().min(MAX_THREADS))?;
    Ok(count)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}
