//! What a stone would make along all four lines together.

use std::sync::OnceLock;

use wide::u64x2;

use super::shape::{Shape, Shapes, ShapesTable};
use crate::board::Side;

/// The class of a move, weakest first.
///
/// For a restricted side, `DoubleThree` and `FourThree` may still be fouls: whether a three is
/// real depends on more than its line. `Position::is_legal` settles it.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, bytemuck::NoUninit, bytemuck::Zeroable,
)]
#[repr(u8)]
pub(crate) enum Threat {
    None = 0,
    /// An overline or a double four, for a side that may make neither.
    Forbidden,
    OpenThree,
    DoubleThree,
    /// A four with nothing on its other lines.
    Four,
    /// A four with an open two or a three on another line, which may lead to more fours.
    FourPlus,
    FourThree,
    /// An open four or a double four: always legal, and no move then stops a five.
    OpenFour,
    Five,
}

impl Threat {
    /// The class of every point for a side that can or cannot foul, built on first use.
    pub(super) fn table(restricted: bool) -> &'static ShapesTable<Self> {
        static TABLES: [OnceLock<Box<ShapesTable<Threat>>>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(restricted)]
            .get_or_init(|| ShapesTable::new(|shapes| Self::classify(shapes, restricted)))
    }

    fn classify(shapes: Shapes, restricted: bool) -> Self {
        let count = |shape| shapes.count(shape);
        let fours = count(Shape::Four) + count(Shape::OpenFour);
        let threes = count(Shape::OpenThree);
        if count(Shape::Five) > 0 {
            Self::Five
        } else if restricted && (count(Shape::Foul) > 0 || fours > 1) {
            Self::Forbidden
        } else if restricted && fours > 0 && threes > 1 {
            Self::FourThree
        } else if count(Shape::OpenFour) > 0 || fours > 1 {
            Self::OpenFour
        } else {
            match (fours, threes) {
                (0, 0) => Self::None,
                (0, 1) => Self::OpenThree,
                (0, _) => Self::DoubleThree,
                (_, 0) if count(Shape::Three) + count(Shape::OpenTwo) == 0 => Self::Four,
                (_, 0) => Self::FourPlus,
                _ => Self::FourThree,
            }
        }
    }
}

/// Both sides' classes at a point: Black's in the low four bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(super) struct BothThreats(u8);

impl BothThreats {
    #[inline]
    pub fn new(black: Threat, white: Threat) -> Self {
        Self(black as u8 | (white as u8) << 4)
    }

    /// All ones if either class is `Four` or `FourPlus`, and otherwise zero.
    #[inline]
    pub fn plain_four_mask(self) -> u16 {
        const fn is_plain_four(class: usize) -> bool {
            class == Threat::Four as usize || class == Threat::FourPlus as usize
        }
        static MASKS: [u16; 256] = {
            let (mut masks, mut both) = ([0; 256], 0);
            while both < masks.len() {
                if is_plain_four(both % 16) || is_plain_four(both / 16) {
                    masks[both] = u16::MAX;
                }
                both += 1;
            }
            masks
        };
        MASKS[usize::from(self.0)]
    }

    #[inline]
    pub fn of(self, side: Side) -> Threat {
        use Threat::*;
        match self.0 >> (4 * side as u8) & 0xf {
            0 => None,
            1 => Forbidden,
            2 => OpenThree,
            3 => DoubleThree,
            4 => Four,
            5 => FourPlus,
            6 => FourThree,
            7 => OpenFour,
            _ => Five,
        }
    }
}

/// How many points each side has in each class from `OpenThree` up, nine bits apiece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct ThreatCounts(u64x2);

impl ThreatCounts {
    const BITS: usize = 9;

    /// What one point of the class numbered `class` adds to its side's word.
    #[inline]
    const fn unit(class: usize) -> u64 {
        if class < Threat::OpenThree as usize || class > Threat::Five as usize {
            return 0;
        }
        1 << ((class - Threat::OpenThree as usize) * Self::BITS)
    }

    #[inline]
    pub fn replace(&mut self, old: BothThreats, new: BothThreats) {
        static UNITS: [u64x2; 256] = {
            let mut units = [u64x2::ZERO; 256];
            let mut both = 0;
            while both < units.len() {
                units[both] =
                    u64x2::new([ThreatCounts::unit(both % 16), ThreatCounts::unit(both / 16)]);
                both += 1;
            }
            units
        };
        self.0 += UNITS[usize::from(new.0)] - UNITS[usize::from(old.0)];
    }

    #[inline]
    pub fn count(&self, side: Side, threat: Threat) -> u32 {
        (self.0.as_array()[side as usize] / Self::unit(threat as usize) % (1 << Self::BITS)) as u32
    }

    #[inline]
    pub fn any_from(&self, side: Side, threat: Threat) -> bool {
        self.0.as_array()[side as usize] >= Self::unit(threat as usize)
    }
}
