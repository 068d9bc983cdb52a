//! Points, sides and the stones on a board, with no notion of whose turn it is or who has won.

mod point;
mod rule;
mod set;
mod side;
mod symmetry;

use std::fmt;

pub(crate) use point::{Direction, MARGIN, SLOTS, STRIDE};
pub use point::{MAX_SIZE, MIN_SIZE, Point};
pub use rule::{Rule, UnknownRule};
pub(crate) use set::PointSet;
pub use side::Side;
pub use symmetry::Symmetry;

/// One bitboard for each line of each direction.
type Lines = [[u32; 2 * STRIDE]; 4];

/// A board side outside [`MIN_SIZE`]..=[`MAX_SIZE`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("board size {0} is not between {MIN_SIZE} and {MAX_SIZE}")]
pub struct SizeError(usize);

/// The stones on a square board.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    size: usize,
    stone_count: usize,
    stones: [Lines; 2],
    /// Walls are in none of the bitboards.
    empty: Lines,
}

impl Board {
    /// An empty board.
    ///
    /// # Errors
    /// Fails if `size` is out of range.
    pub fn new(size: usize) -> Result<Self, SizeError> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(SizeError(size));
        }
        let blank = [[0; 2 * STRIDE]; 4];
        let mut board = Self {
            size,
            stone_count: 0,
            stones: [blank; 2],
            empty: blank,
        };
        for point in board.points() {
            flip(&mut board.empty, point);
        }
        Ok(board)
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The number of stones of both sides.
    pub fn stone_count(&self) -> usize {
        self.stone_count
    }

    /// Whether no empty point is left.
    pub fn is_full(&self) -> bool {
        self.stone_count == self.size * self.size
    }

    /// The point at `row` (from the top) and `col`, if it is on the board.
    pub fn point(&self, row: usize, col: usize) -> Option<Point> {
        (row < self.size && col < self.size).then(|| Point::new(row, col))
    }

    /// The point numbered `row * size + col`, if it is on the board.
    pub fn point_at(&self, index: usize) -> Option<Point> {
        self.point(index / self.size, index % self.size)
    }

    /// The inverse of [`Board::point_at`].
    pub fn index_of(&self, point: Point) -> usize {
        point.row() * self.size + point.col()
    }

    /// Every point, in order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |col| Point::new(row, col)))
    }

    /// Whether `point`, which may come from a larger board, is on this one.
    pub fn contains(&self, point: Point) -> bool {
        point.row() < self.size && point.col() < self.size
    }

    /// The usual name of a point of this board: the centre of 15x15 is "h8".
    pub fn name(&self, point: Point) -> String {
        let letter = char::from(b'a' + point.col() as u8);
        format!("{letter}{}", self.size as isize - point.row() as isize)
    }

    /// The stone at `point`, if any.
    pub fn stone_at(&self, point: Point) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| has(&self.stones[side as usize], point))
    }

    /// The stones of `side`, in order.
    pub fn stones(&self, side: Side) -> impl Iterator<Item = Point> + use<> {
        PointSet::from_rows(&rows(&self.stones[side as usize])).into_iter()
    }

    /// Whether `point` is on the board and holds no stone.
    #[inline]
    pub fn is_empty(&self, point: Point) -> bool {
        has(&self.empty, point)
    }

    /// Puts a stone down.
    ///
    /// # Panics
    /// Panics unless `point` is an empty point of this board.
    #[inline]
    pub fn place(&mut self, point: Point, side: Side) {
        assert!(self.is_empty(point), "{point:?} is not an empty point");
        flip(&mut self.empty, point);
        flip(&mut self.stones[side as usize], point);
        self.stone_count += 1;
    }

    /// Lifts the stone at `point`, if there is one, and tells whose it was.
    #[inline]
    pub fn remove(&mut self, point: Point) -> Option<Side> {
        let side = self.stone_at(point)?;
        self.lift(point, side);
        Some(side)
    }

    /// Lifts a stone that is known to be there.
    #[inline]
    pub(crate) fn lift(&mut self, point: Point, side: Side) {
        debug_assert_eq!(self.stone_at(point), Some(side));
        flip(&mut self.empty, point);
        flip(&mut self.stones[side as usize], point);
        self.stone_count -= 1;
    }

    /// An empty board of the same size.
    pub(crate) fn cleared(&self) -> Self {
        let mut board = self.clone();
        for point in self.points() {
            board.remove(point);
        }
        board
    }

    /// The stones of `side` within the margin of `point` along one line; `point` is bit [`MARGIN`].
    #[inline]
    pub(crate) fn stones_around(&self, side: Side, point: Point, direction: Direction) -> u32 {
        window(&self.stones[side as usize], point, direction)
    }

    /// As [`Board::stones_around`], for empty points.
    #[inline]
    pub(crate) fn empty_around(&self, point: Point, direction: Direction) -> u32 {
        window(&self.empty, point, direction)
    }

    #[inline]
    pub(crate) fn empty_points(&self) -> PointSet {
        PointSet::from_rows(&rows(&self.empty))
    }

    /// The empty points within two steps of a stone, or three along a line.
    pub(crate) fn points_near_stones(&self) -> PointSet {
        let [black, white] = self.stones.each_ref().map(rows);
        let stones: [u32; STRIDE] = std::array::from_fn(|y| black[y] | white[y]);
        let mut near = rows(&self.empty);
        for y in MARGIN..MARGIN + MAX_SIZE {
            let band = stones[y - 2] | stones[y - 1] | stones[y] | stones[y + 1] | stones[y + 2];
            let square = band << 2 | band << 1 | band | band >> 1 | band >> 2;
            let ends = stones[y - 3] | stones[y + 3];
            let spokes = ends | (ends | stones[y]) << 3 | (ends | stones[y]) >> 3;
            near[y] &= square | spokes;
        }
        PointSet::from_rows(&near)
    }
}

/// A diagram with Black as X and White as O.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for point in self.points() {
            let separator = if point.col() == 0 { '\n' } else { ' ' };
            let mark = self
                .stone_at(point)
                .map_or('.', |side| ['X', 'O'][side as usize]);
            write!(f, "{separator}{mark}")?;
        }
        Ok(())
    }
}

#[inline]
fn rows(lines: &Lines) -> [u32; STRIDE] {
    std::array::from_fn(|y| lines[Direction::Across as usize][y])
}

#[inline]
fn has(lines: &Lines, point: Point) -> bool {
    lines[Direction::Across as usize][point.y()] >> point.x() & 1 == 1
}

#[inline]
fn flip(lines: &mut Lines, point: Point) {
    for direction in Direction::ALL {
        let (line, bit) = point.on_line(direction);
        lines[direction as usize][line] ^= 1 << bit;
    }
}

#[inline]
fn window(lines: &Lines, point: Point, direction: Direction) -> u32 {
    let (line, bit) = point.on_line(direction);
    lines[direction as usize][line] >> (bit - MARGIN) & ((1 << (2 * MARGIN + 1)) - 1)
}

/// The slots from a stone to the furthest cell whose lines it is in.
pub(crate) const SPAN: usize = MARGIN * (STRIDE + 1);

/// The part of `grid` that has `point` at its middle, which is [`SPAN`].
#[inline(always)]
pub(crate) fn around<T>(grid: &mut [T; SLOTS], point: Point) -> &mut [T; 2 * SPAN + 1] {
    grid[point.slot() - SPAN..]
        .first_chunk_mut()
        .expect("the point is on the board")
}

/// The positions of the set bits of `mask`, lowest first.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask: u64 = mask.into();
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}
