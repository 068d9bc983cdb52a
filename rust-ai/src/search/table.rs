//! The transposition table. It outlives a move, and threads may share it without locks.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use super::{PLY, score};
use crate::board::Point;
use crate::cache;

/// What a stored score says of the true one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast = 1,
    AtMost,
    Exact,
}

impl Bound {
    /// The bound that a fail-soft search of the window `alpha..beta` gives.
    pub fn of(score: i32, alpha: i32, beta: i32) -> Self {
        match score {
            _ if score >= beta => Self::AtLeast,
            _ if score <= alpha => Self::AtMost,
            _ => Self::Exact,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: Option<Point>,
    pub score: i32,
    pub bound: Bound,
    /// In fractions of a ply; 0 for a leaf.
    pub depth: i32,
}

impl Entry {
    /// Whether the true score is known to be at least `floor`.
    pub fn is_at_least(&self, floor: i32) -> bool {
        self.bound != Bound::AtMost && self.score >= floor
    }

    /// Whether the true score is known to be at most `ceiling`.
    pub fn is_at_most(&self, ceiling: i32) -> bool {
        self.bound != Bound::AtLeast && self.score <= ceiling
    }

    /// Whether the score is nearer the truth than `value`.
    pub fn improves_on(&self, value: i32) -> bool {
        self.is_at_least(value) || self.is_at_most(value)
    }

    /// Whether the entry is a proof, which holds at any depth.
    pub fn is_proof(&self) -> bool {
        self.is_at_least(score::PROVEN) || self.is_at_most(-score::PROVEN)
    }

    /// The entry with a proof counted from its own position, which is `ply` plies from the root.
    pub fn detached(self, ply: usize) -> Self {
        Self {
            score: score::shifted(self.score, ply as i32),
            ..self
        }
    }

    /// Undoes [`Entry::detached`].
    pub fn seen_from(self, ply: usize) -> Self {
        Self {
            score: score::shifted(self.score, -(ply as i32)),
            ..self
        }
    }

    /// The depth, less four plies for each search since the entry was stored.
    pub fn worth(&self, age: u8, now: u8) -> i32 {
        self.depth - 4 * PLY * i32::from(now.wrapping_sub(age))
    }

    /// Whether to keep this entry, which has `worth`, over a `newer` one of the same position.
    pub fn outweighs(&self, worth: i32, newer: &Self) -> bool {
        let is_much_deeper = newer.bound != Bound::Exact && newer.depth + 3 * PLY < worth;
        !newer.is_proof() && (self.is_proof() || is_much_deeper)
    }

    /// Bits from the lowest: score 16, unused 16, depth 12, move 10, bound 2, age 8.
    pub fn pack(&self, age: u8) -> u64 {
        u64::from(self.score as u16)
            | (self.depth as u64).min(0xfff) << 32
            | (self.best.map_or(0, Point::slot) as u64) << 44
            | (self.bound as u64) << 54
            | u64::from(age) << 56
    }

    /// The age that `data` was packed with.
    pub fn age(data: u64) -> u8 {
        (data >> 56) as u8
    }

    pub fn unpack(data: u64) -> Self {
        let slot = (data >> 44 & 0x3ff) as usize;
        Self {
            score: (data as i16).into(),
            depth: (data >> 32 & 0xfff) as i32,
            best: (slot != 0).then(|| Point::from_slot(slot)),
            bound: [Bound::Exact, Bound::AtLeast, Bound::AtMost, Bound::Exact]
                [(data >> 54 & 3) as usize],
        }
    }
}

/// The whole key is checked, because a false hit could forge a proof. It is stored xor the data,
/// so that a slot torn between two threads matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    fn read(&self) -> (u64, u64) {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data, data)
    }

    fn write(&self, key: u64, data: u64) {
        self.check.store(key ^ data, Relaxed);
        self.data.store(data, Relaxed);
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(super) struct Table {
    buckets: Box<[Bucket]>,
    age: AtomicU8,
}

impl Table {
    /// The depth from which a node uses the table.
    pub const MIN_DEPTH: i32 = 2 * PLY;

    /// A table of at most `bytes`, and of at least one bucket.
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).clamp(1, u32::MAX as usize);
        Self {
            buckets: (0..count).map(|_| Bucket::default()).collect(),
            age: AtomicU8::new(0),
        }
    }

    pub fn clear(&self) {
        self.buckets
            .iter()
            .flat_map(|bucket| &bucket.0)
            .for_each(|slot| slot.write(0, 0));
    }

    /// Makes what is stored so far the first to be replaced.
    pub fn start_search(&self) {
        self.age.fetch_add(1, Relaxed);
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize].0
    }

    /// Starts bringing the entry of `key` into the cache, where the processor can.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        cache::prefetch_alone(self.bucket(key));
    }

    /// The entry of a position `ply` plies from the root.
    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let (_, data) = self
            .bucket(key)
            .iter()
            .map(Slot::read)
            .find(|&(stored, _)| stored == key)?;
        Some(Entry::unpack(data).seen_from(ply))
    }

    #[inline]
    pub fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let age = self.age.load(Relaxed);
        let bucket = self.bucket(key);
        let (mut victim, mut least_worth) = (&bucket[0], i32::MAX);
        for slot in bucket {
            let (stored, data) = slot.read();
            let old = Entry::unpack(data);
            let worth = old.worth(Entry::age(data), age);
            if stored == key {
                if old.outweighs(worth, &entry) {
                    return;
                }
                entry.best = entry.best.or(old.best);
                victim = slot;
                break;
            }
            let worth = if data == 0 { i32::MIN } else { worth };
            if worth < least_worth {
                (victim, least_worth) = (slot, worth);
            }
        }
        victim.write(key, entry.detached(ply).pack(age));
    }
}

/// The latest entries of one thread, few enough to stay in the processor's cache. Shallow nodes use
/// nothing else: they cost less to search again than to wait for in the [`Table`].
pub(super) struct Recent(Box<[[u64; 2]; Self::ENTRIES]>);

impl Recent {
    const ENTRIES: usize = 1 << 15;

    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    pub fn clear(&mut self) {
        self.0.fill([0; 2]);
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        cache::prefetch_alone(&self.0[key as usize % Self::ENTRIES]);
    }

    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let [stored, data] = self.0[key as usize % Self::ENTRIES];
        (stored == key).then(|| Entry::unpack(data).seen_from(ply))
    }

    #[inline]
    pub fn store(&mut self, key: u64, ply: usize, mut entry: Entry) {
        if let Some(old) = self.probe(key, ply) {
            if old.outweighs(old.depth, &entry) {
                return;
            }
            entry.best = entry.best.or(old.best);
        }
        self.0[key as usize % Self::ENTRIES] = [key, entry.detached(ply).pack(0)];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENTRY: Entry = Entry {
        best: Some(Point::new(21, 21)),
        score: -123,
        bound: Bound::AtMost,
        depth: 700,
    };

    #[test]
    fn an_entry_is_found_by_its_whole_key_only() {
        let table = Table::new(0);
        table.store(7, 3, ENTRY);
        assert_eq!(table.probe(7, 5), Some(ENTRY));
        assert_eq!(table.probe(7 | 1 << 20, 5), None);
    }

    #[test]
    fn a_proof_keeps_its_distance_and_outlasts_an_estimate() {
        let table = Table::new(0);
        table.store(
            7,
            3,
            Entry {
                score: score::result_in(-6, 3),
                ..ENTRY
            },
        );
        table.store(7, 3, ENTRY);
        assert_eq!(table.probe(7, 1).unwrap().score, score::result_in(-6, 1));
    }
}
