//! The 26 standard openings: Black in the centre, White next to it, and Black within two points.

use super::{CENTRE, Key, SIZE};
use crate::board::{Point, Symmetry};

/// A named three-stone opening.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Opening {
    /// "D" (direct) or "I" (indirect), and a number from 1 to 13.
    pub code: &'static str,
    /// The Japanese name in Latin letters, which players of most languages use.
    pub name: &'static str,
    pub chinese: &'static str,
    /// The third stone: points to the right of the centre, and points above it.
    third: (isize, isize),
}

macro_rules! openings {
    ($($code:ident $name:ident $chinese:literal $third:tt)*) => {
        [$(Opening {
            code: stringify!($code),
            name: stringify!($name),
            chinese: $chinese,
            third: $third,
        },)*]
    };
}

impl Opening {
    const TABLE: [Self; 26] = openings! {
        D1 Kansei "寒星" (0, 2)       I1 Chosei "长星" (2, 2)
        D2 Keigetsu "溪月" (1, 2)     I2 Kyogetsu "峡月" (2, 1)
        D3 Sosei "疏星" (2, 2)        I3 Kosei "恒星" (2, 0)
        D4 Kagetsu "花月" (1, 1)      I4 Suigetsu "水月" (2, -1)
        D5 Zangetsu "残月" (2, 1)     I5 Ryusei "流星" (2, -2)
        D6 Ugetsu "雨月" (1, 0)       I6 Ungetsu "云月" (1, 0)
        D7 Kinsei "金星" (2, 0)       I7 Hogetsu "浦月" (1, -1)
        D8 Shogetsu "松月" (0, -1)    I8 Rangetsu "岚月" (1, -2)
        D9 Kyugetsu "丘月" (1, -1)    I9 Gingetsu "银月" (0, -1)
        D10 Shingetsu "新月" (2, -1)  I10 Myojo "明星" (0, -2)
        D11 Zuisei "瑞星" (0, -2)     I11 Shagetsu "斜月" (-1, -1)
        D12 Sangetsu "山月" (1, -2)   I12 Meigetsu "名月" (-1, -2)
        D13 Yusei "游星" (2, -2)      I13 Suisei "彗星" (-2, -2)
    };

    /// The direct openings by number, then the indirect ones.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..2).flat_map(|column| Self::TABLE.into_iter().skip(column).step_by(2))
    }

    /// Its moves on the 15x15 board, as diagrams show them.
    pub fn moves(&self) -> [Point; 3] {
        let second = (isize::from(self.code.starts_with('I')), 1);
        [(0, 0), second, self.third].map(|(right, up)| {
            Point::new(
                CENTRE.row().wrapping_add_signed(-up),
                CENTRE.col().wrapping_add_signed(right),
            )
        })
    }

    /// Whether `key` is a standard opening, or on the way to one.
    pub fn passes_through(key: &Key) -> bool {
        let ply = key.ply();
        ply <= 3 && Self::all().any(|opening| Key::of(&opening.moves()[..ply]) == *key)
    }

    /// The opening that `moves` on the 15x15 board begin with, in any orientation.
    pub fn of(moves: &[Point]) -> Option<Self> {
        let first: &[Point; 3] = moves.first_chunk()?;
        let images = Symmetry::all().map(|symmetry| first.map(|point| symmetry.apply(point, SIZE)));
        Self::TABLE
            .into_iter()
            .find(|opening| images.contains(&opening.moves()))
    }
}
