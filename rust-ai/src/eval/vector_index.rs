//! Which of the network's vectors belongs to which point, along one line of play.
//!
//! A move gives each point that it changes a new entry and leaves the old one, so going back costs
//! no arithmetic.

use bytemuck::{Pod, Zeroable};
use wide::i16x8;

use super::patch::{self, Member, PATCHES};
use super::weights::FIRST_PATCH;
use crate::board::{MAX_SIZE, Point, SLOTS, SPAN, Side, around, bits};
use crate::pattern::{LineCode, Position, Step};

/// The cells whose vectors a stone changes: those on its lines, then those that have it in a patch.
const NEIGHBOURS: usize = Step::NEAR + Member::COUNT;
/// Room for a number about each of them. A power of two needs no bounds check.
const ROOM: usize = NEIGHBOURS.next_power_of_two();
/// No entry is as high. A power of two again.
pub(super) const ENTRIES: usize = 1 << 13;
/// The entry of stones and walls, which have no vector.
const NO_ENTRY: u16 = 0;
/// The entries of the root's points come before those of any move.
const ROOT_ENTRIES: usize = 1 + MAX_SIZE * MAX_SIZE;

/// A number for each neighbour of a stone.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
struct Row([u16; ROOM]);

impl Row {
    #[inline(always)]
    fn blocks(&self) -> &[i16x8; ROOM / 8] {
        bytemuck::cast_ref(self)
    }

    #[inline(always)]
    fn blocks_mut(&mut self) -> &mut [i16x8; ROOM / 8] {
        bytemuck::cast_mut(self)
    }
}

/// The slots from a stone to its neighbour of that number.
const fn offset(neighbour: usize) -> isize {
    match neighbour.checked_sub(Step::NEAR) {
        None => {
            let (direction, steps) = Step::near(neighbour);
            (direction.stride() * steps) as isize
        }
        Some(member) => -Member::new(member).offset,
    }
}

