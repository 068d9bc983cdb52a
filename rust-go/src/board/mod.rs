//! The stones, with their chains and exact liberties kept up to date. Captures, suicide and simple
//! ko are decided here; superko needs the history, which [`crate::game`] keeps.

mod chain;
mod diagram;
mod point;
mod queries;

use arrayvec::ArrayVec;

pub(crate) use chain::Chain;
use point::GRID_LEN;
pub use point::{Grid, MAX_SIZE, Move, Point, Side};

pub(crate) const MAX_POINTS: usize = MAX_SIZE * MAX_SIZE;

/// What lies at a point. The numbers are the two-bit fields of [`Board::surroundings`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cell {
    Empty = 0,
    Black = 1,
    White = 2,
    Edge = 3,
}

impl From<Side> for Cell {
    #[inline]
    fn from(side: Side) -> Self {
        match side {
            Side::Black => Self::Black,
            Side::White => Self::White,
        }
    }
}

/// A position, with the side to move and the last two moves.
#[derive(Debug, Clone, Copy)]
pub struct Board {
    size: usize,
    cells: Grid<Cell>,
    surroundings: Grid<u16>,
    /// The stone that stands for each stone's chain. Other points have the default point.
    heads: Grid<Point>,
    /// Links each chain's stones in a ring.
    next: Grid<Point>,
    chains: Grid<Chain>,
    /// A bit for the head of each chain in atari.
    ataris: [u64; GRID_LEN / 64],
    empties: [Point; MAX_POINTS],
    empty_count: usize,
    /// Where each empty point stands in `empties`.
    slots: Grid<u16>,
    to_move: Side,
    ko: Option<Point>,
    recent: [Move; 2],
    captures: [u32; 2],
    hash: u64,
}

impl Board {
    /// An empty board of at most [`MAX_SIZE`] lines, with Black to move.
    pub(crate) fn new(size: usize) -> Self {
        let mut board = Self {
            size,
            cells: Grid::filled(Cell::Edge),
            surroundings: Grid::filled(u16::MAX),
            heads: Grid::filled(Point::default()),
            next: Grid::filled(Point::default()),
            chains: Grid::filled(Chain::default()),
            ataris: Default::default(),
            empties: [Point::default(); MAX_POINTS],
            empty_count: 0,
            slots: Grid::filled(0),
            to_move: Side::Black,
            ko: None,
            recent: [Move::Pass; 2],
            captures: [0; 2],
            hash: 0,
        };
        board.points().for_each(|point| board.clear(point));
        board
    }

    /// Makes a move that [`Self::is_legal`] allows, for the side to move.
    #[inline]
    pub(crate) fn play(&mut self, played: Move) {
        self.ko = None;
        if let Move::Play(point) = played {
            self.place(point, self.to_move);
        }
        self.recent = [played, self.recent[0]];
        self.to_move = !self.to_move;
    }

    /// Gives the turn to `side`. If it was the other's, that one passes.
    pub(crate) fn give_turn(&mut self, side: Side) {
        if self.to_move != side {
            self.play(Move::Pass);
        }
    }

    /// Puts a stone on an empty point, and removes what it captures.
    pub(crate) fn place(&mut self, point: Point, side: Side) {
        debug_assert_eq!(self.cells[point], Cell::Empty);
        let adjacent = self.adjacent_chains(point);
        self.fill(point, side);
        for &head in &adjacent {
            self.chains[head].remove_liberty(point);
        }
        let (mut own, mut captured) = (point, 0);
        for &head in &adjacent {
            if self.cells[head] == side.into() {
                own = self.merge(own, head);
            }
        }
        for &head in &adjacent {
            if self.cells[head] == (!side).into() {
                match self.chains[head].liberties {
                    0 => captured += self.capture(head),
                    1 => self.mark_atari(head, true),
                    _ => {}
                }
            }
        }
        let chain = self.chains[own];
        self.mark_atari(own, chain.liberties == 1);
        self.captures[side as usize] += u32::from(captured);
        if captured == 1 && chain.stones == 1 && chain.liberties == 1 {
            self.ko = Some(chain.last_liberty());
        }
    }

