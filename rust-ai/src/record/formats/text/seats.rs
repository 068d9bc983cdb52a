//! PlayOK's two seats. Its numbered slots alternate between them, and a choice of colour or a `--`
//! fills a slot as a stone does. Its tags name the seats, so "Black" may have ended up with White.

use crate::board::Side;
use crate::record::draft::Draft;
use crate::record::problem::Note;
use crate::record::tree::Tree;

pub(super) struct Seats {
    are_in_use: bool,
    /// How many slots hold no stone.
    idle_slots: usize,
    /// Whether the second seat has Black.
    is_swapped: bool,
}

impl Seats {
    pub fn new(are_in_use: bool) -> Self {
        Self {
            are_in_use,
            idle_slots: 0,
            is_swapped: false,
        }
    }

    pub fn are_in_use(&self) -> bool {
        self.are_in_use
    }

    /// How many slots are filled after `ply` moves.
    pub fn slots(&self, ply: usize) -> usize {
        ply + self.idle_slots
    }

    pub fn skip(&mut self) {
        self.idle_slots += 1;
    }

    /// The seat whose turn it is after `ply` moves takes `side`.
    pub fn choose(&mut self, side: Side, ply: usize) {
        let is_first_seat = self.slots(ply).is_multiple_of(2);
        (self.are_in_use, self.is_swapped) = (true, is_first_seat != (side == Side::Black));
        self.skip();
    }

    /// A stone's slot tells whose it is.
    pub fn place_stone(&mut self) {
        self.is_swapped = self.idle_slots % 2 == 1;
    }

    /// Turns what the tags say of the seats into what holds for the colours.
    pub fn finish(&self, draft: &mut Draft) {
        if !self.is_swapped {
            return;
        }
        let info = &mut draft.tree.info;
        std::mem::swap(&mut info.black, &mut info.white);
        info.result = other_colour(&info.result);
        for property in &mut draft.tree.nodes[Tree::ROOT].properties {
            if ["BR", "WR", "BT", "WT"].contains(&&*property.name) {
                property.name = other_colour(&property.name);
            }
        }
        draft.note(Note::SeatsSwapped);
    }
}

/// A result or a property's name, with its leading `B` or `W` exchanged.
fn other_colour(text: &str) -> String {
    match text.split_at_checked(1) {
        Some(("B", rest)) => format!("W{rest}"),
        Some(("W", rest)) => format!("B{rest}"),
        _ => text.into(),
    }
}
