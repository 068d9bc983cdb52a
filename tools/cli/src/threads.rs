//! The flag of commands that work on several games or positions at once.

use std::num::NonZeroUsize;

#[derive(clap::Args)]
pub struct Threads {
    /// Threads to work with [default: one for each core]
    #[arg(long, short = 'j', value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(cores, NonZeroUsize::get)
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}
