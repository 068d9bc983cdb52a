//! Asks for memory ahead of the work, because an allocation that fails later aborts the process.

use std::hint::black_box;
use std::iter;

use anyhow::{Result, anyhow};

use crate::thinker::MIB;

/// What a command needs besides its table and its threads: the weights, the patterns and its input.
const BASE_BYTES: u64 = 48 * MIB;
/// A thread's stack and its engine's own memory. The GNU allocator also reserves 64 MiB of address
/// space for each thread, which counts against a limit.
const THREAD_BYTES: u64 = if cfg!(all(target_os = "linux", target_env = "gnu")) {
    72 * MIB
} else {
    8 * MIB
};

/// Fails unless the system would grant a table of `table_bytes` and that many `threads`.
pub fn ensure_room(table_bytes: u64, threads: usize) -> Result<()> {
    let helpers = threads.saturating_sub(1);
    let reserve = |bytes: u64| {
        let mut block = Vec::<u8>::new();
        block.try_reserve_exact(bytes.try_into().ok()?).ok()?;
        // The compiler may remove an allocation that nothing uses.
        Some(black_box(block))
    };
    let blocks: Option<Vec<_>> = iter::once(table_bytes + BASE_BYTES)
        .chain(iter::repeat_n(THREAD_BYTES, helpers))
        .map(reserve)
        .collect();
    blocks.map(drop).ok_or_else(|| {
        let bytes = table_bytes + BASE_BYTES + helpers as u64 * THREAD_BYTES;
        anyhow!(
            "not enough memory: the system will not grant {} MB",
            bytes / MIB
        )
    })
}
