//! What a stone would make along one line. The table is derived from the rules, not listed.

use std::sync::OnceLock;

use super::code::{Half, LineCode, Reach};
use crate::board::{Direction, MARGIN, Rule, Side, bits};
use crate::rules::Line;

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
    /// One point completes a five.
    Four,
    /// Two points complete a five.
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
pub(crate) struct Shapes(u16);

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

/// Both sides' shapes at a point: Black's in the low half.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct BothShapes(u32);

impl BothShapes {
    #[inline]
    pub fn of(self, side: Side) -> Shapes {
        Shapes((self.0 >> (16 * side as usize)) as u16)
    }

    /// These shapes with one direction replaced by what `line` gives.
    #[inline]
    pub fn with(self, table: &LineTable, direction: Direction, line: LineCode) -> Self {
        const FIRST_DIRECTION: u32 = 0x000f_000f;
        let pair = u32::from(table.0[line.for_shapes()]);
        let shift = 4 * direction as usize;
        let spread = (pair * (0x1001 << shift)) & FIRST_DIRECTION << shift;
        Self(self.0 & !(FIRST_DIRECTION << shift) | spread)
    }
}

/// For each line code, Black's shape in the low four bits and White's in the high four.
#[derive(bytemuck::Zeroable)]
pub(super) struct LineTable([u8; LineCode::SHAPE_RANGE]);

impl LineTable {
    /// The table of `rule`, built on first use.
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Box<LineTable>>; 3] = [const { OnceLock::new() }; 3];
        TABLES[rule as usize].get_or_init(|| Self::build(rule))
    }

    fn build(rule: Rule) -> Box<Self> {
        let halves = Reach::of_shapes(rule).all_halves();
        let mut table: Box<Self> = bytemuck::zeroed_box();
        for side in Side::BOTH {
            let mut classifier = Classifier::new(rule, side);
            let seen = |bit: fn(usize) -> usize| {
                halves
                    .iter()
                    .map(|half| view(half, side, bit))
                    .collect::<Vec<_>>()
            };
            let (befores, afters) = (
                seen(|place| MARGIN - 1 - place),
                seen(|place| MARGIN + 1 + place),
            );
            for (before, row) in befores.iter().zip(table.0.chunks_mut(halves.len())) {
                for (after, entry) in afters.iter().zip(row) {
                    let line = Line {
                        own: before.own | after.own,
                        empty: before.empty | after.empty,
                    };
                    *entry |=
                        (classifier.shape(line.with_stone(MARGIN)) as u8) << (4 * side as usize);
                }
            }
        }
        table
    }
}

/// What `side` can use of `half`: nothing past the opponent's first stone.
fn view(half: &Half, side: Side, bit: fn(usize) -> usize) -> Line {
    let mut line = Line { own: 0, empty: 0 };
    for (place, &stone) in half.iter().enumerate() {
        match stone {
            None => line.empty |= 1 << bit(place),
            Some(owner) if owner == side => line.own |= 1 << bit(place),
            Some(_) => break,
        }
    }
    line
}

/// Finds shapes by recursion on what one more stone would make.
struct Classifier {
    overline_wins: bool,
    restricted: bool,
    known: Vec<Option<Shape>>,
}

impl Classifier {
    fn new(rule: Rule, side: Side) -> Self {
        Self {
            overline_wins: rule.overline_wins(side),
            restricted: rule.restricts(side),
            known: vec![None; 1 << (2 * MARGIN + 1 + 6)],
        }
    }

    fn shape(&mut self, line: Line) -> Shape {
        // The usable cells are unbroken, so their two ends and the stones identify the line.
        let usable = line.own | line.empty;
        let ends = usable.trailing_zeros() << 3 | (usable.ilog2() - MARGIN as u32);
        let key = (line.own << 6 | ends) as usize;
        self.known[key].unwrap_or_else(|| {
            let shape = self.derive(line);
            *self.known[key].insert(shape)
        })
    }

    fn derive(&mut self, line: Line) -> Shape {
        if line.wins(self.overline_wins) {
            return Shape::Five;
        }
        if self.restricted && (line.is_overline() || line.renju_fours() > 1) {
            return Shape::Foul;
        }
        match line.five_points(self.overline_wins).count_ones() {
            0 => bits(line.empty)
                .map(|bit| self.shape(line.with_stone(bit)))
                .filter(|&next| next != Shape::Foul)
                .max()
                .map_or(Shape::Dead, Shape::one_stone_short),
            1 => Shape::Four,
            _ => Shape::OpenFour,
        }
    }
}
