//! Questions about a board, answered without playing on it.

use std::iter;

use arrayvec::ArrayVec;

use super::{Board, Cell, Chain, Move, Point, Side, key};

impl Board {
    /// The number of lines each way.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// How many stones `side` has captured.
    pub fn captures(&self, side: Side) -> u32 {
        self.captures[side as usize]
    }

    /// The point where the side to move may not retake a ko.
    pub fn ko(&self) -> Option<Point> {
        self.ko
    }

    /// Every point, row by row from the top left.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size)
            .rev()
            .flat_map(move |y| (0..size).filter_map(move |x| Point::new(x, y, size)))
    }

    /// Whose stone is at `point`.
    #[inline]
    pub fn stone_at(&self, point: Point) -> Option<Side> {
        match self.cells[point] {
            Cell::Black => Some(Side::Black),
            Cell::White => Some(Side::White),
            Cell::Empty | Cell::Edge => None,
        }
    }

    /// One stone of each chain.
    pub fn chains(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| self.heads[point] == point)
    }

    /// The stones that are connected to `stone`, itself included.
    #[inline]
    pub fn chain_stones(&self, stone: Point) -> impl Iterator<Item = Point> {
        let count = usize::from(self.chain(stone).stones);
        iter::successors(Some(stone), |&stone| Some(self.next[stone])).take(count)
    }

    #[inline]
    pub(crate) fn cell(&self, point: Point) -> Cell {
        self.cells[point]
    }

    #[inline]
    pub(crate) fn is_empty(&self, point: Point) -> bool {
        self.cells[point] == Cell::Empty
    }

    #[inline]
    pub(crate) fn has(&self, side: Side, point: Point) -> bool {
        self.cells[point] == side.into()
    }

    /// The chain at `point`. Where there is no stone, it has no stones and no liberties.
    #[inline]
    pub(crate) fn chain(&self, point: Point) -> &Chain {
        &self.chains[self.heads[point]]
    }

    /// The stone that stands for the chain at `stone`.
    #[inline]
    pub(crate) fn head(&self, stone: Point) -> Point {
        self.heads[stone]
    }

    /// The empty points, in no order.
    #[inline]
    pub(crate) fn empties(&self) -> &[Point] {
        &self.empties[..self.empty_count]
    }

    /// The last move, then the one before it.
    pub(crate) fn recent(&self) -> [Move; 2] {
        self.recent
    }

    /// A key for the stones alone, as positional superko compares them.
    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    /// The cells of [`Point::ring`], two bits each from the lowest.
    #[inline]
    pub(crate) fn surroundings(&self, point: Point) -> u16 {
        self.surroundings[point]
    }

    /// How many of the four neighbours hold `cell`.
    #[inline]
    pub(crate) fn count_beside(&self, point: Point, cell: Cell) -> u32 {
        let differences = self.surroundings[point] as u8 ^ (cell as u8 * 0x55);
        let same = !(differences | differences >> 1) & 0x55;
        let pairs = (same + (same >> 2)) & 0x33;
        u32::from((pairs + (pairs >> 4)) & 7)
    }

    /// 1 on the edge, 2 on the next line, and so on.
    pub(crate) fn line(&self, point: Point) -> usize {
        let (x, y) = (point.x(), point.y());
        (x.min(y) + 1).min(self.size - x.max(y))
    }

    /// Whether `point` is beside the chain whose head is `head`.
    #[inline]
    pub(crate) fn touches(&self, point: Point, head: Point) -> bool {
        let [a, b, c, d] = point.neighbours().map(|near| self.heads[near] == head);
        a | b | c | d
    }

    /// The heads of all chains in atari.
    #[inline]
    pub(crate) fn ataris(&self) -> impl Iterator<Item = Point> {
        let (mut index, mut word) = (0, self.ataris[0]);
        iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.ataris.get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(Point((index * 64 + bit) as u16))
        })
    }

    /// The points where the owner of `stone` can capture a chain that touches its chain.
    pub(crate) fn counter_captures(&self, stone: Point) -> impl Iterator<Item = Point> {
        let (head, cell) = (self.heads[stone], self.cells[stone]);
        self.ataris()
            .filter(move |&other| self.cells[other] != cell)
            .filter(move |&other| {
                self.chain_stones(other)
                    .any(|each| self.touches(each, head))
            })
            .map(|other| self.chains[other].last_liberty())
    }

    /// Whether the side to move may play at `point`, superko aside.
    #[inline]
    pub(crate) fn is_legal(&self, point: Point) -> bool {
        self.is_empty(point) && self.ko != Some(point) && !self.is_suicide(point, self.to_move)
    }

    #[inline]
    pub(crate) fn is_suicide(&self, point: Point, side: Side) -> bool {
        let gives_liberty = |near| match self.stone_at(near) {
            Some(owner) => (owner == side) != (self.chain(near).liberties == 1),
            None => false,
        };
        self.count_beside(point, Cell::Empty) == 0
            && !point.neighbours().into_iter().any(gives_liberty)
    }

    /// The heads of the chains that a stone of `side` at `point` would capture.
    #[inline]
    pub(crate) fn victims(&self, point: Point, side: Side) -> impl Iterator<Item = Point> {
        let heads = self.adjacent_chains(point).into_iter();
        heads.filter(move |&head| self.has(!side, head) && self.chains[head].liberties == 1)
    }

    /// What [`Self::hash`] would be after the side to move played at `point`.
    pub(crate) fn hash_after(&self, point: Point) -> u64 {
        let captured = self
            .victims(point, self.to_move)
            .flat_map(|head| self.chain_stones(head));
        let placed = self.hash ^ key(point, self.to_move.into());
        captured.fold(placed, |hash, stone| hash ^ key(stone, self.cells[stone]))
    }

    /// The liberties that a stone of `side` at `point` would have, up to three. A capture of several
    /// stones is taken to give two; all else is exact.
    #[inline]
    pub(crate) fn liberties_after(&self, point: Point, side: Side) -> usize {
        let mut found = ArrayVec::<Point, 8>::new();
        let mut add = |liberty| {
            if !found.contains(&liberty) {
                found.push(liberty);
            }
        };
        for near in point.neighbours() {
            let mut chain = *self.chain(near);
            match (self.stone_at(near), chain.liberties) {
                (None, _) if self.is_empty(near) => add(near),
                (Some(owner), 2..) if owner == side => {
                    chain.remove_liberty(point);
                    match chain.liberties {
                        1 => add(chain.last_liberty()),
                        2 => chain.two_liberties().into_iter().for_each(&mut add),
                        _ => return 3,
                    }
                }
                (Some(owner), 1) if owner != side => {
                    add(near);
                    add(self.next[near]);
                }
                _ => {}
            }
        }
        found.len().min(3)
    }

    /// Whether a stone of `side` at `point` would be in atari, or worse, without capturing.
    #[inline]
    pub(crate) fn is_self_atari(&self, point: Point, side: Side) -> bool {
        self.count_beside(point, Cell::Empty) < 2
            && self.liberties_after(point, side) < 2
            && self.victims(point, side).next().is_none()
    }

    /// A copy on the heap, so that deep reading keeps small stack frames.
    #[inline(never)]
    pub(crate) fn boxed(&self) -> Box<Self> {
        Box::new(*self)
    }

    /// A copy in which the side to move has played at `point`.
    pub(crate) fn after(&self, point: Point) -> Box<Self> {
        let mut board = self.boxed();
        board.play(Move::Play(point));
        board
    }
}
