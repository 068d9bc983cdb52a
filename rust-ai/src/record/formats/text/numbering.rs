//! Holding a record's move numbers to its moves. People number each move, or each pair, and a number
//! that breaks the record's own habit means that a move is missing or extra.

use crate::record::tree::Tree;

/// The ways of numbering that all the numbers so far agree with.
pub(super) struct Numbering {
    each_move: bool,
    /// Each move, counting on from the set-up stones.
    each_stone: bool,
    each_pair: bool,
    last: Option<usize>,
    stones: usize,
    /// 1 if White moves first, and so has the second half of the first pair.
    lead: usize,
}

impl Numbering {
    pub fn new(tree: &Tree) -> Self {
        Self {
            each_move: true,
            each_stone: true,
            each_pair: true,
            last: None,
            stones: tree.stones.len(),
            lead: tree.first as usize,
        }
    }

    /// Whether `number` may stand after `slots` moves. `is_reply` if it is written as `2...`.
    pub fn accepts(&mut self, number: usize, is_reply: bool, slots: usize) -> bool {
        let half = slots + self.lead;
        let is_repeat = self.last.replace(number) == Some(number);
        let is_in_place = if half % 2 == 1 {
            is_reply || is_repeat
        } else {
            !is_reply
        };
        self.each_move &= number == slots + 1;
        self.each_stone &= number == self.stones + slots + 1;
        self.each_pair &= number == half / 2 + 1 && is_in_place;
        self.each_move || self.each_stone || self.each_pair
    }

    pub fn is_in_pairs(&self) -> bool {
        self.each_pair && self.last.is_some()
    }

    /// Whether a game of `slots` moves is `1. a 2. b c`, which is pairs with one move missing.
    pub fn lacks_first_reply(&self, slots: usize) -> bool {
        self.last == Some(2) && !self.each_pair && self.each_move && slots == 3
    }
}
