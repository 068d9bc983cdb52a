//! The shapes of every line code under one rule, and the stones that would change them.

use std::sync::OnceLock;

use super::code::{Half, LineCode, Reach};
use super::shape::{Classifier, Shape, Shapes};
use crate::board::{Direction, MARGIN, Rule, Side};
use crate::rules::Line;

#[derive(bytemuck::Zeroable)]
pub(super) struct LineTable {
    /// Black's shape in the low four bits, and White's in the high four.
    shapes: [u8; LineCode::SHAPE_RANGE],
    /// For each side, [`LineTable::sensitive_bits`]. The short codes keep it small.
    sensitive: [[u16; LineCode::SHORT_RANGE]; 2],
}

impl LineTable {
    /// The table of `rule`, built on first use.
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Box<LineTable>>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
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
            for (before, row) in befores.iter().zip(table.shapes.chunks_mut(halves.len())) {
                for (after, entry) in afters.iter().zip(row) {
                    let line = Line {
                        own: before.own | after.own,
                        empty: before.empty | after.empty,
                        opposing: before.opposing | after.opposing,
                    };
                    *entry |=
                        (classifier.shape(line.with_stone(MARGIN)) as u8) << (4 * side as usize);
                }
            }
        }
        table.find_sensitive_bits(rule, &halves);
        table
    }

    fn find_sensitive_bits(&mut self, rule: Rule, halves: &[Half]) {
        let reach = Reach::of_shapes(rule);
        let short_halves = Reach::SHORT.all_halves();
        let shorten = |half: &Half| {
            short_halves
                .iter()
                .rposition(|short| half.starts_with(short))
        };
        let shorts: Vec<usize> = halves.iter().filter_map(shorten).collect();
        let threats = |code: usize| {
            let both = self.shapes[code];
            [both % 16, both / 16].map(|shape| shape.max(Shape::Three as u8))
        };
        for (side, sensitive) in Side::BOTH.into_iter().zip(&mut self.sensitive) {
            // For each half, the bit and the code of a stone in each of its empty cells.
            let stones = |sign: i32| -> Vec<Vec<(u16, usize)>> {
                let stone = |(_, distance): (_, i32)| {
                    let steps = sign * distance;
                    (1 << (MARGIN as i32 - steps), reach.stone(side, steps))
                };
                let cells = halves.iter().map(|half| half.iter().zip(1..));
                cells
                    .map(|cells| cells.filter(|cell| cell.0.is_none()).map(stone).collect())
                    .collect()
            };
            let (befores, afters) = (stones(-1), stones(1));
            for code in 0..reach.codes() {
                let (before, after) = (code / halves.len(), code % halves.len());
                let bits = &mut sensitive[Reach::SHORT.code(shorts[before], shorts[after])];
                for &(bit, stone) in befores[before].iter().chain(&afters[after]) {
                    *bits |= bit * u16::from(threats(code + stone) != threats(code));
                }
            }
        }
    }

    /// What Black and White would make at a point with these `lines`.
    #[inline(always)]
    pub fn shapes(&self, lines: [LineCode; 4]) -> [Shapes; 2] {
        // Folding the word's halves together puts the directions back in order.
        let both =
            u32::from_le_bytes([0, 2, 1, 3].map(|line| self.shapes[lines[line].for_shapes()]));
        [both, both >> 4].map(|word| {
            let word = word & 0x0f0f_0f0f;
            Shapes((word | word >> 12) as u16)
        })
    }

    /// The `shapes` of `side`, with one direction replaced by what `line` gives.
    #[inline]
    pub fn with(&self, shapes: Shapes, side: Side, direction: Direction, line: LineCode) -> Shapes {
        let shape = u16::from(self.shapes[line.for_shapes()] >> (4 * side as u8) & 0xf);
        let shift = 4 * direction as usize;
        Shapes(shapes.0 & !(0xf << shift) | shape << shift)
    }

    /// The bits around a new stone of `side` at which a point with this `line` through the stone
    /// might gain, lose or change an open three or a stronger shape, of either side.
    #[inline(always)]
    pub fn sensitive_bits(&self, side: Side, line: LineCode) -> u16 {
        self.sensitive[side as usize][line.short()]
    }
}

/// What `side` can use of `half`: nothing past the opponent's first stone.
fn view(half: &Half, side: Side, bit: fn(usize) -> usize) -> Line {
    let mut line = Line {
        own: 0,
        empty: 0,
        opposing: 0,
    };
    for (place, &stone) in half.iter().enumerate() {
        match stone {
            None => line.empty |= 1 << bit(place),
            Some(owner) if owner == side => line.own |= 1 << bit(place),
            Some(_) => {
                line.opposing = 1 << bit(place);
                break;
            }
        }
    }
    line
}
