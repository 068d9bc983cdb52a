//! The transposition table.

use cozy_chess::Move;

use super::score::is_mate;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

/// What a search found out about a position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Option<Move>,
    pub score: i32,
    pub bound: Bound,
    pub evaluation: i32,
    pub depth: i32,
}

impl Entry {
    /// Whether the score answers a search with this window.
    pub fn decides(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        }
    }

    /// The score where it is known to be nearer the truth than `evaluation`, and else that.
    pub fn refine(&self, evaluation: i32) -> i32 {
        if !is_mate(self.score) && self.decides(evaluation, evaluation) {
            self.score
        } else {
            evaluation
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The half of the key that the index does not use; zero in an empty slot.
    check: u32,
    best: Option<Move>,
    score: i16,
    evaluation: i16,
    bound: Bound,
    depth: u8,
    age: u8,
}

pub struct Table {
    slots: Vec<Slot>,
    age: u8,
}

impl Table {
    pub fn new(megabytes: usize) -> Self {
        let slots = vec![Slot::default(); (megabytes.max(1) << 20) / size_of::<Slot>()];
        Self { slots, age: 0 }
    }

    pub fn clear(&mut self) {
        self.slots.fill(Slot::default());
    }

    /// Lets the next search overwrite what earlier ones stored.
    pub fn start_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    fn locate(&self, key: u64) -> (usize, u32) {
        let index = ((key >> 32) * self.slots.len() as u64) >> 32;
        (index as usize, key as u32 | 1)
    }

    /// The entry's move may be illegal, since two positions can share a slot and its check.
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let (index, check) = self.locate(key);
        let slot = self.slots[index];
        (slot.check == check).then(|| Entry {
            best: slot.best,
            score: nearer(slot.score.into(), -(ply as i32)),
            bound: slot.bound,
            evaluation: slot.evaluation.into(),
            depth: slot.depth.into(),
        })
    }

    pub fn store(&mut self, key: u64, ply: usize, entry: Entry) {
        let (index, check) = self.locate(key);
        let slot = &mut self.slots[index];
        let is_much_deeper = slot.age == self.age && i32::from(slot.depth) > entry.depth + 3;
        if is_much_deeper && entry.bound != Bound::Exact {
            return;
        }
        *slot = Slot {
            check,
            best: entry.best.or(slot.best.filter(|_| slot.check == check)),
            score: nearer(entry.score, ply as i32) as i16,
            evaluation: entry.evaluation as i16,
            bound: entry.bound,
            depth: entry.depth as u8,
            age: self.age,
        };
    }
}

/// A mate's distance counts from the root in a search, but from its own position in the table.
fn nearer(score: i32, plies: i32) -> i32 {
    if is_mate(score) {
        score + plies * score.signum()
    } else {
        score
    }
}
