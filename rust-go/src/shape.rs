//! What the eight points around an empty point say about it. The rules below are turned into a table
//! on first use.

use std::sync::LazyLock;

use crate::board::Cell::{self, Black, Edge, Empty, White};
use crate::board::{Board, Point, Side};

const EYE: u8 = 1;
const URGENT: u8 = 4;

/// Each flag is for Black, and the next bit up for White.
static TABLE: LazyLock<Box<[u8; 1 << 16]>> = LazyLock::new(|| {
    let mut table = Box::new([0; 1 << 16]);
    for (code, flags) in table.iter_mut().enumerate() {
        let ring: [Cell; 8] =
            std::array::from_fn(|at| [Empty, Black, White, Edge][code >> (2 * at) & 3]);
        let is_real = (0..4)
            .all(|at| (ring[4 + at] == Edge) == (ring[at] == Edge || ring[(at + 1) % 4] == Edge));
        for side in Side::BOTH.into_iter().filter(|_| is_real) {
            let (own, foe) = (side.into(), (!side).into());
            let is_urgent = View::all(ring).any(|view| view.is_urgent(own, foe));
            *flags |= (EYE * u8::from(makes_eye(ring, own, foe)) + URGENT * u8::from(is_urgent))
                << side as u8;
        }
    }
    table
});

/// Whether `side` surrounds the empty `point`, and holds enough diagonals that the eye is not false.
#[inline]
pub fn is_eye(board: &Board, point: Point, side: Side) -> bool {
    TABLE[usize::from(board.surroundings(point))] & (EYE << side as u8) != 0
}

/// Whether the empty `point` is a hane, a cut or a block for `side`: a natural move in a contact fight.
#[inline]
pub fn is_urgent(board: &Board, point: Point, side: Side) -> bool {
    TABLE[usize::from(board.surroundings(point))] & (URGENT << side as u8) != 0
}

fn makes_eye(ring: [Cell; 8], own: Cell, foe: Cell) -> bool {
    let (beside, diagonal) = ring.split_at(4);
    let flaws = diagonal.iter().filter(|&&cell| cell == foe).count()
        + usize::from(diagonal.contains(&Edge));
    beside.iter().all(|&cell| cell == own || cell == Edge) && flaws < 2
}

/// The ring in one of its eight orientations, by compass point.
struct View {
    n: Cell,
    e: Cell,
    s: Cell,
    w: Cell,
    ne: Cell,
    se: Cell,
    sw: Cell,
    nw: Cell,
}

impl View {
    fn all(ring: [Cell; 8]) -> impl Iterator<Item = Self> {
        (0..4).flat_map(move |turn| {
            let [n, e, s, w] = std::array::from_fn(|at| ring[(at + turn) % 4]);
            let [ne, se, sw, nw] = std::array::from_fn(|at| ring[4 + (at + turn) % 4]);
            let mirrored = Self {
                n,
                e: w,
                s,
                w: e,
                ne: nw,
                se: sw,
                sw: se,
                nw: ne,
            };
            [
                Self {
                    n,
                    e,
                    s,
                    w,
                    ne,
                    se,
                    sw,
                    nw,
                },
                mirrored,
            ]
        })
    }

    /// Most points that are good for one side are good for the other too.
    fn is_urgent(&self, own: Cell, foe: Cell) -> bool {
        let either =
            |rule: fn(&Self, Cell, Cell) -> bool| rule(self, own, foe) || rule(self, foe, own);
        if self.s == Edge {
            return either(Self::blocks_on_edge) || self.descends(own, foe);
        }
        let is_open = [self.w, self.e, self.s] == [Empty; 3];
        let bends_round_two = is_open && [self.nw, self.n, self.ne] == [own, foe, foe];
        let is_inland = ![self.n, self.e, self.w].contains(&Edge);
        is_inland && (bends_round_two || either(Self::bends) || either(Self::cuts))
    }

    /// `a` reaches round the stone of `b` to the north.
    fn bends(&self, a: Cell, b: Cell) -> bool {
        let pincers = self.w == Empty && self.ne == a;
        let is_hane = self.w == Empty && self.ne == Empty && self.s == Empty;
        let turns = self.w == a && self.s == Empty;
        self.n == b && self.nw == a && self.e == Empty && (pincers || is_hane || turns)
    }

    /// `a` parts two stones of `b`, at a cutting point that is not guarded or by pushing through.
    fn cuts(&self, a: Cell, b: Cell) -> bool {
        let is_guarded = [self.e, self.s] == [b, Empty] || [self.e, self.s] == [Empty, b];
        let crosses = [self.n, self.w, self.nw] == [b, b, a] && !is_guarded;
        let pushes =
            [self.w, self.n, self.e] == [b, a, b] && ![self.sw, self.s, self.se].contains(&b);
        crosses || pushes
    }

    /// `a` stops a stone of `b` that crawls along the first line.
    fn blocks_on_edge(&self, a: Cell, b: Cell) -> bool {
        self.w == b && (self.n == a && self.e != a || self.n == Empty && self.nw == a)
    }

    /// A descent, a hane or a cut on the first line, below a contact on the second.
    fn descends(&self, own: Cell, foe: Cell) -> bool {
        let is_under_foe = [self.n, self.ne] == [foe, own] && (self.e != foe || self.w == own);
        [self.n, self.ne] == [own, foe] || is_under_foe
    }
}
