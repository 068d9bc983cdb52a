//! Which of the network's vectors belongs to which point, along one line of play.
//!
//! A move gives each point that it changes a new entry and leaves the old one, so going back costs
//! no arithmetic.

use bytemuck::Zeroable;

use super::patch::{self, Member, PATCHES};
use super::weights::FIRST_PATCH;
use crate::board::{Point, SLOTS, STRIDE};
use crate::pattern::{Position, Reach, Step};

/// Room for the entries of one move. A power of two needs no bounds check.
const MOVE_ROOM: usize = (1 + 4 * 2 * Reach::SHORT.0 + Member::COUNT).next_power_of_two();
/// The entry of stones and walls, which have no vector.
const NO_ENTRY: usize = 0;
/// The slots from a stone to the furthest point whose patches it is in.
const SPAN: usize = 3 * STRIDE + 1;

/// What is known of a slot, as one word: from the lowest `u16` up, its entry, the codes of its
/// patches, and the slot itself.
#[derive(Clone, Copy, Zeroable)]
struct Site(u64);

impl Site {
    fn new(slot: usize, entry: usize, [a, b]: [u16; PATCHES]) -> Self {
        Self(entry as u64 | u64::from(a) << 16 | u64::from(b) << 32 | (slot as u64) << 48)
    }

    #[inline(always)]
    fn entry(self) -> usize {
        usize::from(self.0 as u16)
    }

    #[inline(always)]
    fn code(self, patch: usize) -> u16 {
        (self.0 >> (16 + 16 * patch)) as u16
    }

    #[inline(always)]
    fn slot(self) -> usize {
        (self.0 >> 48) as usize % SLOTS
    }

    #[inline(always)]
    fn with_entry(self, entry: usize) -> Self {
        Self(self.0 & !0xffff | entry as u64)
    }

    #[inline(always)]
    fn plus(self, patch: usize, code: u16) -> Self {
        Self(self.0 + (u64::from(code) << (16 + 16 * patch)))
    }
}

/// How an entry comes from an earlier one.
#[derive(Clone, Copy, Zeroable)]
pub(super) struct Update {
    before: Site,
    /// The places in the codebook of the vector that it loses, and of the one that it gains.
    pub codes: [u16; 2],
}

impl Update {
    #[inline(always)]
    pub fn earlier(&self) -> usize {
        self.before.entry()
    }
}

pub(super) struct Ledger {
    sites: [Site; SLOTS],
    /// One for each entry.
    updates: Box<[Update]>,
    /// How many entries are in use.
    len: usize,
}

impl Ledger {
    /// Gives every empty point an entry, with room for `max_plies` moves.
    pub fn new(position: &Position, max_plies: usize) -> Self {
        let board = position.board();
        let (mut sites, mut len) = ([Site::zeroed(); SLOTS], NO_ENTRY + 1);
        for point in board.empty_points() {
            sites[point.slot()] = Site::new(point.slot(), len, patch::codes(board, point));
            len += 1;
        }
        let updates = bytemuck::zeroed_slice_box(len + max_plies * MOVE_ROOM);
        Self {
            sites,
            updates,
            len,
        }
    }

    /// No entry is as high.
    pub fn capacity(&self) -> usize {
        self.updates.len()
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn entry(&self, point: Point) -> usize {
        self.sites[point.slot()].entry()
    }

    /// The places in the codebook of the patches of the empty `point`.
    pub fn patches(&self, point: Point) -> [usize; PATCHES] {
        std::array::from_fn(|patch| FIRST_PATCH + usize::from(self.sites[point.slot()].code(patch)))
    }

    /// Follows a move. Returns how the last entries come about, each from one before the move.
    #[inline(always)]
    pub fn play(&mut self, position: &Position, step: &Step) -> &[Update] {
        let (sites, start) = (&mut self.sites, self.len);
        let updates: &mut [Update; MOVE_ROOM] = self.updates[start..]
            .first_chunk_mut()
            .expect("there is room for every ply");
        // The margin is wider than a patch. Saying so drops the bounds checks.
        let stone = step.point.slot().clamp(SPAN, SLOTS - 1 - SPAN);
        // The stone takes an entry with no vector, so that going back uncovers its point.
        updates[0].before = std::mem::replace(&mut sites[stone], Site::zeroed());
        let mut count = 1;
        for change in position.changes(step, Reach::SHORT) {
            let site = &mut sites[change.point.slot()];
            updates[count % MOVE_ROOM] = Update {
                before: *site,
                codes: [change.old_line, change.new_line].map(|line| line.short() as u16),
            };
            *site = site.with_entry(start + count);
            count += 1;
        }
        // Constants make every address a fixed offset. The update of a stone or a wall is written
        // too, and then written over, which spares a branch.
        macro_rules! update_patches {
            ($($index:literal)*) => {$(
                let member = const { Member::new($index) };
                let site = &mut sites[stone.wrapping_add_signed(-member.offset)];
                let (before, code) = (*site, member.code_of(step.side));
                let lost = FIRST_PATCH as u16 + before.code(member.patch);
                updates[count % MOVE_ROOM] = Update { before, codes: [lost, lost + code] };
                let is_empty = before.entry() != NO_ENTRY;
                let after = before.with_entry(start + count).plus(member.patch, code);
                *site = std::hint::select_unpredictable(is_empty, after, before);
                count += usize::from(is_empty);
            )*};
        }
        update_patches!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        self.len += count;
        &updates[1..count]
    }

    /// Goes back to when there were `len` entries.
    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        for update in self.updates[len..self.len].iter().rev() {
            self.sites[update.before.slot()] = update.before;
        }
        self.len = len;
    }
}
