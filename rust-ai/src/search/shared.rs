//! What workers that search one position together tell each other.
//!
//! Each claims a move while it searches it. Another that comes to a claimed move takes the next
//! one instead, and returns to help when it has no other left (the ABDADA scheme). Threads share
//! the table itself. Wasm instances cannot, so they keep its entries here instead.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::PLY;
use super::table::Entry;
use crate::pattern::mix;

/// Memory that all the workers see. Each word is read and written whole, in no promised order.
pub(crate) trait SharedMemory {
    fn len(&self) -> usize;
    fn load(&self, index: usize) -> u32;
    fn store(&self, index: usize, word: u32);
}

impl<const N: usize> SharedMemory for [AtomicU32; N] {
    fn len(&self) -> usize {
        N
    }

    fn load(&self, index: usize) -> u32 {
        self[index].load(Relaxed)
    }

    fn store(&self, index: usize, word: u32) {
        self[index].store(word, Relaxed);
    }
}

/// The first words hold the claims. Any others hold entries.
pub(crate) const CLAIM_WORDS: usize = 1 << 12;
/// The low half of the key, the [`checksum`], and two of data.
const ENTRY_WORDS: usize = 4;

/// One search's access to the shared words.
#[derive(Clone, Copy)]
pub(super) struct SharedTable<'a> {
    words: &'a dyn SharedMemory,
    entries: u64,
    /// Tells this search's entries from older ones.
    age: u8,
}

impl<'a> SharedTable<'a> {
    /// A shallower move is searched sooner than it is shared out.
    pub const CLAIM_DEPTH: i32 = 4 * PLY;

    /// `words` has at least [`CLAIM_WORDS`]. All workers give the same `age`.
    pub fn new(words: &'a dyn SharedMemory, age: u8) -> Self {
        let entries = ((words.len() - CLAIM_WORDS) / ENTRY_WORDS) as u64;
        Self {
            words,
            entries,
            age,
        }
    }

    /// Whether some worker seems to be searching the position. A wrong answer costs only time.
    pub fn is_claimed(&self, key: u64) -> bool {
        let (index, tag) = claim_of(key);
        self.words.load(index) == tag
    }

    pub fn claim(&self, key: u64) {
        let (index, tag) = claim_of(key);
        self.words.store(index, tag);
    }

    pub fn release(&self, key: u64) {
        self.words.store(claim_of(key).0, 0);
    }

    #[inline]
    pub fn has_entries(&self) -> bool {
        self.entries > 0
    }

    /// The stored entry of a position `ply` plies from the root.
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let start = self.start(key);
        // Most probes miss, and in Wasm each word costs a call.
        if self.words.load(start) != key as u32 {
            return None;
        }
        let data = self.data(start);
        (self.words.load(start + 1) == checksum(key, data))
            .then(|| Entry::unpack(data).seen_from(ply))
    }

    pub fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let start = self.start(key);
        let data = self.data(start);
        let is_same = self.words.load(start) == key as u32
            && self.words.load(start + 1) == checksum(key, data);
        let old = Entry::unpack(data);
        let worth = old.worth(Entry::age(data), self.age);
        let stays = match is_same {
            true => old.outweighs(worth, &entry),
            false => worth > entry.depth + 2 * PLY,
        };
        if !stays {
            entry.best = entry.best.or(old.best.filter(|_| is_same));
            let data = entry.detached(ply).pack(self.age);
            let words = [
                key as u32,
                checksum(key, data),
                data as u32,
                (data >> 32) as u32,
            ];
            for (index, word) in (start..).zip(words) {
                self.words.store(index, word);
            }
        }
    }

    fn data(&self, start: usize) -> u64 {
        u64::from(self.words.load(start + 2)) | u64::from(self.words.load(start + 3)) << 32
    }

    fn start(&self, key: u64) -> usize {
        CLAIM_WORDS + ENTRY_WORDS * (((key >> 32) * self.entries) >> 32) as usize
    }
}

/// A hash of the whole key and all the data, so that words from two writers make no entry.
fn checksum(key: u64, data: u64) -> u32 {
    (mix(key ^ mix(data)) >> 32) as u32
}

fn claim_of(key: u64) -> (usize, u32) {
    (key as usize % CLAIM_WORDS, (key >> 32) as u32 | 1)
}

#[cfg(test)]
mod tests {
    use super::super::score::result_in;
    use super::super::table::Bound;
    use super::*;

    const ENTRY: Entry = Entry {
        best: None,
        score: -123,
        bound: Bound::AtMost,
        depth: 80,
    };

    fn room_for_one_entry() -> [AtomicU32; CLAIM_WORDS + ENTRY_WORDS] {
        [const { AtomicU32::new(0) }; _]
    }

    #[test]
    fn a_claim_shows_until_it_is_released() {
        let words = room_for_one_entry();
        let [ours, theirs] = [SharedTable::new(&words, 0); 2];
        ours.claim(77);
        assert!(theirs.is_claimed(77) && !theirs.is_claimed(77 | 2 << 32));
        ours.release(77);
        assert!(!theirs.is_claimed(77));
    }

    #[test]
    fn a_stored_proof_keeps_its_distance_and_outlasts_an_estimate() {
        let words = room_for_one_entry();
        let shared = SharedTable::new(&words, 0);
        shared.store(
            7,
            3,
            Entry {
                score: result_in(-6, 3),
                ..ENTRY
            },
        );
        shared.store(7, 3, ENTRY);
        assert_eq!(shared.probe(7, 1).unwrap().score, result_in(-6, 1));
        assert_eq!(shared.probe(8, 1), None);
        assert_eq!(shared.probe(7 | 1 << 40, 1), None);
    }

    #[test]
    fn words_from_two_writers_are_no_entry() {
        let entries = [
            ENTRY,
            Entry {
                score: 9,
                bound: Bound::AtLeast,
                ..ENTRY
            },
        ];
        let written = entries.map(|entry| {
            let words = room_for_one_entry();
            SharedTable::new(&words, 0).store(7, 0, entry);
            words
        });
        for mask in 0..1 << ENTRY_WORDS {
            let torn = room_for_one_entry();
            for index in CLAIM_WORDS..SharedMemory::len(&torn) {
                torn.store(
                    index,
                    written[mask >> (index - CLAIM_WORDS) & 1].load(index),
                );
            }
            let whole = written.iter().position(|words| {
                (CLAIM_WORDS..SharedMemory::len(words))
                    .all(|index| words.load(index) == torn.load(index))
            });
            assert_eq!(
                SharedTable::new(&torn, 0).probe(7, 0),
                whole.map(|writer| entries[writer])
            );
        }
    }
}