/// Runs `$body` with `$index` as each constant, so that every address is a fixed offset.
macro_rules! unrolled {
    ($index:ident in patches => $body:block) => {
        unrolled!($index, $body, 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47);
    };
    ($index:ident in all => $body:block) => {
        unrolled!($index, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        unrolled!($index, $body, 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
        unrolled!($index in patches => $body);
    };
    ($index:ident, $body:block, $($value:literal)*) => {$({
        const $index: usize = $value;
        $body
    })*};
}
const _: () = assert!(Step::NEAR == 32 && NEIGHBOURS == 48);

/// What one move found around it.
#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
struct Frame {
    /// The entries before the move.
    entries: Row,
    /// The place in the codebook of the line or the patch that the move changed.
    lost: Row,
    /// The same after the move, or zero for a stone or a wall.
    gained: Row,
    stone: usize,
    /// The entry of the stone's point.
    covered: u16,
}

/// How a move's entries come from earlier ones.
pub(super) struct Updates<'a> {
    frame: &'a Frame,
    first_entry: usize,
    /// A bit for each neighbour that is empty.
    empty: u64,
}

/// How one entry comes from an earlier one.
pub(super) struct Update {
    pub earlier: usize,
    pub entry: usize,
    /// The places in the codebook of the vector that it loses, and of the one that it gains.
    pub codes: [usize; 2],
}

impl Updates<'_> {
    /// The entry that the stone's point had.
    #[inline(always)]
    pub fn covered(&self) -> usize {
        usize::from(self.frame.covered) % ENTRIES
    }

    /// Tells `each` every place in the codebook that is gained, and some zeros, with no branch.
    #[inline(always)]
    pub fn each_gained(&self, each: impl Fn(usize)) {
        unrolled!(INDEX in all => {
            each(self.frame.gained.0[INDEX].into());
        });
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Update> {
        bits(self.empty).map(|index| {
            let read = |row: &Row| usize::from(row.0[index]);
            Update {
                earlier: read(&self.frame.entries) % ENTRIES,
                entry: (self.first_entry + index) % ENTRIES,
                codes: [read(&self.frame.lost), read(&self.frame.gained)],
            }
        })
    }
}

pub(super) struct VectorIndex {
    entries: [u16; SLOTS],
    /// The places in the codebook of each slot's patches.
    patches: [[u16; SLOTS]; PATCHES],
    /// What a stone of each side adds to the code of each neighbour.
    gains: [Row; 2],
    /// One for each move, of which the first `plies` are in use.
    frames: Box<[Frame]>,
    plies: usize,
}

impl VectorIndex {
    /// Gives every empty point an entry, with room for `max_plies` moves.
    pub fn new(position: &Position, max_plies: usize) -> Self {
        assert!(
            first_entry(max_plies) <= ENTRIES,
            "no room for {max_plies} plies"
        );
        let gain = |side: Side, neighbour: usize| match neighbour {
            ..Step::NEAR => {
                LineCode::stone(position.rule(), side, -Step::near(neighbour).1).short() as u16
            }
            Step::NEAR..NEIGHBOURS => Member::new(neighbour - Step::NEAR).code_of(side),
            _ => 0,
        };
        let board = position.board();
        let mut this = Self {
            entries: [NO_ENTRY; _],
            patches: patch::codes(board).map(|codes| codes.map(|code| FIRST_PATCH as u16 + code)),
            gains: Side::BOTH
                .map(|side| Row(std::array::from_fn(|neighbour| gain(side, neighbour)))),
            frames: bytemuck::zeroed_slice_box(max_plies),
            plies: 0,
        };
        for (point, entry) in board.empty_points().into_iter().zip(NO_ENTRY + 1..) {
            this.entries[point.slot()] = entry;
        }
        this
    }

    /// How many moves it has followed.
    #[inline(always)]
    pub fn plies(&self) -> usize {
        self.plies
    }

    #[inline(always)]
    pub fn entry(&self, point: Point) -> usize {
        usize::from(self.entries[point.slot()]) % ENTRIES
    }

    /// The places in the codebook of the patches of the empty `point`.
    pub fn patches(&self, point: Point) -> [usize; PATCHES] {
        self.patches
            .each_ref()
            .map(|places| places[point.slot()].into())
    }

    /// Follows a move. Stones and walls are treated as the points are, which spares branches.
    #[inline(always)]
    pub fn play(&mut self, step: &Step) -> Updates<'_> {
        let (frame, first_entry) = (&mut self.frames[self.plies], first_entry(self.plies));
        self.plies += 1;
        let (stone, gains) = (step.point, &self.gains[step.side as usize]);
        let entries = around(&mut self.entries, stone);
        let patches = self.patches.each_mut().map(|places| around(places, stone));
        frame.stone = stone.slot();
        frame.covered = std::mem::replace(&mut entries[SPAN], NO_ENTRY);
        unrolled!(INDEX in all => {
            frame.entries.0[INDEX] = entries[const { place(INDEX) }];
        });
        frame.lost.0[..Step::NEAR].copy_from_slice(&step.near_lines());
        unrolled!(INDEX in patches => {
            let code = &mut patches[const { patch_of(INDEX) }][const { place(INDEX) }];
            frame.lost.0[INDEX] = *code;
            *code += gains.0[INDEX];
        });

        let (mut fresh, mut taken) = (Row::zeroed(), 0);
        let mut numbers = i16x8::new([0, 1, 2, 3, 4, 5, 6, 7]) + first_entry as i16;
        for block in 0..NEIGHBOURS / 8 {
            let is_taken = frame.entries.blocks()[block].simd_eq(i16x8::splat(NO_ENTRY as i16));
            let gained = frame.lost.blocks()[block] + gains.blocks()[block];
            frame.gained.blocks_mut()[block] = gained & !is_taken;
            fresh.blocks_mut()[block] = numbers & !is_taken;
            taken |= u64::from(is_taken.to_bitmask()) << (8 * block);
            numbers += 8;
        }
        unrolled!(INDEX in all => {
            entries[const { place(INDEX) }] = fresh.0[INDEX];
        });
        Updates {
            frame,
            first_entry,
            empty: taken ^ ((1 << NEIGHBOURS) - 1),
        }
    }

    /// Goes back to when it had followed `plies` moves.
    #[inline(always)]
    pub fn go_back(&mut self, plies: usize) {
        for frame in self.frames[plies..self.plies].iter().rev() {
            let stone = Point::from_slot(frame.stone);
            let entries = around(&mut self.entries, stone);
            let patches = self.patches.each_mut().map(|places| around(places, stone));
            entries[SPAN] = frame.covered;
            unrolled!(INDEX in all => {
                entries[const { place(INDEX) }] = frame.entries.0[INDEX];
            });
            unrolled!(INDEX in patches => {
                patches[const { patch_of(INDEX) }][const { place(INDEX) }] = frame.lost.0[INDEX];
            });
        }
        self.plies = plies;
    }
}

/// The first entry of the move that follows `plies` others.
#[inline(always)]
fn first_entry(plies: usize) -> usize {
    ROOT_ENTRIES + plies * NEIGHBOURS
}

/// A neighbour's place [`around`] its stone.
const fn place(neighbour: usize) -> usize {
    SPAN.wrapping_add_signed(offset(neighbour))
}

/// Which of a neighbour's patches has the stone.
const fn patch_of(neighbour: usize) -> usize {
    Member::new(neighbour - Step::NEAR).patch
}
