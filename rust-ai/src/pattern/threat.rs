//! What a stone would make along all four lines together.

use std::sync::OnceLock;

use super::shape::{Shape, Shapes, ShapesTable};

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
    /// An open four or a double four: always legal, and two points then complete a five.
    OpenFour,
    Five,
}

impl Threat {
    /// The class of every point for a side that can or cannot foul, built on first use.
    pub(super) fn table(restricted: bool) -> &'static ShapesTable<Self> {
        static TABLES: [OnceLock<ShapesTable<Threat>>; 2] = [const { OnceLock::new() }; 2];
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

/// How many points one side has in each class from `OpenThree` up, nine bits apiece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct ThreatCounts(u64);

impl ThreatCounts {
    const BITS: usize = 9;
    const UNITS: [u64; 16] = {
        let mut units = [0; 16];
        let mut class = Threat::OpenThree as usize;
        while class <= Threat::Five as usize {
            units[class] = 1 << ((class - Threat::OpenThree as usize) * Self::BITS);
            class += 1;
        }
        units
    };

    #[inline]
    pub fn replace(&mut self, old: Threat, new: Threat) {
        self.0 = self.0 - Self::UNITS[old as usize] + Self::UNITS[new as usize];
    }

    #[inline]
    pub fn count(self, threat: Threat) -> u32 {
        (self.0 / Self::UNITS[threat as usize] % (1 << Self::BITS)) as u32
    }

    #[inline]
    pub fn any_from(self, threat: Threat) -> bool {
        self.0 >= Self::UNITS[threat as usize]
    }
}
