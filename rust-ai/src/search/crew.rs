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
pub(crate) trait Words {
    fn len(&self) -> usize;
    fn load(&self, index: usize) -> u32;
    fn store(&self, index: usize, word: u32);
}

impl<const N: usize> Words for [AtomicU32; N] {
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
const ENTRY_WORDS: usize = 4;

/// One search's access to the shared words.
#[derive(Clone, Copy)]
pub(super) struct Crew<'a> {
    words: &'a dyn Words,
    entries: u64,
    /// Tells this search's entries from older ones.
    age: u8,
}

impl<'a> Crew<'a> {
    /// A shallower move is searched sooner than it is shared out.
    pub const CLAIM_DEPTH: i32 = 4 * PLY;

    /// `words` has at least [`CLAIM_WORDS`]. All workers give the same `age`.
    pub fn new(words: &'a dyn Words, age: u8) -> Self {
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

    /// The posted entry of a position `ply` plies from the root.
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let (stored, data) = self.read(key);
        (stored == key).then(|| Entry::unpack(data).seen_from(ply))
    }

    pub fn post(&self, key: u64, ply: usize, mut entry: Entry) {
        let (stored, data) = self.read(key);
        let old = Entry::unpack(data);
        let worth = old.worth(Entry::age(data), self.age);
        let stays = match stored == key {
            true => old.outweighs(worth, &entry),
            false => worth > entry.depth + 2 * PLY,
        };
        if !stays {
            entry.best = entry.best.or(old.best.filter(|_| stored == key));
            let data = entry.detached(ply).pack(self.age);
            let check = key ^ mix(data);
            for (offset, word) in [check, check >> 32, data, data >> 32]
                .into_iter()
                .enumerate()
            {
                self.words.store(self.start(key) + offset, word as u32);
            }
        }
    }

    /// The key and the data in the place of `key`. The key is stored xor a hash of all the data,
    /// so that words from two writers match no key.
    fn read(&self, key: u64) -> (u64, u64) {
        let word = |offset| u64::from(self.words.load(self.start(key) + offset));
        let data = word(2) | word(3) << 32;
        ((word(0) | word(1) << 32) ^ mix(data), data)
    }

    fn start(&self, key: u64) -> usize {
        CLAIM_WORDS + ENTRY_WORDS * (((key >> 32) * self.entries) >> 32) as usize
    }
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
        value: 45,
        depth: 80,
    };

    fn room_for_one_entry() -> [AtomicU32; CLAIM_WORDS + ENTRY_WORDS] {
        [const { AtomicU32::new(0) }; _]
    }

    #[test]
    fn a_claim_shows_until_it_is_released() {
        let words = room_for_one_entry();
        let [ours, theirs] = [Crew::new(&words, 0); 2];
        ours.claim(77);
        assert!(theirs.is_claimed(77) && !theirs.is_claimed(77 | 2 << 32));
        ours.release(77);
        assert!(!theirs.is_claimed(77));
    }

    #[test]
    fn a_posted_proof_keeps_its_distance_and_outlasts_an_estimate() {
        let words = room_for_one_entry();
        let crew = Crew::new(&words, 0);
        crew.post(
            7,
            3,
            Entry {
                score: result_in(-6, 3),
                ..ENTRY
            },
        );
        crew.post(7, 3, ENTRY);
        assert_eq!(crew.probe(7, 1).unwrap().score, result_in(-6, 1));
        assert_eq!(crew.probe(8, 1), None);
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
            Crew::new(&words, 0).post(7, 0, entry);
            words
        });
        for mask in 0..1 << ENTRY_WORDS {
            let torn = room_for_one_entry();
            for index in CLAIM_WORDS..Words::len(&torn) {
                torn.store(
                    index,
                    written[mask >> (index - CLAIM_WORDS) & 1].load(index),
                );
            }
            let whole = [0, 15].iter().position(|&all| all == mask);
            assert_eq!(
                Crew::new(&torn, 0).probe(7, 0),
                whole.map(|writer| entries[writer])
            );
        }
    }
}
