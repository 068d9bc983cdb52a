//! An evaluation that is linear in tables of patterns. A pattern is a pair of the shapes that one
//! stone would make, so a point has six for each side.

use std::sync::LazyLock;

use crate::board::Point;
use crate::pattern::{Position, Shape, Shapes, ShapesTable};

/// The number of patterns.
pub const PATTERNS: usize = Shape::ALL.len() * (Shape::ALL.len() + 1) / 2;
/// The tables' numbers in one unit of score or policy.
pub const PATTERN_FRACTION: i32 = 8;

/// For each pattern: its value if it is ours, and if theirs; then its policy, likewise. Pattern 0
/// counts for nothing, so its place holds the value of having the move.
const TABLES: [[i16; 4]; PATTERNS] = include!("../../weights/patterns.in");

/// The sums over the patterns of a point.
static POINTS: LazyLock<Box<ShapesTable<[i32; 4]>>> = LazyLock::new(|| {
    ShapesTable::new(|shapes| {
        let rows =
            patterns(shapes).map(|pattern| if pattern > 0 { TABLES[pattern] } else { [0; 4] });
        std::array::from_fn(|column| rows.iter().map(|row| i32::from(row[column])).sum())
    })
});

/// The number of each pattern. Those of lone stones are 0, so that board size does not matter.
pub fn patterns(shapes: Shapes) -> [usize; 6] {
    let lines = shapes.all();
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(a, b)| {
        let (weak, strong) = (
            lines[a].min(lines[b]) as usize,
            lines[a].max(lines[b]) as usize,
        );
        if strong <= Shape::OpenOne as usize {
            0
        } else {
            strong * (strong + 1) / 2 + weak
        }
    })
}

#[inline]
fn worth(position: &Position, point: Point, column: usize) -> i32 {
    let (table, us) = (&*POINTS, position.to_move());
    table.get(position.shapes(us, point))[column]
        + table.get(position.shapes(us.opponent(), point))[column + 1]
}

pub fn value(position: &Position) -> i32 {
    let points = position.board().empty_points().into_iter();
    (i32::from(TABLES[0][0]) + points.map(|point| worth(position, point, 0)).sum::<i32>())
        / PATTERN_FRACTION
}

#[inline]
pub fn policy(position: &Position, point: Point) -> i32 {
    worth(position, point, 2) / PATTERN_FRACTION
}