    /// Makes `point` a chain of one stone.
    #[inline]
    fn fill(&mut self, point: Point, side: Side) {
        self.set_cell(point, side.into());
        self.hash ^= key(point, side.into());
        self.empty_count -= 1;
        let (slot, moved) = (self.slots[point], self.empties[self.empty_count]);
        self.empties[usize::from(slot)] = moved;
        self.slots[moved] = slot;

        let mut chain = Chain::default();
        chain.stones = 1;
        for neighbour in point.neighbours() {
            if self.cells[neighbour] == Cell::Empty {
                chain.add_liberty(neighbour);
            }
        }
        (self.heads[point], self.next[point], self.chains[point]) = (point, point, chain);
    }

    #[inline]
    fn clear(&mut self, point: Point) {
        self.set_cell(point, Cell::Empty);
        self.heads[point] = Point::default();
        self.slots[point] = self.empty_count as u16;
        self.empties[self.empty_count] = point;
        self.empty_count += 1;
    }

    #[inline]
    fn set_cell(&mut self, point: Point, cell: Cell) {
        let change = self.cells[point] as u16 ^ cell as u16;
        self.cells[point] = cell;
        for (direction, near) in point.ring().into_iter().enumerate() {
            self.surroundings[near] ^= change << (2 * (direction ^ 2));
        }
    }

    /// Joins the smaller chain to the larger, and returns the larger's head.
    fn merge(&mut self, first: Point, second: Point) -> Point {
        let is_first_larger = self.chains[first].stones > self.chains[second].stones;
        let (large, small) = if is_first_larger {
            (first, second)
        } else {
            (second, first)
        };
        let mut stone = small;
        for _ in 0..self.chains[small].stones {
            for liberty in stone.neighbours() {
                if self.cells[liberty] == Cell::Empty && !self.touches(liberty, large) {
                    self.chains[large].add_liberty(liberty);
                }
            }
            self.heads[stone] = large;
            stone = self.next[stone];
        }
        self.chains[large].stones += self.chains[small].stones;
        (self.next[large], self.next[small]) = (self.next[small], self.next[large]);
        self.mark_atari(small, false);
        large
    }

    /// Removes a chain, and returns the number of its stones.
    fn capture(&mut self, head: Point) -> u16 {
        let (count, mut stone) = (self.chains[head].stones, head);
        self.mark_atari(head, false);
        for _ in 0..count {
            self.hash ^= key(stone, self.cells[stone]);
            self.clear(stone);
            for captor in self.adjacent_chains(stone) {
                if captor != head {
                    self.chains[captor].add_liberty(stone);
                    self.mark_atari(captor, self.chains[captor].liberties == 1);
                }
            }
            stone = self.next[stone];
        }
        count
    }

    #[inline]
    fn mark_atari(&mut self, head: Point, is_in_atari: bool) {
        let index = usize::from(head.0) % GRID_LEN;
        let word = &mut self.ataris[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(is_in_atari) << (index % 64);
    }

    /// The heads of the chains beside `point`, of both sides, each once.
    #[inline]
    pub(crate) fn adjacent_chains(&self, point: Point) -> ArrayVec<Point, 4> {
        let [a, b, c, d] = point.neighbours().map(|near| self.heads[near]);
        let none = Point::default();
        let are_new = [
            a != none,
            (b != none) & (b != a),
            (c != none) & (c != a) & (c != b),
            (d != none) & (d != a) & (d != b) & (d != c),
        ];
        // Written without branches, which the processor could not predict here.
        let (mut heads, mut count) = ([none; 4], 0);
        for (head, is_new) in [a, b, c, d].into_iter().zip(are_new) {
            heads[count % 4] = head;
            count += usize::from(is_new);
        }
        let mut heads = ArrayVec::from(heads);
        heads.truncate(count);
        heads
    }
}

/// A stone's Zobrist key. Multiplying and folding scatters the bits as well as a table would.
#[inline]
fn key(point: Point, cell: Cell) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let fold = |bits: u64| (bits ^ (bits >> 29)).wrapping_mul(GOLDEN_RATIO);
    fold(fold(fold(u64::from(point.0) * 4 + cell as u64)))
}
