//! The stones beside a point's lines, which the lines cannot see.
//!
//! A point has two patches of eight cells, `a` along its row and `b` along its column:
//!
//! ```text
//! . . b . b . .
//! . . b . b . .
//! a a . . . a a
//! . . . + . . .
//! a a . . . a a
//! . . b . b . .
//! . . b . b . .
//! ```
//!
//! A patch's code has a ternary digit for each cell: 1 for Black, 2 for White, and otherwise 0.

use crate::board::{Board, SLOTS, STRIDE, Side};

/// The patches of a point.
pub const PATCHES: usize = 2;
/// The bits of a cell's number say: which side of the line, which way along it, and how far.
const CELLS: usize = 8;
/// How many codes there are.
pub(super) const CODES: usize = 3usize.pow(CELLS as u32);

/// One cell of one of a point's patches.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub patch: usize,
    /// The slots from the point to the cell.
    pub offset: isize,
    /// What a digit of 1 adds to the code.
    place: u16,
}

impl Member {
    /// The cells of all the patches, no two of which are the same.
    pub const COUNT: usize = PATCHES * CELLS;

    pub const fn new(index: usize) -> Self {
        let (patch, cell) = (index / CELLS, index % CELLS);
        let (beside, along) = ([-1, 1][cell % 2], [-2, 2, -3, 3][cell / 2]);
        let [rows, columns] = [[beside, along], [along, beside]][patch];
        Self {
            patch,
            offset: rows * STRIDE as isize + columns,
            place: 3u16.pow(cell as u32),
        }
    }

    /// What a stone in the cell adds to the code.
    #[inline(always)]
    pub fn code_of(self, side: Side) -> u16 {
        self.place << side as u16
    }
}

/// For each patch, its code at every slot.
pub fn codes(board: &Board) -> [[u16; SLOTS]; PATCHES] {
    let members: [Member; Member::COUNT] = std::array::from_fn(Member::new);
    let mut codes = [[0; _]; _];
    for side in Side::BOTH {
        for stone in board.stones(side) {
            for member in members {
                let slot = stone.slot().wrapping_add_signed(-member.offset);
                codes[member.patch][slot] += member.code_of(side);
            }
        }
    }
    codes
}

/// The codes of a patch and of its mirror images, which share a vector.
pub fn images(code: usize) -> [usize; 4] {
    let place = |cell: usize| 3usize.pow(cell as u32);
    let mirrored = |flips| (0..CELLS).map(move |cell| code / place(cell) % 3 * place(cell ^ flips));
    std::array::from_fn(|flips| mirrored(flips).sum())
}
