//! What a stone would make along one line. Shapes are derived from the rules, not listed.

use crate::board::{Direction, MARGIN, Rule, Side, bits};
use crate::rules::{Goal, Line};

/// Each shape up to the fours is one stone short of the shape two places further on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub(crate) enum Shape {
    /// No five can pass through the stone.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    /// A point completes a five, but one move stops it.
    Four,
    /// Two points complete a five, and no move stops both.
    OpenFour,
    Five,
    /// An overline, or two fours on one line, for a side that may make neither.
    Foul,
}

impl Shape {
    pub const ALL: [Self; 11] = {
        use Shape::*;
        [
            Dead, One, OpenOne, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five, Foul,
        ]
    };

    fn one_stone_short(self) -> Self {
        Self::ALL[(self as usize).saturating_sub(2)]
    }
}

/// One side's shapes at a point, four bits for each direction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shapes(pub(super) u16);

impl Shapes {
    #[inline]
    pub fn along(self, direction: Direction) -> Shape {
        let index = usize::from(self.0 >> (4 * direction as usize) & 0xf);
        Shape::ALL[index.min(Shape::Foul as usize)]
    }

    #[inline]
    pub fn all(self) -> [Shape; 4] {
        Direction::ALL.map(|direction| self.along(direction))
    }

    /// How many directions have exactly `shape`.
    #[inline]
    pub fn count(self, shape: Shape) -> usize {
        self.all()
            .into_iter()
            .filter(|&other| other == shape)
            .count()
    }
}

/// A value for every combination of four shapes.
#[derive(bytemuck::Zeroable)]
pub(crate) struct ShapesTable<T>([T; 1 << 16]);

impl<T: Copy + bytemuck::Zeroable> ShapesTable<T> {
    pub fn new(value: impl Fn(Shapes) -> T) -> Box<Self> {
        let mut table: Box<Self> = bytemuck::zeroed_box();
        let kinds = Shape::ALL.len();
        for number in 0..kinds.pow(4) {
            let packed = (0..4).fold(0, |packed, line| {
                packed << 4 | (number / kinds.pow(line) % kinds)
            });
            table.0[packed] = value(Shapes(packed as u16));
        }
        table
    }

    #[inline]
    pub fn get(&self, shapes: Shapes) -> T {
        self.0[usize::from(shapes.0)]
    }
}

/// Finds shapes by recursion on what one more stone would make.
pub(super) struct Classifier {
    goal: Goal,
    restricted: bool,
    known: Vec<Option<Shape>>,
}

impl Classifier {
    pub fn new(rule: Rule, side: Side) -> Self {
        let key_bits = 2 * MARGIN + 1 + 6 + 2 * usize::from(rule.needs_open_end());
        Self {
            goal: rule.goal(side),
            restricted: rule.restricts(side),
            known: vec![None; 1 << key_bits],
        }
    }

    pub fn shape(&mut self, line: Line) -> Shape {
        // The usable cells are unbroken, so their two ends and the stones identify the line.
        let usable = line.own | line.empty;
        let ends = usable.trailing_zeros() << 3 | (usable.ilog2() - MARGIN as u32);
        let mut key = (line.own << 6 | ends) as usize;
        if self.goal.needs_open_end {
            // Here it also matters which of those ends are stones, and which the edge.
            let halves = [line.opposing % (1 << MARGIN), line.opposing >> MARGIN];
            key = key << 2 | usize::from(halves[0] != 0) << 1 | usize::from(halves[1] != 0);
        }
        self.known[key].unwrap_or_else(|| {
            let shape = self.derive(line);
            *self.known[key].insert(shape)
        })
    }

    fn derive(&mut self, line: Line) -> Shape {
        if line.wins(self.goal) {
            return Shape::Five;
        }
        if self.restricted && (line.is_overline() || line.renju_fours() > 1) {
            return Shape::Foul;
        }
        match line.five_points(self.goal) {
            0 => bits(line.empty)
                .map(|bit| self.shape(line.with_stone(bit)))
                .filter(|&next| next != Shape::Foul)
                .max()
                .map_or(Shape::Dead, Shape::one_stone_short),
            _ if line.blocks(self.goal) != 0 => Shape::Four,
            _ => Shape::OpenFour,
        }
    }
}
