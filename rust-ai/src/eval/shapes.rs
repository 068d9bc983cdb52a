//! An evaluation from the shapes that each side could make, with weights set by reasoning alone.

use std::sync::LazyLock;

use crate::board::{Point, Side};
use crate::pattern::{Position, Shape, ShapesTable};

/// What it is worth to be able to make a shape at one point.
const fn worth(shape: Shape) -> i32 {
    match shape {
        Shape::Dead | Shape::One | Shape::OpenOne | Shape::Foul => 0,
        Shape::Two => 1,
        Shape::OpenTwo => 4,
        Shape::Three => 5,
        Shape::OpenThree => 14,
        Shape::Four => 16,
        Shape::OpenFour => 40,
        Shape::Five => 60,
    }
}

/// A point is worth its lines, and more where they cross: one stone then serves two.
static POINT_WORTH: LazyLock<Box<ShapesTable<i16>>> = LazyLock::new(|| {
    ShapesTable::new(|shapes| {
        let lines = shapes.all().map(worth);
        let sum: i32 = lines.iter().sum();
        let crossings = (sum * sum - lines.iter().map(|line| line * line).sum::<i32>()) / 2;
        (sum + crossings / 4) as i16
    })
});

/// The worth of `points` to the side to move, and to its opponent.
#[inline]
fn worth_to_each(position: &Position, points: impl IntoIterator<Item = Point>) -> [i32; 2] {
    let table = &*POINT_WORTH;
    let to = |side: Side, point| i32::from(table.get(position.shapes(side, point)));
    let us = position.to_move();
    points.into_iter().fold([0, 0], |[ours, theirs], point| {
        [ours + to(us, point), theirs + to(us.opponent(), point)]
    })
}

/// The side to move gets to use its chances first, so they count for more.
pub fn value(position: &Position) -> i32 {
    let [ours, theirs] = worth_to_each(position, position.board().empty_points());
    (5 * ours - 4 * theirs) / 3 + 40
}

/// A move both makes our shapes and takes the point from the opponent.
#[inline]
pub fn policy(position: &Position, point: Point) -> i32 {
    let [ours, theirs] = worth_to_each(position, [point]);
    16 * (32 * ours + 24 * theirs).isqrt()
}
